// The pieces of JavaScript that instructions are made of. Registers are the variables `r0` to
// `r14`, the flags `n`, `z`, `c` and `v`, and the slice's cycles `t`; `a` and `b` are scratch.
import { RAM_BYTES, RAM_START } from "../../../common/console.ts";

type Operand = string | number;
export type Bytes = 1 | 2 | 4;

export const withFlags = (target: string, value: Operand): string =>
  `${target} = n = z = ${value};`;

export function add(target: string, left: Operand, right: Operand, carry: Operand = 0): string {
  return (
    `a = ${left}; b = ${right}; n = z = (a + b + ${carry}) | 0; ` +
    `c = ((a & b) | ((a | b) & ~n)) >>> 31; v = (a ^ n) & (b ^ n); ${target} = n;`
  );
}

export function subtract(
  target: string,
  left: Operand,
  right: Operand,
  carry: Operand = 1,
): string {
  return add(target, left, `~${right}`, carry);
}

/** Each gives the last bit to leave `a`, and the result, for a count `b` from 1 to 255. */
const SHIFTS = {
  left: ["b > 32 ? 0 : (a >> (32 - b)) & 1", "b > 31 ? 0 : a << b"],
  right: ["b > 32 ? 0 : (a >> (b - 1)) & 1", "b > 31 ? 0 : (a >>> b) | 0"],
  signed: ["(a >> (b > 32 ? 31 : b - 1)) & 1", "a >> (b > 31 ? 31 : b)"],
  rotate: ["(a >> (b - 1)) & 1", "(a >>> b) | (a << (32 - b))"],
};
export type Shift = keyof typeof SHIFTS;

export function shift(kind: Shift, target: string, value: string, count: Operand): string {
  const [carry, result] = SHIFTS[kind];
  if (count === 0) return withFlags(target, value);
  if (typeof count === "string") {
    return `a = ${value}; b = ${count}; if (b) { c = ${carry}; a = ${result}; } ${withFlags(target, "a")}`;
  }
  const text = `a = ${value}; c = ${carry}; ${withFlags(target, result)}`;
  return text.replace(/\bb\b/g, String(count));
}

/** One mask checks that `a` is in RAM and aligned. The bus takes any other access. */
function access(
  address: string,
  bytes: Bytes,
  inRam: (cell: string) => string,
  elsewhere: string,
): string {
  const cell = `ram${8 * bytes}[(a & ${RAM_BYTES - 1}) >> ${bytes >> 1}]`;
  return (
    `a = (${address}) | 0; if ((a & ${~(RAM_BYTES - bytes)}) === ${RAM_START}) ${inRam(cell)}; ` +
    `else { ${elsewhere}; t = clock.spent; }`
  );
}

export function load(pc: number, target: string, address: string, bytes: Bytes = 4): string {
  const elsewhere = `${target} = busAt(${pc}, t).read${8 * bytes}(a)`;
  return access(address, bytes, (cell) => `${target} = ${cell}`, elsewhere);
}

export function store(pc: number, source: string, address: string, bytes: Bytes = 4): string {
  const elsewhere = `busAt(${pc}, t).write${8 * bytes}(a, ${source})`;
  return access(address, bytes, (cell) => `${cell} = ${source}`, elsewhere);
}

export const extendSign = (value: string, bytes: Bytes): string =>
  `(${value} << ${32 - 8 * bytes}) >> ${32 - 8 * bytes}`;

/** Charges for a read of flash, as `Bus.fetch` does. */
export function fetch(address: number): string {
  const line = address >> 3;
  return `if (lines[${line & 7}] !== ${line}) { lines[${line & 7}] = ${line}; t++; }`;
}

/** By their numbers in a branch. Each odd one is the opposite of the one before it. */
export const CONDITIONS = [
  "z === 0", // EQ
  "c !== 0", // CS
  "n < 0", // MI
  "v < 0", // VS
  "c !== 0 && z !== 0", // HI
  "(n ^ v) >= 0", // GE
  "(n ^ v) >= 0 && z !== 0", // GT
].flatMap((test) => [test, `!(${test})`]);
