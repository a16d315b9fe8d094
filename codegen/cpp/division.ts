import { fits32 } from "../analysis/widths.ts";
import { constantNumber } from "../ir/constants.ts";
import { INT32, UINT32, fits, includes, only } from "../ir/integers.ts";
import type { Operation } from "../ir/nodes.ts";
import { atom } from "../print/tree.ts";
import type { Emitter } from "./emitter.ts";
import { converted, integerType, isDigits, joined, number, type Integer } from "./integer.ts";
import { exactPair, signed, unsigned, widePair } from "./operands.ts";

/** Where one 32-bit product gives a quotient: see support/divideSmall.h. */
const SMALL = { min: 0, max: 0x7fff };

/** `%`, and `/` rounded towards zero or down. `isWide`: the result needs more than 32 bits. */
export function division(cx: Emitter, value: Operation, isWide: boolean): Integer {
  const [left, right] = value.operands;
  const [dividend, divisor] = [cx.ranges.of(left), cx.ranges.of(right)];
  if (cx.signedness.isUnlimited(left) && !fits32(dividend)) return ofProduct(cx, value);
  const isNatural = fits(dividend, UINT32) && fits(divisor, UINT32);
  const isSigned = fits(dividend, INT32) && fits(divisor, INT32) && !isWide;
  const constant = constantNumber(right);
  const isByConstant = constant !== undefined && constant > 0 && constantNumber(left) === undefined;
  if (isByConstant && (isNatural || isSigned)) return byConstant(cx, value, constant);

  const [a, b] =
    isSigned && !isNatural
      ? [signed(cx, left), signed(cx, right)]
      : (isNatural ? exactPair : widePair)(cx, left, right);
  const plain = joined(a, value.operator === "%" ? "%" : "/", b);
  const helper = (name: string): Integer => {
    const type = atom(integerType(plain.type));
    return { code: cx.helper(name, [a.code, b.code], type), type: plain.type };
  };
  if (value.operator === "floor/" && !isNatural) return helper("floorQuotient");
  // C++ leaves the smallest integer over -1 undefined. A quotient that must fit has faulted there.
  const canOverflow = plain.type === "i32" && dividend.min === INT32.min && includes(divisor, -1);
  const isUnchecked =
    value.operator === "%" ||
    !fits(cx.signedness.limitOfResult(value), INT32) ||
    constantNumber(value);
  if (fits(divisor, only(0)) || (canOverflow && isUnchecked))
    return helper(value.operator === "%" ? "remainder" : "quotient");
  return plain;
}

/** `a * b / c`, where the product of two signed integers needs more than 32 bits. */
function ofProduct(cx: Emitter, value: Operation): Integer {
  const [product, divisor] = value.operands;
  const factors = product.operands.map((each) => signed(cx, each).code);
  const roundsDown = value.operator === "floor/";
  if ([divisor, value].every((each) => fits(cx.ranges.of(each), INT32))) {
    const name = roundsDown ? "floorOfProductOver" : "truncOfProductOver";
    return { code: cx.helper(name, [...factors, signed(cx, divisor).code]), type: "i32" };
  }
  const values = [...factors, cx.exact(divisor).code, atom(String(roundsDown))];
  return { code: cx.helper("wideProductOver", values), type: "i64" };
}

/** The core cannot divide, and `-Os` would call the library even for a constant. */
function byConstant(cx: Emitter, { operator, operands }: Operation, divisor: number): Integer {
  const [left, right] = operands;
  const dividend = cx.ranges.of(left);
  const isNatural = dividend.min >= 0;
  const power = Math.log2(divisor);
  if (Number.isInteger(power) && isNatural) {
    const [a, b] = [cx.bits(left), cx.exact(right)];
    const symbol = operator === "%" ? "%" : "/";
    if (a.type === "u32" || b.type === "u32") return joined(a, symbol, b);
    return isDigits(b)
      ? joined(a, symbol, converted(b, "u32"))
      : joined(unsigned(cx, left), symbol, b);
  }
  if (Number.isInteger(power) && operator === "floor/")
    return joined(signed(cx, left), ">>", number(power));
  const isSmall = fits(dividend, SMALL) && includes(SMALL, divisor);
  const variant = isSmall ? "Small" : isNatural ? "" : operator === "floor/" ? "Floor" : "Signed";
  const name = (operator === "%" ? "modulo" : "divide") + variant;
  const code = cx.helper(name, [cx.bits(left).code], cx.exact(right).code);
  return { code, type: isNatural && !isSmall ? "u32" : "i32" };
}
