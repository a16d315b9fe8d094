// JavaScript's integers are exact and C++'s have 32 bits. Sums, products and bit operators need
// only their operands' low bits, so `bits` is the usual form. `exact` adds a cast where the value
// itself is looked at, and takes 64 bits for the rare value that fits no 32-bit type.
import { product } from "../analysis/intervals.ts";
import { fits32 } from "../analysis/widths.ts";
import { constantNumber } from "../ir/constants.ts";
import { INT32, UINT32, fits } from "../ir/integers.ts";
import type { Expr, Operation } from "../ir/nodes.ts";
import { sourceSlot } from "../ir/walk.ts";
import { choice, prefix } from "../print/tree.ts";
import { bitwise } from "./bitwise.ts";
import { division } from "./division.ts";
import type { Emitter } from "./emitter.ts";
import { ROUNDINGS } from "./fractions.ts";
import {
  asMembers,
  castCode,
  commonType,
  converted,
  held,
  isDigits,
  joined,
  number,
  ofEnum,
  type Integer,
} from "./integer.ts";
import { bitsPair, unsigned, widePair } from "./operands.ts";
import { lengthOf } from "./references.ts";

export function bits(cx: Emitter, value: Expr): Integer {
  const whole = natural(cx, value);
  if (whole.type !== "i64") return whole;
  return converted(whole, fits(cx.ranges.of(value), INT32) ? "i32" : "u32");
}

export function exact(cx: Emitter, value: Expr): Integer {
  const range = cx.ranges.of(value);
  if (!fits32(range)) return wide(cx, value);
  const low = bits(cx, value);
  return fits(range, low.type === "i32" ? INT32 : UINT32)
    ? low
    : converted(low, fits(range, INT32) ? "i32" : "u32");
}

/** The plainest C++ that has at least the right low bits. If it has 64, it is exact. */
function natural(cx: Emitter, value: Expr): Integer {
  if (value.kind === "literal") return number(Number(value.value ?? 0), value.spelling);
  if (value.kind === "operation") return operation(cx, value);
  if (value.kind === "length") return { code: lengthOf(cx, value.operands[0]), type: "i32" };
  return value.kind === "conditional" ? chosen(cx, value) : fetched(cx, value);
}

function fetched(cx: Emitter, value: Expr): Integer {
  const slot = sourceSlot(value.kind === "assign" ? value.operands[0] : value);
  const [code, enumeration] = [cx.fetch(value), slot && cx.widths.enumerationOf(slot)];
  return enumeration
    ? ofEnum(code, enumeration)
    : held(code, slot ? cx.widths.storageOf(slot) : "i32");
}

function chosen(cx: Emitter, { operands: [condition, ...arms] }: Expr): Integer {
  const [test, [yes, no]] = [cx.scalar(condition), bitsPair(cx, arms[0], arms[1])];
  const members = asMembers(yes, no);
  if (members) return ofEnum(choice(test, ...members), yes.member!.enumeration);
  return { code: choice(test, yes.code, no.code), type: commonType(yes, no) };
}

function wide(cx: Emitter, value: Expr): Integer {
  const [left, right] = value.operands;
  if (value.kind === "conditional") {
    const [yes, no] = widePair(cx, right, value.operands[2]);
    return { code: choice(cx.scalar(left), yes.code, no.code), type: "i64" };
  }
  if (value.kind !== "operation") return natural(cx, value);
  if (value.operator === "negate")
    return { code: prefix("-", converted(exact(cx, left), "i64").code), type: "i64" };
  if (!["+", "-", "*"].includes(value.operator)) return operation(cx, value, true);
  const [a, b] = widePair(cx, left, right);
  return joined(a, value.operator, b);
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
    case "&":
    case "|":
    case "^":
    case "~":
    case "<<":
    case ">>":
    case ">>>":
    case "clz32":
      return bitwise(cx, value);
    case "floor":
    case "ceil":
    case "trunc":
    case "round":
    case "exactInt": {
      const rounding = operator === "exactInt" ? "trunc" : operator;
      if (fits32(cx.ranges.of(value)))
        return { code: cx.helper(`${rounding}ToInt`, [cx.scalar(first)]), type: "i32" };
      return {
        code: cx.helper("truncToInt64", [cx.helper(ROUNDINGS[rounding], [cx.scalar(first)])]),
        type: "i64",
      };
    }
    case "toInt32":
    case "stringLength": {
      const constant = constantNumber(value);
      return constant === undefined
        ? { code: cx.helper(operator, [cx.scalar(first)]), type: "i32" }
        : number(constant);
    }
    case "toNumber": {
      const storage = first.type.kind === "libraryEnum" ? first.type.storage : "i32";
      const cast = held(castCode(storage, cx.scalar(first)), storage);
      return first.type.kind === "bool" ? { ...cast, limits: { min: 0, max: 1 } } : cast;
    }
    case "unwrap":
      return fetched(cx, value);
    case "/":
    case "**":
    case "<":
    case "<=":
    case ">":
    case ">=":
    case "===":
    case "!==":
    case "!":
    case "&&":
    case "||":
    case "truthy":
    case "isAbsent":
    case "isNull":
    case "isSameAddress":
    case "toEnum":
    case "toDouble":
    case "wrap":
    case "charAt":
    case "toText":
      throw new Error(`The operator ${operator} yields no integer.`);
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
