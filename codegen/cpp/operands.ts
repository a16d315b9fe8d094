// Integer operands, brought to the C++ types that an operator needs.
import { constantNumber } from "../ir/constants.ts";
import { INT32, UINT32, fits, type Range } from "../ir/integers.ts";
import type { Expr } from "../ir/nodes.ts";
import type { Emitter } from "./emitter.ts";
import { converted, isDigits, type Integer } from "./integer.ts";

export function signed(cx: Emitter, value: Expr): Integer {
  return converted(cx.bits(value), "i32");
}

export function unsigned(cx: Emitter, value: Expr): Integer {
  return converted(cx.bits(value), "u32");
}

/** Two exact values of one type, or of types that C++ brings together without changing them. */
export function exactPair(cx: Emitter, left: Expr, right: Expr): [Integer, Integer] {
  const ranges = [left, right].map((each) => cx.ranges.of(each));
  const [a, b] = [cx.exact(left), cx.exact(right)];
  if (a.type === b.type || a.type === "i64" || b.type === "i64") return [a, b];
  const isNatural = (each: Expr): boolean =>
    each.operands.length === 0 && (constantNumber(each) ?? -1) >= 0;
  if (isNatural(a.type === "i32" ? left : right)) return [a, b];
  const holdsBoth = (whole: Range): boolean => ranges.every((each) => fits(each, whole));
  if (!holdsBoth(INT32) && !holdsBoth(UINT32)) return [converted(a, "i64"), b];
  const type = holdsBoth(INT32) ? "i32" : "u32";
  return [converted(a, type), converted(b, type)];
}

/** The low bits of two values, in one type. */
export function bitsPair(cx: Emitter, left: Expr, right: Expr): [Integer, Integer] {
  const [a, b] = [cx.bits(left), cx.bits(right)];
  if (a.type === b.type || isDigits(a.type === "i32" ? a : b)) return [a, b];
  const type = [left, right].every((each) => fits(cx.ranges.of(each), INT32)) ? "i32" : "u32";
  return [converted(a, type), converted(b, type)];
}

export function widePair(cx: Emitter, left: Expr, right: Expr): [Integer, Integer] {
  const [a, b] = [cx.exact(left), cx.exact(right)];
  return [b.type === "i64" ? a : converted(a, "i64"), b];
}
