import { ts } from "ts-morph";
import * as problems from "../diagnostics/catalog.ts";
import { assign, call, current, declare, element, evaluate, literal } from "../ir/build.ts";
import { operation, read, sequence, temporary } from "../ir/build.ts";
import type { Expr, Fn, Place, Stmt } from "../ir/nodes.ts";
import { isReference, type Type } from "../ir/types.ts";
import { isPlace, isTypedElement } from "../ir/walk.ts";
import { refuse, type Context } from "./context.ts";
import { convert, toInteger, wrapping } from "./convert.ts";
import { lowerAs, lowerExpression, lowerInteger } from "./expressions.ts";
import { accessorAt } from "./members.ts";
import { arithmetic, fallback } from "./operators.ts";
import { lowerDestructuring } from "./patterns.ts";
import { isAssignmentPattern, withoutParentheses } from "./syntax.ts";

const Kind = ts.SyntaxKind;
type Step = ts.PrefixUnaryExpression | ts.PostfixUnaryExpression;

/** The left side of an assignment: a place in memory, or a class's accessors. */
export type Target =
  | { place: Place; type: Type }
  | { receiver: Expr[]; getter?: Fn; setter: Fn; type: Type; node: ts.Node };

export function isAssignment(node: ts.Node): node is ts.BinaryExpression {
  if (!ts.isBinaryExpression(node)) return false;
  const { kind } = node.operatorToken;
  return kind >= Kind.FirstAssignment && kind <= Kind.LastAssignment;
}

export function lowerTarget(cx: Context, expression: ts.Expression): Target {
  const node = withoutParentheses(expression);
  const accessor = ts.isPropertyAccessExpression(node) ? accessorAt(cx, node) : undefined;
  if (accessor) {
    const setter = accessor.setter ?? refuse(problems.readOnly(node.getText()), node);
    return { ...accessor, setter, type: setter.parameters.at(-1)!.slot.type, node };
  }
  const place = lowerExpression(cx, node);
  if (place.kind === "length") refuse(problems.resizing("length"), node);
  if (place.type.kind === "refused") return { place: element(place, place), type: place.type };
  if (ts.isElementAccessExpression(node) && !isPlace(place) && place.kind !== "operation") {
    const remedy = "Use an array, indexed by a numeric enum.";
    refuse(problems.unsupportedSyntax("Assigning to a field chosen by a variable", remedy), node);
  }
  if (!isPlace(place) || (place.kind === "variable" && place.variable.isConst)) {
    refuse(problems.readOnly(node.getText()), node);
  }
  // The place is written, not read, so no check on its value may attach to it.
  return { place: { ...place, node: undefined }, type: place.type };
}

/** Evaluates a value now, for use later. */
export function keep(cx: Context, value: Expr, name: string, statements: Stmt[]): Expr {
  if (value.kind === "literal" || (value.kind === "variable" && value.variable.isConst))
    return value;
  const variable = temporary(name, value.type, cx.fn);
  statements.push(declare(variable, value));
  return { ...read(variable, value.node), stepped: value.stepped };
}

/** The same target, with its object and index evaluated once. */
function settle(cx: Context, target: Target, statements: Stmt[]): Target {
  const kept = (parts: Expr[]): Expr[] =>
    parts.map((part, index) => keep(cx, part, index === 0 ? "target" : "at", statements));
  return "place" in target
    ? { ...target, place: { ...target.place, operands: kept(target.place.operands) } }
    : { ...target, receiver: kept(target.receiver) };
}

function load(target: Target): Expr {
  if ("place" in target) return target.place;
  const getter =
    target.getter ?? refuse(problems.undefinedValue("This has no getter"), target.node);
  return call(getter, target.receiver);
}

/** Stores a value, for the effect alone. */
export function store(target: Target, value: Expr, node?: ts.Node): Expr {
  if (!("place" in target)) return call(target.setter, [...target.receiver, value]);
  return assign(target.place, value, node);
}

/** Stores a value, and yields it. */
function storeAndYield(cx: Context, target: Target, value: Expr, node: ts.Node): Expr {
  if ("place" in target) return store(target, value, node);
  const statements: Stmt[] = [];
  const settled = settle(cx, target, statements);
  const kept = keep(cx, value, "value", statements);
  return sequence([...statements, evaluate(store(settled, kept))], kept);
}

export function lowerAssignment(cx: Context, node: ts.BinaryExpression): Expr {
  if (isAssignmentPattern(node.left)) {
    const remedy = "Make it a statement of its own.";
    refuse(
      problems.unsupportedSyntax("Using the value of a destructuring assignment", remedy),
      node,
    );
  }
  const target = lowerTarget(cx, node.left);
  const token = ts.tokenToString(node.operatorToken.kind)!.slice(0, -1);
  if (token === "") return storeAndYield(cx, target, lowerAs(cx, node.right, target.type), node);
  if (token === "&&" || token === "||" || token === "??") {
    const canBeNull = isReference(target.type) || target.type.kind === "function";
    if (token === "??" && !canBeNull)
      refuse(problems.undefinedValue("`??=` tests for no value"), node);
    const statements: Stmt[] = [];
    const settled = settle(cx, target, statements);
    const stored = storeAndYield(cx, settled, lowerAs(cx, node.right, target.type), node);
    return sequence(statements, fallback(cx, token, load(settled), stored, node));
  }
  if (target.type.kind === "string") refuse(problems.builtString(), node);
  const right = lowerInteger(cx, node.right);
  return update(cx, target, (old) => arithmetic(token, old, right, node), node);
}

export function lowerStep(cx: Context, node: Step): Expr {
  const operator = node.operator === Kind.PlusPlusToken ? "+" : "-";
  const step = ts.isPrefixUnaryExpression(node) ? "prefix" : "postfix";
  const target = lowerTarget(cx, node.operand);
  const stepped = step === "prefix" ? undefined : operator === "+" ? 1 : -1;
  const next = (old: Expr): Expr => ({ ...operation(operator, [old, literal(1)], node), stepped });
  return update(cx, target, next, node, step);
}

function update(
  cx: Context,
  target: Target,
  compute: (old: Expr) => Expr,
  node: ts.Node,
  step?: "prefix" | "postfix",
): Expr {
  const next = (old: Expr): Expr => convert(cx, compute(toInteger(old, node)), target.type, node);
  if ("place" in target) {
    const value = next(current(target.place));
    if (step === "postfix" && isTypedElement(target.place)) wrapping(value);
    return { ...assign(target.place, value, node), compound: true, step };
  }
  const statements: Stmt[] = [];
  const settled = settle(cx, target, statements);
  const old = keep(cx, load(settled), "old", statements);
  const value = keep(cx, next(old), "value", statements);
  statements.push(evaluate(store(settled, value)));
  return sequence(statements, step === "postfix" ? { ...old, node } : value);
}

/** The forms of assignment that are simpler, or only possible, when their value is not used. */
export function lowerAssignmentEffect(cx: Context, node: ts.Expression): Stmt[] | undefined {
  const isStep =
    ts.isPostfixUnaryExpression(node) ||
    (ts.isPrefixUnaryExpression(node) &&
      (node.operator === Kind.PlusPlusToken || node.operator === Kind.MinusMinusToken));
  if (isStep) return [evaluate(wrapping(lowerStep(cx, node)))];
  if (!isAssignment(node)) return undefined;
  if (node.operatorToken.kind !== Kind.EqualsToken) {
    return [evaluate(wrapping(lowerAssignment(cx, node)))];
  }
  if (isAssignmentPattern(node.left)) return lowerDestructuring(cx, node.left, node.right);
  const target = lowerTarget(cx, node.left);
  return [evaluate(wrapping(store(target, lowerAs(cx, node.right, target.type), node)))];
}
