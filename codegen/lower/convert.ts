import { ts } from "ts-morph";
import * as problems from "../diagnostics/catalog.ts";
import { operation, truthy, zeroOf } from "../ir/build.ts";
import type { Expr } from "../ir/nodes.ts";
import { describe, type Type } from "../ir/types.ts";
import { isTypedElement } from "../ir/walk.ts";
import { refuse, type Context } from "./context.ts";
import { joinTypes } from "./types.ts";

export function toInteger(value: Expr, at: ts.Node): Expr {
  const { type } = value;
  if (type.kind === "int" || type.kind === "refused") return value;
  if (type.kind === "libraryEnum" && type.isNumber)
    return operation("toNumber", [value], value.node);
  return refuse(problems.wrongOperand("a number", describe(type)), at);
}

export function toCondition(value: Expr, at: ts.Node): Expr {
  const { kind } = value.type;
  const hasNoTruth = kind === "void" || kind === "console";
  if (hasNoTruth) refuse(problems.wrongOperand("a condition", kind), at);
  return truthy(kind === "libraryEnum" ? toInteger(value, at) : value);
}

/** Makes a value fit to be stored where the type is wanted. */
export function convert(cx: Context, value: Expr, wanted: Type, at: ts.Node): Expr {
  if (wanted.kind === "refused") return value;
  if (areApart(value.type, wanted) && isNever(cx, at)) return unreachable(cx, wanted, at);
  if (value.kind === "fill") refuse(problems.valueOfFill(), at);
  if (value.type.kind === "console") refuse(problems.consolePart(), at);
  if (value.type.kind === "void") refuse(problems.undefinedValue("This gives no value"), at);
  if (wanted.kind === "int" && value.type.kind === "libraryEnum") return toInteger(value, at);
  cx.unify(wanted, value.type, at);
  return value;
}

function areApart(a: Type, b: Type): boolean {
  return a.kind !== b.kind && !joinTypes(a, b);
}

function isNever(cx: Context, node: ts.Node): boolean {
  return ts.isExpression(node) && !!(cx.checker.getTypeAtLocation(node).flags & ts.TypeFlags.Never);
}

/** What is left after an exhaustive `switch` fits anywhere. A run that gets there faults. */
function unreachable(cx: Context, type: Type, node: ts.Node): Expr {
  cx.unreachable.push(node);
  return { ...zeroOf(type), type };
}

/** Brings two values to one type. */
export function harmonise(cx: Context, a: Expr, b: Expr, at: ts.Node): [Expr, Expr, Type] {
  if (areApart(a.type, b.type) && ts.isConditionalExpression(at)) {
    if (isNever(cx, at.whenFalse)) return [a, unreachable(cx, a.type, at.whenFalse), a.type];
    if (isNever(cx, at.whenTrue)) return [unreachable(cx, b.type, at.whenTrue), b, b.type];
  }
  const names = [describe(a.type), describe(b.type)];
  const type = joinTypes(a.type, b.type) ?? refuse(problems.mixedTypes(names[0], names[1]), at);
  return [convert(cx, a, type, at), convert(cx, b, type, at), type];
}

/** Notes that JavaScript is about to cut a value to 32 bits, so its arithmetic may leave them. */
export function wrapping(value: Expr): Expr {
  const { operands } = value;
  if (value.kind === "operation") {
    value.wraps = true;
    if (["+", "-", "*", "negate"].includes(value.operator)) operands.forEach(wrapping);
  } else if (value.kind === "conditional") {
    operands.slice(1).forEach(wrapping);
  } else if (value.kind === "sequence") {
    wrapping(operands[0]);
  } else if (value.kind === "assign" && isTypedElement(operands[0])) {
    wrapping(operands[1]);
  }
  return value;
}
