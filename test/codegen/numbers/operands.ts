// Seeded operands that lean towards where floating-point code goes wrong.

export type Draw = () => number;

/** Xorshift, giving 32 bits. */
export function wordsFrom(seed: number): Draw {
  let state = Math.imul(seed, 0x9e3779b1) | 1;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return state >>> 0;
  };
}

const view = new DataView(new ArrayBuffer(8));

/** The double that many places further from 0. */
export function stepped(x: number, steps: number) {
  view.setFloat64(0, x);
  view.setBigUint64(0, view.getBigUint64(0) + BigInt(steps));
  return view.getFloat64(0);
}

const POWERS = [-1074, -1023, -1022, -150, -149, -126, -53, -1, 0, 1, 20, 31, 32, 52, 53, 63, 128];
const SIZES = [...POWERS.map((power) => 2 ** power), 1.5, 2.5, 3, 10, 2 ** 31 - 0.5, 1e21, Math.PI];
export const EDGES = [0, NaN, Infinity, Number.MAX_VALUE]
  .concat(SIZES.flatMap((size) => [-1, 0, 1].map((steps) => stepped(size, steps))))
  .flatMap((size) => [size, -size]);

export const pick = <T>(draw: Draw, items: readonly T[]) => items[draw() % items.length];
export const between = (draw: Draw, low: number, high: number) =>
  low + ((high - low) * (draw() + draw() / 2 ** 32)) / 2 ** 32;

/** Random bits, runs of ones and zeros, or few bits, which make exact results and ties likely. */
function withExponent(draw: Draw, field: number) {
  const run = () => (1n << BigInt(draw() % 53)) - 1n;
  const random = (BigInt(draw()) << 32n) | BigInt(draw());
  const mantissa = pick(draw, [
    () => random,
    () => random,
    () => random & ~run(),
    () => random | run(),
    () => run() ^ run() ^ run(),
    () => ~(run() ^ run()),
    () => (random >> 26n) << 26n,
  ])();
  const top = ((draw() & 0x100) << 3) | Math.min(Math.max(field, 0), 2046);
  view.setBigUint64(0, (BigInt(top) << 52n) | BigInt.asUintN(52, mantissa));
  return view.getFloat64(0);
}

function exponentField(x: number) {
  view.setFloat64(0, x);
  return (view.getUint16(0) >> 4) & 0x7ff;
}

const near = (draw: Draw, centre: number, reach: number) =>
  withExponent(draw, centre - reach + (draw() % (2 * reach + 1)));

export function anyNumber(draw: Draw): number {
  return pick(draw, [
    () => pick(draw, EDGES),
    () => near(draw, 1023, 1023),
    () => near(draw, 1023, 4),
    () => near(draw, 1023, 12),
    () => near(draw, 1040, 50),
    () => near(draw, pick(draw, [0, 2046, 885, 1150]), 20),
    () => ((draw() | 0) >> (draw() % 32)) / pick(draw, [1, 1, 2, 10, 1000]),
  ])();
}

/** The second may cancel the first, overlap it in any way, or take a result to the range's ends. */
export function anyPair(draw: Draw): [number, number] {
  const a = anyNumber(draw);
  const field = exponentField(a);
  const b = pick(draw, [
    () => anyNumber(draw),
    () => anyNumber(draw),
    () => near(draw, field, 2),
    () => near(draw, field, 12),
    () => near(draw, field, 60),
    () => stepped(a, (draw() | 0) >> (draw() % 32)) * pick(draw, [1, -1, 0.5, -2]),
    () => near(draw, pick(draw, [1023 - field, 3069 - field, field + 1023, field - 1023]), 3),
    () => near(draw, pick(draw, [996 - field, field + 1050]), 30),
  ])();
  // An exact quotient or root now and then.
  return [pick(draw, [a, a, a, a, a, a, a * b, a * a]), b];
}

export function many<T>(count: number, seed: number, make: (draw: Draw) => T): T[] {
  const draw = wordsFrom(seed);
  return Array.from({ length: count }, () => make(draw));
}

/** What games pass to Math's functions, multiples of pi/2, and anything at all. */
export function mathPair(draw: Draw): [number, number] {
  const one = () =>
    pick(draw, [
      () => between(draw, -1, 1),
      () => between(draw, -8, 8),
      () => between(draw, 0, 100),
      () => between(draw, -760, 760),
      () => between(draw, -70_000, 70_000),
      () => (draw() % 200) - 100,
      () => 1 + between(draw, -1, 1) / 2 ** (draw() % 53),
      () =>
        ((draw() % 2 ** (draw() % 24)) * Math.PI) / 2 + between(draw, -1, 1) / 2 ** (draw() % 70),
      () => anyNumber(draw),
    ])();
  const a = one();
  // A power whose result is anywhere in range.
  return [a, draw() % 8 === 0 ? between(draw, -1080, 1030) / Math.log2(Math.abs(a)) : one()];
}

/** The exact decimal digits of the midpoint between x, which is finite, and the next double. */
function midpoint(x: number) {
  const field = exponentField(x);
  const mantissa = BigInt.asUintN(52, view.getBigUint64(0)) + (field === 0 ? 0n : 1n << 52n);
  const power = Math.max(field, 1) - 1076;
  const odd = 2n * mantissa + 1n;
  return power >= 0 ? [odd << BigInt(power), 0] : [odd * 5n ** BigInt(-power), power];
}

const PIECES = [..."00112359..eE+-xXbofz_ \t\n\u00a0\ufeff\u2003\u2028\u200bé", "Infinity", "0x"];

export function anyNumberText(draw: Draw): [string, number] {
  const x = anyNumber(draw);
  const radix = pick(draw, [0, 0, 10, 16, 2, 8, 32, 36, 7, 1, 37, -1]);
  const text = pick(draw, [
    () => String(x),
    () => x.toPrecision(1 + (draw() % 25)),
    () => x.toFixed(draw() % 30),
    () => {
      const [digits, power] = midpoint(Number.isFinite(x) ? x : Number.MAX_VALUE);
      const tail = pick(draw, ["", ".000", ".0001", ".9999"]);
      return `${BigInt(digits) - (tail === ".9999" ? 1n : 0n)}${tail}e${power}`;
    },
    () =>
      pick(draw, ["0x", "0b", "0O", ""]) + many(draw() % 80, draw(), (d) => d() >>> 31).join(""),
    () => `${draw() % 100}e${pick(draw, ["", "-", "+"])}${draw() >>> (draw() % 32)}`,
    () => many(draw() % 7, draw(), (d) => pick(d, PIECES)).join(""),
  ])();
  return [text, radix];
}
