import { wideExp2 } from "./exponentials.ts";
import { wideLog2 } from "./logarithms.ts";
import { ONE, Wide } from "./wide.ts";

const THIRD = new Wide(0xaaaaaaaaaaaaaaabn, -1);

/** wholePower.h */
function wholePower(x: Wide, count: number): Wide {
  let result = x;
  for (let at = 30 - Math.clz32(count); at >= 0; at--) {
    result = result.times(result);
    if ((count >> at) & 1) result = result.times(x);
  }
  return result;
}

export function pow(x: number, y: number): number {
  if (y === 2) return x * x;
  // The language defines each of these results exactly.
  if (!x || !y || !Number.isFinite(x) || !Number.isFinite(y)) return x ** y;
  const isWhole = Number.isInteger(y);
  if (x < 0 && !isWhole) return NaN;
  if (y === 0.5) return Math.sqrt(x);
  const sign = x < 0 && y % 2 !== 0 ? -1 : 1;
  const base = Wide.of(Math.abs(x));
  const isShort = BigInt.asUintN(32, base.fraction) === 0n && base.exponent > 1;
  if (isWhole && Math.abs(y) < (isShort ? 1024 : 64)) {
    const result = wholePower(base, Math.abs(y));
    return sign * (y < 0 ? ONE.over(result) : result).nearest();
  }
  return sign * wideExp2(wideLog2(base).times(Wide.of(y))).nearest();
}

export function cbrt(x: number): number {
  if (!x || !Number.isFinite(x)) return x;
  const size = Wide.of(Math.abs(x));
  const power = Math.trunc(size.exponent / 3);
  const root = wideExp2(wideLog2(size.timesTwoTo(-3 * power)).times(THIRD));
  return Math.sign(x) * root.timesTwoTo(power).nearest();
}

export function hypot(...values: number[]): number {
  const sizes = values.map(Math.abs);
  if (sizes.includes(Infinity)) return Infinity;
  const largest = Math.max(0, ...sizes);
  if (!largest) return largest;
  let sum = 0;
  let error = 0;
  for (const size of sizes) {
    const share = size / largest;
    const term = share * share - error;
    const next = sum + term;
    error = next - sum - term;
    sum = next;
  }
  return Math.sqrt(sum) * largest;
}
