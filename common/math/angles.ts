import { oddSeries } from "./series.ts";
import { HALF_PI, ONE, Wide } from "./wide.ts";

/** atan(1/8), atan(2/8) and so on. */
const ANGLES = [
  0x1fd5ba9aac2f6dc6n,
  0x3eb6ebf25901bac5n,
  0x5bd86507937bc23an,
  0x76b19c1586ed3da3n,
  0x8f005d5ef7f59f9bn,
  0xa4bc7d1934f70924n,
  0xb8053e2bc2319e74n,
  0xc90fdaa22168c235n,
].map((bits) => Wide.scaled(bits, 0));

/** The angle of a slope up to 1, whatever the signs. */
function gentleAngle(rise: Wide, run: Wide): Wide {
  const up = rise.afterPoint(-run.exponent - 1);
  const along = run.fraction >> 1n;
  const eighths = (Math.floor((Number(up >> 40n) * 16) / Number(along >> 40n)) + 1) >> 1;
  if (eighths === 0) return oddSeries(rise.over(run).withSign(false), true);
  const newUp = Wide.signed(up - (along >> 3n) * BigInt(eighths), 0);
  const newAlong = Wide.scaled(along + (up >> 3n) * BigInt(eighths), 0);
  return ANGLES[eighths - 1].plus(oddSeries(newUp.over(newAlong), true));
}

/** wideAngle.h */
function angleOf(y: Wide, x: Wide): number {
  const isSteep = x.isSmallerThan(y);
  let angle = isSteep ? gentleAngle(x, y) : gentleAngle(y, x);
  if (isSteep) angle = HALF_PI.plus(angle.withSign(!x.isNegative));
  else if (x.isNegative) angle = HALF_PI.timesTwoTo(1).minus(angle);
  return angle.withSign(y.isNegative).nearest();
}

const vast = ({ isNegative }: Wide): Wide => new Wide(ONE.fraction, 4096, isNegative);

export function atan2(y: number, x: number): number {
  if (Number.isNaN(y) || Number.isNaN(x)) return NaN;
  const up = Wide.of(y);
  const along = Wide.of(x);
  return angleOf(
    Number.isFinite(y) ? up : vast(up),
    Number.isFinite(x) && y !== 0 ? along : vast(along),
  );
}

export const atan = (x: number): number => atan2(x, 1);

const otherSide = (x: Wide): Wide => ONE.minus(x).times(ONE.plus(x)).root();

export function asin(x: number): number {
  return Math.abs(x) <= 1 ? angleOf(Wide.of(x), otherSide(Wide.of(x))) : NaN;
}

export function acos(x: number): number {
  return Math.abs(x) <= 1 ? angleOf(otherSide(Wide.of(x)), Wide.of(x)) : NaN;
}
