import { NATURAL, SHIFT_COUNTS, shiftedLeft } from "../analysis/intervals.ts";
import { constantNumber } from "../ir/constants.ts";
import { fits, INT32, UINT32 } from "../ir/integers.ts";
import type { Expr, Operation } from "../ir/nodes.ts";
import { binary, prefix, type CExpr } from "../print/tree.ts";
import type { Emitter } from "./emitter.ts";
import { isNarrow, joined, number, type Integer } from "./integer.ts";
import { bits, signed, unsigned } from "./integers.ts";

export function bitwise(cx: Emitter, value: Operation): Integer {
  const { operator } = value;
  const [left, right] = value.operands;
  if (operator === "clz32") return { code: cx.helper("clz32", [bits(cx, left).code]), type: "i32" };
  if (operator === "~") {
    const operand = bits(cx, left);
    return { code: prefix("~", operand.code), type: operand.type };
  }
  // `| 0` and `>>> 0` only say how to read the bits.
  const isCoercion =
    right.kind === "literal" && right.value === 0 && ["|", ">>>"].includes(operator);
  if (isCoercion) return bits(cx, left);
  if (operator === "<<" || operator === ">>" || operator === ">>>") return shift(cx, value);
  // GCC folds `x | 0xffffffffu`, and then takes a cast of it for an overflow.
  const setsAll = (each: Expr): boolean => operator === "|" && constantNumber(each) === UINT32.max;
  const [a, b] = [left, right].map((each) => (setsAll(each) ? number(-1) : bits(cx, each)));
  return { ...joined(a, operator, b), isNarrowed: isNarrow(a) || isNarrow(b) };
}

function shift(cx: Emitter, { operator, operands: [left, right] }: Operation): Integer {
  const range = cx.ranges.of(left);
  const staysNatural =
    fits(range, NATURAL) &&
    (operator !== "<<" || fits(shiftedLeft(range, cx.ranges.of(right)), INT32));
  const shifted = (staysNatural ? bits : operator === ">>" ? signed : unsigned)(cx, left);
  const code = binary(shifted.code, operator.slice(0, 2), shiftCount(cx, right));
  return { code, type: shifted.type, isNarrowed: operator !== "<<" && isNarrow(shifted) };
}

/** JavaScript takes a count modulo 32. */
function shiftCount(cx: Emitter, count: Expr): CExpr {
  if (fits(cx.ranges.of(count), SHIFT_COUNTS)) return bits(cx, count).code;
  if (count.kind === "literal") return number(Number(count.value) & 31).code;
  return joined(bits(cx, count), "&", number(31)).code;
}
