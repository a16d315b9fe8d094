import * as problems from "../diagnostics/catalog.ts";
import { fraction, literal, operation } from "../ir/build.ts";
import { constantNumber } from "../ir/constants.ts";
import { INT32 } from "../ir/integers.ts";
import type { Expr } from "../ir/nodes.ts";
import { describe, DOUBLE, INT, isNumber } from "../ir/types.ts";
import { isTypedElement, nodeOf } from "../ir/walk.ts";
import { after, present } from "./absence.ts";
import { checked, type Context } from "./context.ts";

export const isRounding = (value: Expr): boolean =>
  value.kind === "operation" && /^(floor|ceil|trunc|round)$/.test(value.operator);

/** An integer or a double. */
export function toNumber(cx: Context, given: Expr): Expr {
  const value = present(cx, given);
  const { type } = value;
  if (type.kind === "int" || type.kind === "double") return value;
  if (type.kind === "never") return after(value, literal(0));
  if (isNumber(type)) return operation("toNumber", [value], INT, value.node);
  cx.report(problems.wrongOperand("a number", describe(type)), nodeOf(value));
  return literal(0);
}

export function toDouble(cx: Context, given: Expr): Expr {
  const value = toNumber(cx, given);
  if (value.type.kind === "double") return value;
  if (value.kind === "literal")
    return fraction(value.isNegativeZero ? -0 : Number(value.value), value.node);
  // A rounding that goes straight back into a fraction keeps NaN, the infinities and -0.
  if (isRounding(value)) return { ...value, type: DOUBLE };
  const isProduct = value.kind === "operation" && value.operator === "*";
  const whole = isProduct ? { ...value, wraps: true } : value;
  const isNonZero = !!constantNumber(value);
  return operation(
    "toDouble",
    [isNonZero ? whole : checked(whole, "oneZero")],
    DOUBLE,
    nodeOf(value),
  );
}

/** `a / b` on integers, whose quotient is about to be rounded. */
export function quotientOf(
  value: Expr,
  operator: "trunc/" | "floor/",
  node: Expr["node"],
): Expr | undefined {
  if (value.kind !== "operation" || value.operator !== "/") return undefined;
  const [a, b] = value.operands.map(integerIn);
  if (!a || !b) return undefined;
  const isProduct = a.kind === "operation" && a.operator === "*";
  return operation(operator, [isProduct ? { ...a, isDividend: true } : a, b], INT, node);
}

/** The integer that a double was made from. */
function integerIn(value: Expr): Expr | undefined {
  if (value.kind === "literal" && Number.isSafeInteger(value.value))
    return literal(value.value, value.node);
  if (value.kind !== "operation" || value.operator !== "toDouble") return undefined;
  const [whole] = value.operands;
  return { ...whole, checks: whole.checks?.filter(({ helper }) => helper !== "oneZero") };
}

/**
 * What a fraction becomes where an integer is needed: it must be `exact`, it is `cut` towards zero,
 * or it `wraps` as under a bit operator.
 */
export function toInteger(cx: Context, given: Expr, how: "exact" | "cut" | "wraps"): Expr {
  const value = toNumber(cx, given);
  if (value.type.kind === "int") return how === "wraps" ? wrapping(value) : value;
  const node = nodeOf(value);
  const constant = constantNumber(value);
  if (how === "exact") return operation("exactInt", [cx.require(value, "whole")], INT, node);
  if (how === "wraps" && constant !== undefined) return literal(constant | 0, node);
  const quotient = quotientOf(value, "trunc/", node);
  if (how === "wraps") return quotient ? wrapping(quotient) : operation("toInt32", [value], INT);
  if (constant !== undefined && Math.abs(constant) <= INT32.max)
    return checked(literal(Math.trunc(constant), node), "cut");
  return quotient
    ? cx.require(quotient, "cut")
    : operation("trunc", [cx.require(value, "cut")], INT, node);
}

/** The same integer, where JavaScript is about to cut it to 32 bits, so that it may leave them. */
export function wrapping(value: Expr): Expr {
  const { operands } = value;
  if (value.type.kind !== "int") return value;
  if (isRounding(value)) return operation("toInt32", [{ ...value, type: DOUBLE }], INT);
  if (value.kind === "operation") {
    const isModular = ["+", "-", "*", "negate"].includes(value.operator);
    // A rounding inside a sum must still be a whole number that JavaScript adds exactly.
    const parts = isModular
      ? operands.map((each) => (isRounding(each) ? each : wrapping(each)))
      : operands;
    return { ...value, wraps: true, operands: parts };
  }
  if (value.kind === "conditional")
    return { ...value, operands: [operands[0], ...operands.slice(1).map(wrapping)] };
  if (value.kind === "sequence") return { ...value, operands: operands.map(wrapping) };
  const storesWrapped = value.kind === "assign" && isTypedElement(operands[0]);
  return storesWrapped ? { ...value, operands: [operands[0], wrapping(operands[1])] } : value;
}
