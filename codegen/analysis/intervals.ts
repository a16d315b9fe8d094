import { fits, INT32, only, SAFE, UINT32, union, type Range } from "../ir/integers.ts";
import type { Operator } from "../ir/nodes.ts";

export const NATURAL: Range = { min: 0, max: INT32.max };
export const SHIFT_COUNTS: Range = { min: 0, max: 31 };

function corners(a: Range, b: Range, combine: (x: number, y: number) => number): Range {
  const values = [a.min, a.max].flatMap((x) => [combine(x, b.min), combine(x, b.max)]);
  return { min: Math.min(...values), max: Math.max(...values) };
}

export function product(a: Range, b: Range): Range {
  return corners(a, b, (x, y) => x * y);
}

/** The range after a cut to 32 bits. */
function within(range: Range, whole: Range): Range {
  return fits(range, whole) ? range : whole;
}

function magnitude({ min, max }: Range): number {
  return Math.max(-min, max);
}

export function shiftedLeft(a: Range, count: Range): Range {
  return corners(a, within(count, SHIFT_COUNTS), (x, y) => x * 2 ** y);
}

function shiftedRight(a: Range, count: Range): Range {
  return corners(a, within(count, SHIFT_COUNTS), (x, y) => Math.floor(x / 2 ** y));
}

function quotient(a: Range, b: Range, round: (x: number) => number): Range {
  const sides = [
    { min: Math.max(1, b.min), max: b.max },
    { min: b.min, max: Math.min(-1, b.max) },
  ].filter(({ min, max }) => min <= max);
  return sides.map((side) => corners(a, side, (x, y) => round(x / y))).reduce(union, only(0));
}

function remainder(a: Range, b: Range): Range {
  const most = Math.max(0, magnitude(b) - 1);
  return { min: Math.max(Math.min(a.min, 0), -most), max: Math.min(Math.max(a.max, 0), most) };
}

function merged(a: Range, b: Range): Range {
  if (b.min === 0 && b.max === 0) return within(a, INT32);
  if (!fits(a, NATURAL) || !fits(b, NATURAL)) return INT32;
  return { min: 0, max: 2 ** (32 - Math.clz32(a.max | b.max)) - 1 };
}

function masked(a: Range, b: Range): Range {
  const masks = [a, b].filter((each) => fits(each, NATURAL));
  return masks.length === 0 ? INT32 : { min: 0, max: Math.min(...masks.map(({ max }) => max)) };
}

type Interval = (a: Range, b: Range) => Range;

const anyInteger: Interval = () => SAFE;
/** For an operator that yields no integer, or one that comes from a slot. */
const unused = anyInteger;

/** The range of an operator's result, from its operands', before any check. */
export const INTERVALS: Record<Operator, Interval> = {
  "+": (a, b) => ({ min: a.min + b.min, max: a.max + b.max }),
  "-": (a, b) => ({ min: a.min - b.max, max: a.max - b.min }),
  "*": product,
  negate: (a) => ({ min: -a.max, max: -a.min }),
  abs: (a) => ({ min: 0, max: magnitude(a) }),
  "%": remainder,
  "trunc/": (a, b) => quotient(a, b, Math.trunc),
  "floor/": (a, b) => quotient(a, b, Math.floor),
  min: (a, b) => corners(a, b, Math.min),
  max: (a, b) => corners(a, b, Math.max),
  sign: (a) => ({ min: Math.sign(a.min), max: Math.sign(a.max) }),
  "&": masked,
  "|": merged,
  "^": merged,
  "~": (a) => (fits(a, INT32) ? { min: ~a.max, max: ~a.min } : INT32),
  "<<": (a, b) => within(shiftedLeft(within(a, INT32), b), INT32),
  ">>": (a, b) => shiftedRight(within(a, INT32), b),
  ">>>": (a, b) => shiftedRight(within(a, UINT32), b),
  imul: (a, b) => within(product(within(a, INT32), within(b, INT32)), INT32),
  clz32: () => ({ min: 0, max: 32 }),
  toNumber: (a) => a,
  stringLength: () => NATURAL,
  floor: anyInteger,
  ceil: anyInteger,
  trunc: anyInteger,
  round: anyInteger,
  exactInt: anyInteger,
  toInt32: () => INT32,
  "/": unused,
  "**": unused,
  "<": unused,
  "<=": unused,
  ">": unused,
  ">=": unused,
  "===": unused,
  "!==": unused,
  "!": unused,
  "&&": unused,
  "||": unused,
  truthy: unused,
  isAbsent: unused,
  isNull: unused,
  isSameAddress: unused,
  toEnum: unused,
  toDouble: unused,
  wrap: unused,
  unwrap: unused,
  charAt: unused,
  toText: unused,
};
