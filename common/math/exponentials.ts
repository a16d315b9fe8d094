import { Fixed } from "./fixed.ts";
import { overFactorials, powerSeries } from "./series.ts";
import { LN2, ONE, TWO, Wide } from "./wide.ts";

const TERMS = overFactorials(18, 0, 1);
const TAIL = overFactorials(18, 2, 1);

const outOfRange = (x: Wide): Wide => ONE.timesTwoTo(x.isNegative ? -4096 : 4096);

/** 2^power * e^-x: decayed.h. */
function decayed(x: Fixed, power: number): Wide {
  return Wide.scaled(powerSeries(x, TERMS, true).bits(), power);
}

/** wideExp.h */
function wideExp(x: Wide): Wide {
  if (x.exponent > 10) return outOfRange(x);
  const coarse = Number(x.afterPoint(-58));
  const power = ((((x.isNegative ? -coarse : coarse) + 2) * 23637) >> 20) + 1;
  const over = (BigInt(power) * 0xb17217f7d1cf79abc9e4n) >> 16n;
  return decayed(Fixed.of(x.isNegative ? over + x.afterPoint() : over - x.afterPoint()), power);
}

/** wideExp2.h */
export function wideExp2(x: Wide): Wide {
  if (x.exponent > 11) return outOfRange(x);
  const whole = Number(x.afterPoint(-64));
  const part = Fixed.of(x.isNegative ? x.afterPoint() : ~x.afterPoint());
  return decayed(part.times(Fixed.of(LN2.fraction)), x.isNegative ? -whole : whole + 1);
}

/** wideExpm1.h */
function wideExpm1(x: Wide): Wide {
  if (x.exponent >= 0) return wideExp(x).minus(ONE);
  const tail = Wide.scaled(powerSeries(Fixed.of(x.afterPoint()), TAIL, x.isNegative).bits(), 0);
  return x.plus(x.times(x).times(tail));
}

export const exp = (x: number): number => (Number.isNaN(x) ? x : wideExp(Wide.of(x)).nearest());

export const expm1 = (x: number): number => (x ? wideExpm1(Wide.of(x)).nearest() : x);

export function sinh(x: number): number {
  if (!x) return x;
  const gain = wideExpm1(Wide.of(Math.abs(x)));
  const twice = gain.plus(gain.over(gain.plus(ONE)));
  return Math.sign(x) * twice.timesTwoTo(-1).nearest();
}

export function cosh(x: number): number {
  if (Number.isNaN(x)) return x;
  const grown = wideExp(Wide.of(Math.abs(x)));
  return grown.plus(ONE.over(grown)).timesTwoTo(-1).nearest();
}

export function tanh(x: number): number {
  if (!x) return x;
  const gain = wideExpm1(Wide.of(Math.abs(x)).timesTwoTo(1));
  return Math.sign(x) * gain.over(gain.plus(TWO)).nearest();
}
