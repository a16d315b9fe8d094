import { Fixed } from "./fixed.ts";
import { Wide } from "./wide.ts";

function downFrom(first: number, last: number, step: number): bigint[] {
  return Array.from({ length: (first - last) / step + 1 }, (_, at) => BigInt(first - at * step));
}

const oneOver = (divisor: bigint): Fixed => Fixed.of((2n ** 64n - 1n) / divisor);
const factorial = (n: bigint): bigint => (n < 2n ? 1n : n * factorial(n - 1n));

export function overFactorials(first: number, last: number, step: number): Fixed[] {
  return downFrom(first, last, step).map(factorial).map(oneOver);
}

/** Horner's rule, from the highest power's term down: powerSeries.h. */
export function powerSeries(x: Fixed, terms: Fixed[], alternates: boolean): Fixed {
  let sum = terms[0];
  for (let at = 1; at < terms.length; at++) sum = terms[at].plus(sum.times(x), alternates ? -1 : 1);
  return sum;
}

const ODD_TERMS = [23, 19, 15].map((first) => downFrom(first, 3, 2).map(oneOver));

/** atanh(x), or with alternating signs atan(x): oddSeries.h. */
export function oddSeries(x: Wide, alternates: boolean): Wide {
  const size = Fixed.of(x.afterPoint(2));
  const square = size.times(size);
  const terms = ODD_TERMS[x.exponent < -3 ? 2 : x.exponent === -3 ? 1 : 0];
  const share = powerSeries(Fixed.of(square.bits() >> 4n), terms, alternates).times(square);
  const change = share.times(Fixed.of(x.fraction)).bits();
  return x.plus(new Wide(change, x.exponent - 4, x.isNegative !== alternates));
}
