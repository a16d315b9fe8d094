import { product } from "../analysis/intervals.ts";
import { fits32, storageOf } from "../analysis/widths.ts";
import { constantNumber } from "../ir/constants.ts";
import { fits, INT32, UINT32 } from "../ir/integers.ts";
import type { Expr, Operation } from "../ir/nodes.ts";
import { sourceSlot } from "../ir/walk.ts";
import { choice, prefix } from "../print/tree.ts";
import { bitwise } from "./bitwise.ts";
import { division } from "./division.ts";
import type { Emitter } from "./emitter.ts";
import {
  castCode,
  commonType,
  converted,
  held,
  isDigits,
  isNarrow,
  joined,
  number,
} from "./integer.ts";
import type { Integer } from "./integer.ts";
import { lengthOf } from "./references.ts";
import { fetch, scalar } from "./values.ts";

// JavaScript's integers are exact and C++'s have 32 bits. Sums, products and bit operators need
// only their operands' low bits, so `bits` is the usual form. `exact` adds a cast where the value
// itself is looked at, and takes 64 bits for the rare value that fits no 32-bit type.

/** C++ with the right low 32 bits, signed or not. */
export function bits(cx: Emitter, value: Expr): Integer {
  const whole = natural(cx, value);
  if (whole.type !== "i64") return whole;
  return converted(whole, fits(cx.ranges.of(value), INT32) ? "i32" : "u32");
}

/** C++ with the right value. */
export function exact(cx: Emitter, value: Expr): Integer {
  const range = cx.ranges.of(value);
  if (!fits32(range)) return wide(cx, value);
  const low = bits(cx, value);
  return fits(range, low.type === "i32" ? INT32 : UINT32)
    ? low
    : converted(low, fits(range, INT32) ? "i32" : "u32");
}

export function signed(cx: Emitter, value: Expr): Integer {
  return converted(bits(cx, value), "i32");
}

export function unsigned(cx: Emitter, value: Expr): Integer {
  return converted(bits(cx, value), "u32");
}

/** Two exact values of one type, or of types that C++ brings together without changing them. */
export function exactPair(cx: Emitter, left: Expr, right: Expr): [Integer, Integer] {
  const ranges = [left, right].map((each) => cx.ranges.of(each));
  const [a, b] = [exact(cx, left), exact(cx, right)];
  if (a.type === b.type || a.type === "i64" || b.type === "i64") return [a, b];
  const isNatural = (each: Expr): boolean =>
    each.operands.length === 0 && (constantNumber(each) ?? -1) >= 0;
  if (isNatural(a.type === "i32" ? left : right)) return [a, b];
  const holdsBoth = (whole: typeof INT32): boolean => ranges.every((each) => fits(each, whole));
  if (!holdsBoth(INT32) && !holdsBoth(UINT32)) return [converted(a, "i64"), b];
  const type = holdsBoth(INT32) ? "i32" : "u32";
  return [converted(a, type), converted(b, type)];
}

/** The low bits of two values, in one type. */
export function bitsPair(cx: Emitter, left: Expr, right: Expr): [Integer, Integer] {
  const [a, b] = [bits(cx, left), bits(cx, right)];
  if (a.type === b.type || isDigits(a.type === "i32" ? a : b)) return [a, b];
  const type = [left, right].every((each) => fits(cx.ranges.of(each), INT32)) ? "i32" : "u32";
  return [converted(a, type), converted(b, type)];
}

/** The plainest C++ that has at least the right low bits. If it has 64, it is exact. */
function natural(cx: Emitter, value: Expr): Integer {
  switch (value.kind) {
    case "literal":
      return number(Number(value.value), value.spelling);
    case "operation":
      return operation(cx, value);
    case "conditional": {
      const [test, ...arms] = value.operands;
      const [yes, no] = bitsPair(cx, arms[0], arms[1]);
      const code = choice(scalar(cx, test), yes.code, no.code);
      return { code, type: commonType(yes, no), isNarrowed: isNarrow(yes) && isNarrow(no) };
    }
    case "length":
      return { code: lengthOf(cx, value.operands[0]), type: "i32" };
    default: {
      const slot = sourceSlot(value.kind === "assign" ? value.operands[0] : value)!;
      return held(fetch(cx, value), storageOf(slot));
    }
  }
}

function wide(cx: Emitter, value: Expr): Integer {
  const [left, right] = value.operands;
  if (value.kind === "conditional") {
    const [yes, no] = widePair(cx, right, value.operands[2]);
    return { code: choice(scalar(cx, left), yes.code, no.code), type: "i64" };
  }
  if (value.kind !== "operation") return natural(cx, value);
  if (value.operator === "negate") {
    return { code: prefix("-", converted(exact(cx, left), "i64").code), type: "i64" };
  }
  if (!["+", "-", "*"].includes(value.operator)) return operation(cx, value, true);
  const [a, b] = widePair(cx, left, right);
  return joined(a, value.operator, b);
}

export function widePair(cx: Emitter, left: Expr, right: Expr): [Integer, Integer] {
  const [a, b] = [exact(cx, left), exact(cx, right)];
  return [b.type === "i64" ? a : converted(a, "i64"), b];
}

function operation(cx: Emitter, value: Operation, isWide = false): Integer {
  const { operator, operands } = value;
  const [first] = operands;
  switch (operator) {
    case "+":
    case "-":
    case "*":
    case "imul":
      return arithmetic(cx, value);
    case "negate": {
      const isSigned = [first, value].every((each) => fits(cx.ranges.of(each), INT32));
      const operand = isSigned ? bits(cx, first) : unsigned(cx, first);
      return { code: prefix("-", operand.code), type: operand.type };
    }
    case "%":
    case "trunc/":
    case "floor/":
      return division(cx, value, isWide);
    case "min":
    case "max":
    case "abs":
    case "sign":
      return mathFunction(cx, value);
    case "toNumber": {
      const storage = first.type.kind === "libraryEnum" ? first.type.storage : "i32";
      const number = held(castCode(storage, scalar(cx, first)), storage);
      return first.type.kind === "bool" ? { ...number, limits: { min: 0, max: 1 } } : number;
    }
    case "stringLength":
    case "charCodeAt": {
      const constant = constantNumber(value);
      if (constant !== undefined) return number(constant);
      const values = [scalar(cx, first), ...operands.slice(1).map((each) => bits(cx, each).code)];
      return { code: cx.helper(operator, values), type: "i32" };
    }
    default:
      return bitwise(cx, value);
  }
}

/** Signed arithmetic where nothing can overflow, and unsigned, which wraps, elsewhere. */
function arithmetic(cx: Emitter, value: Operation): Integer {
  const [left, right] = value.operands;
  const [a, b] = [bits(cx, left), bits(cx, right)];
  const ranges = [cx.ranges.of(left), cx.ranges.of(right)];
  const isProduct = value.operator === "imul";
  const result = isProduct ? product(ranges[0], ranges[1]) : cx.ranges.of(value);
  const operator = isProduct ? "*" : value.operator;
  const isSafe = [...ranges, result].every((each) => fits(each, INT32));
  if (isSafe || a.type === "u32" || b.type === "u32") return joined(a, operator, b);
  return isDigits(b) || left.kind === "current"
    ? joined(a, operator, converted(b, "u32"))
    : joined(converted(a, "u32"), operator, b);
}

const HELPERS: Record<string, string> = { min: "minimum", max: "maximum", abs: "absolute" };

function mathFunction(cx: Emitter, { operator, operands }: Operation): Integer {
  if (operator === "sign")
    return { code: cx.helper("sign", [exact(cx, operands[0]).code]), type: "i32" };
  const isSigned = operands.every((each) => fits(cx.ranges.of(each), INT32));
  const values = operands.map((each) => exact(cx, each).code);
  if (!isSigned) return { code: cx.helper(`${HELPERS[operator]}64`, values), type: "i64" };
  return { code: cx.helper(HELPERS[operator], values), type: "i32" };
}
