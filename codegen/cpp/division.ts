import { fits32 } from "../analysis/widths.ts";
import { constantNumber } from "../ir/constants.ts";
import { INT32, SAFE, UINT32, fits, includes, only } from "../ir/integers.ts";
import type { Operation } from "../ir/nodes.ts";
import { atom, binary } from "../print/tree.ts";
import type { Emitter } from "./emitter.ts";
import { converted, integerType, isDigits, joined, number, type Integer } from "./integer.ts";
import { exactPair, signed, unsigned, widePair } from "./operands.ts";

/** Where one 32-bit product gives a quotient: see support/divideSmall.h. */
const SMALL = { min: 0, max: 0x7fff };

/** `%`, and `/` rounded towards zero or down. `isWide`: the result needs more than 32 bits. */
export function division(cx: Emitter, value: Operation, isWide: boolean): Integer {
  const [left, right] = value.operands;
  const [dividend, divisor] = [cx.ranges.of(left), cx.ranges.of(right)];
  const scaled =
    left.kind === "operation" && left.isDividend && !fits32(dividend) && ofProduct(cx, value);
  if (scaled) return scaled;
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

/** `a * b / c`, where the product needs more than 32 bits. */
function ofProduct(cx: Emitter, value: Operation): Integer | undefined {
  const [product, divisor] = value.operands;
  const parts = [...product.operands, divisor];
  const rounding = value.operator === "floor/" ? "floor" : "trunc";
  if ([...parts, value].every((each) => fits(cx.ranges.of(each), INT32)))
    return {
      code: cx.helper(
        `${rounding}OfProductOver`,
        parts.map((each) => signed(cx, each).code),
      ),
      type: "i32",
    };
  if (fits(cx.ranges.of(product), SAFE)) return undefined;
  // JavaScript rounds such a product.
  const [a, b, c] = parts.map((each) => cx.exact(each).code);
  const quotient = binary(binary(cx.helper("Double", [a]), "*", b), "/", c);
  return { code: cx.helper("truncToInt64", [cx.helper(rounding, [quotient])]), type: "i64" };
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
