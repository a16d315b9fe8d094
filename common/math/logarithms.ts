import { oddSeries } from "./series.ts";
import { LN2, ONE, TWO, Wide } from "./wide.ts";

const LOG2_E = new Wide(0xb8aa3b295c17f0bcn, 1);
const LOG10_E = new Wide(0xde5bd8a937287195n, -1);

/** Writes x as m * 2^power, with `rest` as ln m: splitLogarithm.h. */
function splitLogarithm(x: Wide): { power: Wide; rest: Wide } {
  const whole = x.exponent - (x.fraction >> 48n < 0xb505n ? 1 : 0);
  const m = x.timesTwoTo(-whole);
  const rest = oddSeries(m.minus(ONE).over(m.plus(ONE)), false).timesTwoTo(1);
  return { power: Wide.of(whole), rest };
}

/** wideLn.h */
function wideLn(x: Wide): Wide {
  const { power, rest } = splitLogarithm(x);
  return power.times(LN2).plus(rest);
}

/** wideLog2.h */
export function wideLog2(x: Wide): Wide {
  const { power, rest } = splitLogarithm(x);
  return power.plus(rest.times(LOG2_E));
}

/** wideLog1p.h */
function wideLog1p(x: Wide): Wide {
  if (x.exponent > -2) return wideLn(ONE.plus(x));
  return oddSeries(x.over(TWO.plus(x)), false).timesTwoTo(1);
}

function logarithmOf(x: number, logarithm: (x: Wide) => Wide): number {
  if (x <= 0) return x === 0 ? -Infinity : NaN;
  return Number.isFinite(x) ? logarithm(Wide.of(x)).nearest() : x;
}

export const log = (x: number): number => logarithmOf(x, wideLn);
export const log2 = (x: number): number => logarithmOf(x, wideLog2);
export const log10 = (x: number): number => logarithmOf(x, (wide) => wideLn(wide).times(LOG10_E));

export function log1p(x: number): number {
  if (x <= -1) return x === -1 ? -Infinity : NaN;
  return x && Number.isFinite(x) ? wideLog1p(Wide.of(x)).nearest() : x;
}

export function asinh(x: number): number {
  if (!x || !Number.isFinite(x)) return x;
  const size = Wide.of(Math.abs(x));
  const square = size.times(size);
  const gain = size.plus(square.over(ONE.plus(ONE.plus(square).root())));
  return Math.sign(x) * wideLog1p(gain).nearest();
}

export function acosh(x: number): number {
  if (x < 1) return NaN;
  if (!Number.isFinite(x)) return x;
  const over = Wide.of(x).minus(ONE);
  return wideLog1p(over.plus(over.times(Wide.of(x).plus(ONE)).root())).nearest();
}

export function atanh(x: number): number {
  if (!(Math.abs(x) < 1)) return Math.abs(x) === 1 ? x * Infinity : NaN;
  const size = Wide.of(Math.abs(x));
  const gain = size.timesTwoTo(1).over(ONE.minus(size));
  return Math.sign(x) * wideLog1p(gain).timesTwoTo(-1).nearest();
}
