import { Fixed } from "./fixed.ts";
import { overFactorials, powerSeries } from "./series.ts";
import { HALF_PI, Wide } from "./wide.ts";

/** The first 1,184 bits after the point. */
const TWO_OVER_PI = BigInt(
  "0xa2f9836e4e441529fc2757d1f534ddc0db6295993c439041fe5163abdebbc561b7246e3a424dd2e006492eea" +
    "09d1921cfe1deb1cb129a73ee88235f52ebb4484e99c7026b45f7e413991d639835339f49c845f8bbdf9283b" +
    "1ff897ffde05980fef2f118b5a0a6d1f6d367ecf27cb09b74f463f669e5fea2d7527bac7ebe5f17b3d0739f7" +
    "8a5292ea6bfb5fb11f8d5d0856033046",
);
const ODD = overFactorials(17, 1, 2);
const EVEN = overFactorials(18, 0, 2);

const ZERO = new Fixed(0, 0);

/** A magnitude, as a small angle plus some quarter turns. */
interface Reduced<Angle> {
  angle: Angle;
  quarters: number;
}

/** reduceExactly.h */
function reduceExactly(size: number): Reduced<Wide> {
  const x = Wide.of(size);
  if (x.exponent < 0) return { angle: x, quarters: 0 };
  const window = BigInt.asUintN(192, TWO_OVER_PI >> BigInt(1047 - x.exponent));
  const turns = BigInt.asUintN(192, window * (x.fraction >> 11n));
  const eighths = Number(turns >> 189n);
  const isOver = eighths % 2 === 1;
  const rest = BigInt.asUintN(190, isOver ? ~turns : turns);
  const { exponent } = Wide.scaled(rest >> 128n, 2);
  const share = new Wide(rest >> BigInt(126 + exponent), exponent, isOver);
  return { angle: share.times(HALF_PI), quarters: (eighths + 1) >> 1 };
}

/** The angle is signed, in units of 2^-63: reduceQuickly.h. */
function reduceQuickly(size: number): Reduced<Fixed> | undefined {
  if (size < 1 / 64 || size >= 0x8000) return undefined;
  const coarse = Math.floor(size * 0x20000);
  const crossed = (((coarse >>> 16) * 0x836e) >>> 16) + (((coarse & 0xffff) * 0xa2f9) >>> 16);
  const count = ((coarse >>> 16) * 0xa2f9 + crossed + 0x10000) >>> 17;
  const high = Math.floor(size * 0x80000000);
  const low = (size * 0x80000000 - high) * 0x100000000;
  const angle = new Fixed(
    high - Math.imul(count, 0xc90fdaa2),
    low - count * 0x2168c234 - ((count * 0xc4c6) >>> 16),
  );
  return angle.high >> 25 === angle.high >> 31 ? undefined : { angle, quarters: count };
}

/** cos(x) for an odd number of quarters, and otherwise sin(x) / x: sineSeries.h. */
function sineSeries(x: Fixed, quarters: number): Fixed {
  return powerSeries(x.times(x), quarters & 1 ? EVEN : ODD, true);
}

/** wideSine.h */
function wideSine(angle: Wide, quarters: number): Wide {
  const sum = sineSeries(Fixed.of(angle.afterPoint()), quarters);
  const isBelow = (quarters & 2) !== 0;
  if (quarters & 1) return new Wide(sum.bits(), 0, isBelow);
  const product = sum.times(Fixed.of(angle.fraction)).bits();
  return Wide.scaled(product, angle.exponent, isBelow !== angle.isNegative);
}

/** turnedSine.h */
function turnedSine(x: number, moreQuarters: number): number {
  if (!Number.isFinite(x)) return NaN;
  const reduced = reduceQuickly(Math.abs(x));
  if (!reduced) {
    const { angle, quarters } = reduceExactly(Math.abs(x));
    return wideSine(angle, quarters + moreQuarters).nearest();
  }
  const quarters = reduced.quarters + moreQuarters;
  const angleSign = reduced.angle.high < 0 ? -1 : 1;
  const size = ZERO.plus(reduced.angle, 2 * angleSign);
  const sum = sineSeries(size, quarters);
  const sign = quarters & 2 ? -1 : 1;
  if (quarters & 1) return sign * sum.nearest();
  const scale = 1 << Math.clz32(size.high);
  return (sign * angleSign * sum.times(ZERO.plus(size, scale)).nearest()) / scale;
}

const halfTurnIfNegative = (x: number): number => (x < 0 || Object.is(x, -0) ? 2 : 0);

export const sin = (x: number): number => turnedSine(x, halfTurnIfNegative(x));
export const cos = (x: number): number => turnedSine(x, 1);

export function tan(x: number): number {
  if (!Number.isFinite(x)) return NaN;
  const quick = reduceQuickly(Math.abs(x));
  const { angle, quarters } = quick
    ? { ...quick, angle: Wide.signed(BigInt.asIntN(64, quick.angle.bits()), 1) }
    : reduceExactly(Math.abs(x));
  const sine = wideSine(angle, quarters + halfTurnIfNegative(x));
  return sine.over(wideSine(angle, quarters + 1)).nearest();
}
