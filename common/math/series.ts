// Power series on fractions of 2^64. These loops take most of the time, so they work on 32-bit
// halves and not on BigInt.
import { Wide } from "./wide.ts";

const ALMOST_ONE = 2n ** 64n - 1n;
const WORD = 2 ** 32;

const view = new DataView(new ArrayBuffer(16));

/** Replaces the fraction at byte 0 of `view` by its product with that at byte 8: roughProduct.h. */
function multiply(): void {
  const a3 = view.getUint16(0);
  const a2 = view.getUint16(2);
  const a1 = view.getUint16(4);
  const b3 = view.getUint16(8);
  const b2 = view.getUint16(10);
  const b1 = view.getUint16(12);
  const halves =
    (Math.imul(a3, view.getUint16(14)) >>> 16) +
    (Math.imul(a2, b1) >>> 16) +
    (Math.imul(a1, b2) >>> 16) +
    (Math.imul(view.getUint16(6), b3) >>> 16);
  const low = (a3 * b2 + a2 * b3) * 0x10000 + a3 * b1 + a2 * b2 + a1 * b3 + halves;
  view.setUint32(0, a3 * b3 + Math.floor(low / WORD));
  view.setUint32(4, low);
}

export function roughProduct(a: bigint, b: bigint): bigint {
  view.setBigUint64(0, a);
  view.setBigUint64(8, b);
  multiply();
  return view.getBigUint64(0);
}

/** The high and the low word of each term, from the highest power's down. */
type Terms = Uint32Array;

function termsOver(divisors: bigint[]): Terms {
  const terms = divisors.map((divisor) => ALMOST_ONE / divisor);
  return Uint32Array.from(terms.flatMap((term) => [term >> 32n, term & 0xffffffffn].map(Number)));
}

function downFrom(first: number, last: number, step: number): bigint[] {
  return Array.from({ length: (first - last) / step + 1 }, (_, at) => BigInt(first - at * step));
}

const factorial = (n: bigint): bigint => (n < 2n ? 1n : n * factorial(n - 1n));

export function overFactorials(first: number, last: number, step: number): Terms {
  return termsOver(downFrom(first, last, step).map(factorial));
}

/** powerSeries.h */
export function powerSeries(x: bigint, terms: Terms, alternates: boolean): bigint {
  const sign = alternates ? -1 : 1;
  view.setBigUint64(8, x);
  view.setUint32(0, terms[0]);
  view.setUint32(4, terms[1]);
  for (let at = 2; at < terms.length; at += 2) {
    multiply();
    const low = terms[at + 1] + sign * view.getUint32(4);
    view.setUint32(0, terms[at] + sign * view.getUint32(0) + Math.floor(low / WORD));
    view.setUint32(4, low);
  }
  return view.getBigUint64(0);
}

const ODD_TERMS = [23, 19, 15].map((first) => termsOver(downFrom(first, 3, 2)));

/** atanh(x), or with alternating signs atan(x): oddSeries.h. */
export function oddSeries(x: Wide, alternates: boolean): Wide {
  const size = x.afterPoint();
  const square = roughProduct(size, size);
  const terms = ODD_TERMS[x.exponent < -3 ? 2 : x.exponent === -3 ? 1 : 0];
  const share = roughProduct(powerSeries(square, terms, alternates), square);
  const change = roughProduct(share, x.fraction);
  return x.plus(new Wide(change, x.exponent, x.isNegative !== alternates));
}
