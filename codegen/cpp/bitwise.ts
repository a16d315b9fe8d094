import { NATURAL, SHIFT_COUNTS, shiftedLeft } from "../analysis/intervals.ts";
import { INT32, fits } from "../ir/integers.ts";
import type { Expr, Operation } from "../ir/nodes.ts";
import { binary, prefix, type CExpr } from "../print/tree.ts";
import type { Emitter } from "./emitter.ts";
import { joined, number, type Integer } from "./integer.ts";
import { signed, unsigned } from "./operands.ts";

export function bitwise(cx: Emitter, value: Operation): Integer {
  const { operator } = value;
  const [left, right] = value.operands;
  if (operator === "clz32") return { code: cx.helper("clz32", [cx.bits(left).code]), type: "i32" };
  if (operator === "~") {
    const operand = cx.bits(left);
    return { code: prefix("~", operand.code), type: operand.type };
  }
  // `| 0` and `>>> 0` only say how to read the bits.
  const isCoercion =
    right.kind === "literal" && right.value === 0 && ["|", ">>>"].includes(operator);
  if (isCoercion) return cx.bits(left);
  if (operator === "<<" || operator === ">>" || operator === ">>>") return shift(cx, value);
  return joined(cx.bits(left), operator, cx.bits(right));
}

function shift(cx: Emitter, { operator, operands: [left, right] }: Operation): Integer {
  const range = cx.ranges.of(left);
  const staysNatural =
    fits(range, NATURAL) &&
    (operator !== "<<" || fits(shiftedLeft(range, cx.ranges.of(right)), INT32));
  const shifted = staysNatural ? cx.bits(left) : (operator === ">>" ? signed : unsigned)(cx, left);
  return {
    code: binary(shifted.code, operator.slice(0, 2), shiftCount(cx, right)),
    type: shifted.type,
  };
}

/** JavaScript takes a count modulo 32. */
function shiftCount(cx: Emitter, count: Expr): CExpr {
  if (fits(cx.ranges.of(count), SHIFT_COUNTS)) return cx.bits(count).code;
  if (count.kind === "literal") return number(Number(count.value) & 31).code;
  return joined(cx.bits(count), "&", number(31)).code;
}
