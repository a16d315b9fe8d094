import type { Folded } from "../constants/folding.ts";
import * as problems from "../diagnostics/catalog.ts";
import { madeAt } from "../hir/build.ts";
import type * as hir from "../hir/nodes.ts";
import type { Cell } from "../infer/cells.ts";
import { typeNameOf } from "../infer/operations.ts";
import { builtin, fraction, literal, not, operation, sequence, test } from "../ir/build.ts";
import { UNREACHED } from "../ir/build.ts";
import type { Expr, Operator, Stmt } from "../ir/nodes.ts";
import { DOUBLE, INT, STRING, type Type } from "../ir/types.ts";
import { after, assumePresent, isAbsent, isExactly } from "./absence.ts";
import { equality, ordering } from "./comparisons.ts";
import type { Context } from "./context.ts";
import { choose, toCondition } from "./conversions.ts";
import { representCondition } from "./fallbacks.ts";
import { quotientOf, toDouble, toInteger, toNumber } from "./numbers.ts";
import { isTextual, joined, piecesOf, toText } from "./texts.ts";

type Node = Expr["node"];

export function constantOf({ value, isFraction }: Folded, node: Node): Expr {
  return isFraction ? fraction(value as number, node) : literal(value, node);
}

export function representOperation(cx: Context, use: hir.Operation): Expr {
  const { operator, operands, node } = use;
  if (operator === "+" && isTextual(cx, use))
    return joined(piecesOf(cx, use), node && madeAt(node));
  if (operator === "truthy") return representCondition(cx, operands[0]);
  // Of the constants, only a rounded quotient of integers gets here: `Math.floor(WIDTH / 3)`.
  const isRounded = operator === "floor" || operator === "trunc";
  if (isRounded && cx.solver.folding.of(operands[0])?.isFraction && cx.solver.folding.of(use)) {
    const parts = operands[0].operands.map((each) => toNumber(cx, cx.value(each)));
    return operation(`${operator}/`, parts, INT, node);
  }
  const values = operands.map((each) => cx.value(each));
  const [first, second] = values;
  // In a function that is never called, a parameter has no kind, so neither has a sum with it.
  if (operator === "+" && values.some(({ type }) => type.kind === "never" && !type.absent))
    return after(first, after(second, UNREACHED));
  switch (operator) {
    case "!":
      return not(toCondition(cx, first));
    case "&&":
    case "||":
      return test(operator, toCondition(cx, first), toCondition(cx, second));
    case "isAbsent":
      return isAbsent(first);
    case "===":
    case "!==":
    case "looseEquals":
    case "isSame": {
      const sides = operands.map((each) => cx.cellOf(each));
      return equality(cx, operator, first, second, cx.instance.meetings.get(use)!, sides);
    }
    case "<":
    case "<=":
    case ">":
    case ">=":
      return ordering(cx, operator, first, second);
    case "sortsBefore":
      return test("<", toText(cx, first), toText(cx, second));
    case "typeof":
      return typeName(cx, first, cx.cellOf(operands[0]), node);
    case "toNumber":
      return numberFrom(cx, first, cx.typeOf(use), node);
    case "floor":
    case "ceil":
    case "trunc":
    case "round":
      return rounding(cx, operator, first, node);
    case "+":
    case "-":
    case "*":
    case "/":
    case "%":
    case "**":
    case "negate":
    case "min":
    case "max":
    case "abs":
    case "sign":
    case "&":
    case "|":
    case "^":
    case "~":
    case "<<":
    case ">>":
    case ">>>":
    case "imul":
    case "clz32":
      return arithmetic(cx, operator, values, cx.cellOf(use), node);
  }
}

const BITWISE = new Set(["&", "|", "^", "~", "<<", ">>", ">>>", "imul", "clz32"]);

/** `result` is the cell that inference has for it. */
export function arithmetic(
  cx: Context,
  operator: Operator,
  given: Expr[],
  result: Cell,
  node: Node,
): Expr {
  const values = given.map((each) =>
    each.type.kind === "bool" ? operation("toNumber", [each], INT) : each,
  );
  if (BITWISE.has(operator))
    return operation(
      operator,
      values.map((each) => toInteger(cx, each, "wraps")),
      INT,
      node,
    );
  if (result.fraction)
    return operation(
      operator,
      values.map((each) => toDouble(cx, each)),
      DOUBLE,
      node,
    );
  // A quotient that is no fraction is one of constants.
  return operation(
    operator === "/" ? "trunc/" : operator,
    values.map((each) => toInteger(cx, each, "exact")),
    INT,
    node,
  );
}

function rounding(cx: Context, operator: hir.Rounding, given: Expr, node: Node): Expr {
  const value = toNumber(cx, given);
  if (value.type.kind === "int") return value;
  const quotient =
    (operator === "floor" || operator === "trunc") && quotientOf(value, `${operator}/`, node);
  return quotient || operation(operator, [value], INT, node);
}

function numberFrom(cx: Context, value: Expr, type: Type, node: Node): Expr {
  if (value.type.kind === "void") return after(value, fraction(NaN));
  if (value.type.absent) {
    const out: Stmt[] = [];
    const kept = cx.keep(value, "value", out);
    const none =
      value.type.absent === "null"
        ? literal(0)
        : choose(cx, isExactly(cx, kept, "null"), literal(0), fraction(NaN), type);
    return sequence(
      out,
      choose(cx, isAbsent(kept), none, numberFrom(cx, assumePresent(kept), type, undefined), type),
      node,
    );
  }
  if (value.type.kind === "string") return builtin("parseNumber", [value], DOUBLE, { node });
  return value.type.kind === "bool"
    ? operation("toNumber", [value], INT, node)
    : toNumber(cx, value);
}

/** A value has one kind, so only its absence is left to test. */
function typeName(cx: Context, value: Expr, { atoms }: Cell, node: Node): Expr {
  const atom = [...atoms].find(({ kind }) => kind !== "null" && kind !== "undefined");
  if (atom?.kind === "libraryEnum" && !atom.isNumber)
    return cx.report(problems.reflection("This `typeof`"), node);
  const name = literal(atom ? typeNameOf(atom) : "undefined");
  if (!value.type.absent) return after(value, name);
  const out: Stmt[] = [];
  const kept = cx.briefly(value, "value", out);
  const none = choose(
    cx,
    isExactly(cx, kept, "null"),
    literal("object"),
    literal("undefined"),
    STRING,
  );
  return sequence(out, choose(cx, isAbsent(kept), none, name, STRING), node);
}
