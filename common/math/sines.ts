import { overFactorials, powerSeries, roughProduct } from "./series.ts";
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

/** A magnitude, as a small angle plus some quarter turns. */
interface Reduced {
  angle: Wide;
  quarters: number;
}

/** reduceExactly.h */
function reduceExactly(x: Wide): Reduced {
  const window = BigInt.asUintN(192, TWO_OVER_PI >> BigInt(1047 - x.exponent));
  const turns = BigInt.asUintN(192, window * (x.fraction >> 11n));
  const eighths = Number(turns >> 189n);
  const isOver = eighths % 2 === 1;
  const rest = BigInt.asUintN(190, isOver ? ~turns : turns);
  const { exponent } = Wide.scaled(rest >> 128n, 2);
  const share = new Wide(rest >> BigInt(126 + exponent), exponent, isOver);
  return { angle: share.times(HALF_PI), quarters: (eighths + 1) >> 1 };
}

/** reduceQuickly.h */
function reduceAngle(x: Wide): Reduced {
  if (x.exponent < 0) return { angle: x.withSign(false), quarters: 0 };
  if (x.exponent > 15) return reduceExactly(x);
  const coarse = Number(x.fraction >> BigInt(47 - x.exponent));
  const crossed = (((coarse >>> 16) * 0x836e) >>> 16) + (((coarse & 0xffff) * 0xa2f9) >>> 16);
  const count = ((coarse >>> 16) * 0xa2f9 + crossed + 0x10000) >>> 17;
  const taken = (BigInt(count) * 0xc90fdaa22168c234c4c6n) >> 16n;
  const rest = BigInt.asIntN(64, x.afterPoint(-1) - taken);
  if (rest === BigInt.asIntN(58, rest)) return reduceExactly(x);
  return { angle: Wide.signed(rest, 1), quarters: count };
}

/** wideSine.h */
function wideSine({ angle, quarters }: Reduced, moreQuarters: number): Wide {
  const size = angle.afterPoint();
  const square = roughProduct(size, size);
  const isCosine = ((quarters + moreQuarters) & 1) !== 0;
  const isBelow = ((quarters + moreQuarters) & 2) !== 0;
  const sum = powerSeries(square, isCosine ? EVEN : ODD, true);
  if (isCosine) return new Wide(sum, 0, isBelow);
  const { fraction, exponent, isNegative } = angle;
  return Wide.scaled(roughProduct(sum, fraction), exponent, isBelow !== isNegative);
}

export function sin(x: number): number {
  if (!Number.isFinite(x)) return NaN;
  const wide = Wide.of(x);
  return wideSine(reduceAngle(wide), wide.isNegative ? 2 : 0).nearest();
}

export function cos(x: number): number {
  return Number.isFinite(x) ? wideSine(reduceAngle(Wide.of(x)), 1).nearest() : NaN;
}

export function tan(x: number): number {
  if (!Number.isFinite(x)) return NaN;
  const wide = Wide.of(x);
  const reduced = reduceAngle(wide);
  const sine = wideSine(reduced, wide.isNegative ? 2 : 0);
  return sine.over(wideSine(reduced, 1)).nearest();
}
