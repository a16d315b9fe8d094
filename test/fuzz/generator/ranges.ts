// The generator's own interval arithmetic. It shares nothing with the compiler's, so that a mistake
// there cannot hide by steering the programs around itself.

export type Range = { min: number; max: number };

const signed = (bits: number): Range => ({ min: -(2 ** (bits - 1)), max: 2 ** (bits - 1) - 1 });
const unsigned = (bits: number): Range => ({ min: 0, max: 2 ** bits - 1 });
const spanning = (...all: number[]): Range => ({ min: Math.min(...all), max: Math.max(...all) });

export const [INT32, UINT32] = [signed(32), unsigned(32)];
export const EITHER32 = spanning(INT32.min, UINT32.max);
export const SAFE = spanning(-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);

export const STORAGES = [8, 16, 32].flatMap((bits) => [
  { alias: `u${bits}`, array: `Uint${bits}Array`, range: unsigned(bits) },
  { alias: `i${bits}`, array: `Int${bits}Array`, range: signed(bits) },
]);

export const only = (value: number): Range => spanning(value);
export const union = (a: Range, b: Range): Range => spanning(a.min, a.max, b.min, b.max);
export const fits = (a: Range, b: Range): boolean => b.min <= a.min && a.max <= b.max;
export const includes = (range: Range, value: number): boolean => fits(only(value), range);

/** The part of a range that lies within a limit, or the limit if none does. */
export function clamp(range: Range, limit: Range): Range {
  const overlap = { min: Math.max(range.min, limit.min), max: Math.min(range.max, limit.max) };
  return overlap.min <= overlap.max ? overlap : limit;
}

const cut = (range: Range, to: Range): Range => (fits(range, to) ? range : to);
const isNatural = (range: Range): boolean => fits(range, unsigned(31));

/** The range of a function that is monotonic in each operand, tried at the ends and around zero. */
function extremes(a: Range, b: Range, of: (x: number, y: number) => number): Range {
  const points = (range: Range) =>
    [range.min, range.max, -1, 0, 1].filter((value) => includes(range, value));
  const values = points(a).flatMap((x) => points(b).map((y) => of(x, y)));
  return values.some(Number.isFinite) ? spanning(...values.filter(Number.isFinite)) : only(0);
}

/** The values that an operator can give. */
export function rangeOf(operator: string, a: Range, b = a): Range {
  const shifted = (range: Range, by: (x: number, factor: number) => number) =>
    extremes(range, cut(b, unsigned(5)), (x, count) => Math.floor(by(x, 2 ** count)));
  switch (operator) {
    case "+":
      return spanning(a.min + b.min, a.max + b.max);
    case "-":
      return spanning(a.min - b.max, a.max - b.min);
    case "*":
      return extremes(a, b, (x, y) => x * y);
    case "imul":
      return cut(rangeOf("*", cut(a, INT32), cut(b, INT32)), INT32);
    case "negate":
      return spanning(-a.min, -a.max);
    case "~":
      return extremes(cut(a, INT32), a, (x) => ~x);
    case "trunc/":
    case "floor/":
      return extremes(a, b, (x, y) => Math[operator.slice(0, -1)](x / y));
    case "%": {
      const largest = Math.max(rangeOf("abs", b).max - 1, 0);
      return clamp(union(a, only(0)), spanning(-largest, largest));
    }
    case "&": {
      const ceilings = [a, b].filter(isNatural).map(({ max }) => max);
      return ceilings.length > 0 ? spanning(0, Math.min(...ceilings)) : INT32;
    }
    case "|":
    case "^":
      if (fits(b, only(0))) return cut(a, INT32);
      return isNatural(union(a, b)) ? unsigned(32 - Math.clz32(union(a, b).max)) : INT32;
    case "<<":
      return cut(
        shifted(cut(a, INT32), (x, factor) => x * factor),
        INT32,
      );
    case ">>":
    case ">>>":
      return shifted(cut(a, operator === ">>" ? INT32 : UINT32), (x, factor) => x / factor);
    case "clz32":
      return spanning(0, 32);
    default:
      return extremes(a, b, Math[operator]);
  }
}
