import { canBeUndefined } from "../ir/types.ts";
import type { Folding } from "../constants/folding.ts";
import type * as hir from "../hir/nodes.ts";
import { builtin, literal, not, operation, sequence, UNREACHED } from "../ir/build.ts";
import { includes, INT32 } from "../ir/integers.ts";
import type { Expr, Stmt } from "../ir/nodes.ts";
import { evaluate, when } from "../ir/statements.ts";
import { assumePresent, isAbsent, isExactly } from "./absence.ts";
import { representArray } from "./arrays.ts";
import { representAssignment } from "./assignments.ts";
import { representCall, representMethodCall, representNew } from "./calls.ts";
import { checkedAt, type Context } from "./context.ts";
import { choose, toCondition } from "./conversions.ts";
import { representContents } from "./dictionaries.ts";
import { representFacade } from "./facade.ts";
import { representCondition, representFallback } from "./fallbacks.ts";
import { functionValue } from "./functions.ts";
import { representBuiltin } from "./library.ts";
import { readMember, representIndex } from "./members.ts";
import { representMerge } from "./merges.ts";
import { toInteger } from "./numbers.ts";
import { constantOf, representOperation } from "./operations.ts";
import { representDelete, representHasKey, representQuestion } from "./questions.ts";
import { representIsInstance } from "./questions.ts";
import { representRecord } from "./records.ts";
import { joined, piecesOf } from "./texts.ts";
import { readVariable } from "./variables.ts";

/** A constant is written as its value, unless it is integer arithmetic, which keeps its names. */
function foldedAway(cx: Context, expression: hir.Expr): Expr | undefined {
  const { folding } = cx.solver;
  const constant =
    expression.kind !== "local" && expression.kind !== "global" && folding.of(expression);
  if (!constant) return undefined;
  if (expression.kind === "literal" && !constant.isFraction)
    return literal(constant.value, expression.node, expression.spelling);
  return keepsForm(folding, expression) ? undefined : constantOf(constant, expression.node);
}

function keepsForm(folding: Folding, expression: hir.Expr): boolean {
  const isInteger = (each: hir.Expr): boolean => {
    const { value, isFraction } = folding.of(each)!;
    return !isFraction && (typeof value === "number" || typeof value === "boolean");
  };
  const isQuotient = (each: hir.Expr): boolean =>
    each.kind === "operation" && each.operator === "/" && each.operands.every(isInteger);
  // Of `a * b / c` only the quotient must fit.
  const hasWideDividend = (each: hir.Expr): boolean =>
    isQuotient(each) && !includes(INT32, Number(folding.of(each.operands[0])!.value));
  return (
    ![expression, ...expression.operands].some(hasWideDividend) &&
    isInteger(expression) &&
    (expression.kind === "conditional" ||
      (expression.kind === "operation" && expression.operator !== "**")) &&
    expression.operands.every(
      (each) =>
        isInteger(each) ||
        (isQuotient(each) && /^(floor|trunc)$/.test((expression as hir.Operation).operator)),
    )
  );
}

export function representValue(cx: Context, expression: hir.Expr): Expr {
  const { node, operands } = expression;
  const constant = foldedAway(cx, expression);
  if (constant) return constant;
  switch (expression.kind) {
    case "local":
    case "global":
    case "closure": {
      const callee = cx.instance.callees.get(expression);
      if (callee) return functionValue(cx, callee, node);
      const variable = cx.solver.declarations.variableIn(expression);
      const value = variable ? readVariable(cx, variable, node) : UNREACHED;
      const mayBeUnset = variable?.startsUnset && !canBeUndefined(value.type);
      return mayBeUnset ? checkedAt(value, node, "defined") : value;
    }
    case "member":
      return readMember(
        cx,
        expression,
        cx.value(operands[0]),
        cx.cellOf(operands[0]),
        cx.cellOf(expression),
      );
    case "index":
      return representIndex(cx, expression);
    case "operation":
      return representOperation(cx, expression);
    case "assign":
      return representAssignment(cx, expression, true);
    case "call":
      return representCall(cx, expression);
    case "method":
      return representMethodCall(cx, expression, true);
    case "new":
      return representNew(cx, expression);
    case "facade":
      return representFacade(cx, expression);
    case "builtin":
      return representBuiltin(cx, expression);
    case "array":
      return representArray(cx, expression);
    case "record":
      return representRecord(cx, expression);
    case "collection":
      return builtin("newMap", [], cx.typeOf(expression), { origin: expression.origin, node });
    case "contents":
      return representContents(cx, expression);
    case "ask":
      return representQuestion(cx, expression);
    case "hasKey":
      return representHasKey(cx, expression);
    case "delete":
      return representDelete(cx, expression);
    case "merge":
      return representMerge(cx, expression);
    case "isInstance":
      return representIsInstance(cx, expression);
    case "fallback":
      return representFallback(cx, expression);
    case "sequence": {
      const statements = cx.statements(expression.statements);
      return sequence(statements, cx.value(operands[0]), node);
    }
    case "conditional": {
      const test = representCondition(cx, operands[0]);
      return choose(
        cx,
        test,
        cx.value(operands[1]),
        cx.value(operands[2]),
        cx.typeOf(expression),
        node,
      );
    }
    case "present": {
      const value = cx.value(operands[0]);
      const sure = assumePresent(value.type.absent ? checkedAt(value, node, "present") : value);
      return node ? { ...sure, node } : sure;
    }
    case "toEnum": {
      const value = cx.value(operands[0]);
      const isThere = value.type.kind === "libraryEnum";
      return isThere
        ? value
        : operation("toEnum", [toInteger(cx, value, "exact")], expression.type, node);
    }
    case "text":
      return joined(piecesOf(cx, expression), expression.origin);
    case "never":
      return checkedAt(UNREACHED, node, "unreachable");
    case "literal":
    case "spread":
    case "refused":
      return UNREACHED;
  }
}

/** An expression whose value is not used. */
export function representEffect(cx: Context, expression: hir.Expr): Stmt[] {
  const [first, second, third] = expression.operands;
  if (cx.solver.folding.of(expression)) return [];
  if (expression.kind === "sequence")
    return [...cx.statements(expression.statements), ...cx.effect(first)];
  if (expression.kind === "assign") return [evaluate(representAssignment(cx, expression, false))];
  if (expression.kind === "method") return [evaluate(representMethodCall(cx, expression, false))];
  if (expression.kind === "conditional")
    return branches(representCondition(cx, first), cx.effect(second), cx.effect(third));
  if (expression.kind !== "fallback") return [evaluate(cx.value(expression))];
  const { operator } = expression;
  const left = cx.value(first);
  const runsRight =
    operator === "??"
      ? isAbsent(left)
      : operator === "default"
        ? isExactly(cx, left, "undefined")
        : toCondition(cx, left);
  return [when(operator === "||" ? not(runsRight) : runsRight, cx.effect(second))];
}

function branches(test: Expr, then: Stmt[], otherwise: Stmt[]): Stmt[] {
  return [then.length === 0 ? when(not(test), otherwise) : when(test, then, otherwise)];
}
