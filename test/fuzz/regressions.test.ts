// What the fuzzer has found, each cut down to a few lines.
import { beforeAll, expect, test } from "vitest";
import { findTool, needs } from "../support/tools.ts";
import { compare, type Outcome } from "./compare.ts";

/** Each case is a module's top level, and the body of its `run`. */
const CASES: Record<string, [string, string]> = {
  "a table's values count towards its range": [
    "const counts = [32, 33, -29]; let at = 1;",
    "console.log(3 << counts[at]);",
  ],
  "a comparison with a constant beyond the variable's type": [
    "let k = 1; let w = 5 >>> 0; const bytes = new Int8Array(1);",
    "k++; w++; console.log(k > -3e9, k === 0x80000000, w < 0, -37 < w, bytes[0] !== 0xcada940a);",
  ],
  "a comparison of an unsigned value with a worked-out constant": [
    "let w = 0xffffffff;",
    "w--; console.log(Math.floor(0 / 4294967296) > w);",
  ],
  "a comparison of one element, spelt in two ways": [
    "const a = [1, 2];",
    "a[0]++; console.log(a[0x0] !== a[0]);",
  ],
  "a constant address tested for null": [
    "const box = { v: 1 }; const maybe = box as { v: number } | null;",
    "console.log((maybe ?? box).v);",
  ],
  "an element of a conditional, at a shifted index": [
    "const a = [1, 2], b = [3, 4]; let k = -1;",
    "k--; console.log((k > 0 ? a : b)[(k >> 31) & 1], (k < 0 ? a : b)[k >>> 31]);",
  ],
  "a local that starts with a new array and is rebound": [
    "const fixed = { v: 1 }; const long = new Uint8Array(5);",
    `let box = { v: 2 }; box = fixed; let a = new Uint8Array(2); console.log(a.length);
     a = long; console.log(box.v, a.length);`,
  ],
  "the length of an array that never arrives, as a divisor": [
    "function f(a: number[]): number { return 7 % a.length; } let g = f;",
    "g = f; console.log(g === f);",
  ],
  "an array passed through a function value, to a parameter that measures it": [
    "const a = [1, 2], b = [3]; function f(c: number[]): number { return c.length; } let g = f;",
    "g = f; console.log(g(a), g(b));",
  ],
  "a boolean as an unsigned field of a literal": [
    "let k = 1;",
    "const box: { w: u32 } = { w: Number(k > 0) }; box.w++; k++; console.log(box.w);",
  ],
  "a store that wraps a value which only GCC works out": [
    "const big = (Number(9) && -895522037) >>> 0; const halves = new Int16Array(2);",
    "[halves[0], halves[1]] = [70000 + 1, 2]; halves[1] = big; console.log(halves[0], halves[1]);",
  ],
  "a quotient of bytes compared with a negative number": [
    "const bytes = new Uint8Array([9, 2]);",
    "bytes[0]++; console.log(Math.trunc(bytes[0] / bytes[1]) === -7);",
  ],
  "a fill whose start the optimiser takes for negative": [
    "const a = new Int32Array(4); let k = 0;",
    "for (let i = 0; i < 3; i++) { k = (k * 5 + 1) | 0; if (k < 0) a.fill(7, k % 26); } console.log(a[0]);",
  ],
  "a case that falls through from the end of a labelled block": [
    "let k = 0;",
    "switch (k) { case 0: block: { k++; if (k > 5) break block; k += 2; } case 1: console.log(k); }",
  ],
  "an element compared with itself through a view": [
    "const a = new Uint8Array(2);",
    "a[1]++; console.log(a[1] !== a.subarray(1)[0]);",
  ],
  "a boolean passed on through a setter": [
    "class Box { set v(k: number) { console.log(k); } } let k = 1;",
    "const byte: u8 = (new Box().v = Number(k++ > 0)); console.log(byte);",
  ],
  "a constant null that is used behind its test": [
    `class P { get(): number { return 1; } } const p = null as P | null;
     const rows = [[1, 2], [3]], none = null as number[][] | null;`,
    `if (p) console.log(p.get()); if (none) console.log(none[0][none[0].length - 1]);
     console.log((none ?? rows)[1].length, new P().get());`,
  ],
  "a complement compared in 64 bits": [
    "const halves = new Uint16Array(1), words = new Int32Array(1);",
    "words[0]--; halves[0]++; console.log(~halves[0] > words[0] >>> 0);",
  ],
  "a mask that only GCC works out": [
    "const a = new Int32Array(2);",
    "a[0]++; console.log((a[0] | ((a[1] - a[1]) ^ 7)) !== 0, (a[0] & (a[1] * 0 + 4)) === 3);",
  ],
  "two sides that differ only in the order of their operands": [
    "let a = 1, b = 2;",
    "a++; b++; console.log((a !== b) !== (b !== a), a + b === b + a, a < b === b > a);",
  ],
  "every bit set by a literal, and compared in 64 bits": [
    "let a = 1, b: u32 = 2;",
    "a++; b++; console.log(b - a >= (Math.abs(a) | 0xffffffff));",
  ],
  "a choice between bytes, compared with a negative number": [
    "let byte: u8 = 1;",
    "byte++; console.log(-32768 < (byte ||= 10));",
  ],
};

const programOf = ([top, body]: [string, string]) =>
  `import type { i16, i8, u16, u32, u8 } from "gamebuino-ts";
${top}
export function run(): void { ${body} }
`;

let outcomes: Outcome[] = [];

beforeAll(async () => {
  if (!findTool("g++") || !findTool("arm-none-eabi-g++")) return;
  outcomes = await compare(Object.values(CASES).map(programOf), ["host", "arm"]);
});

test.for(Object.entries(CASES))("%s", ([, parts], context) => {
  needs(context, "g++", "arm-none-eabi-g++");
  const { verdict, detail } = outcomes.find(({ program }) => program === programOf(parts))!;
  expect({ verdict, detail }).toEqual({ verdict: "agreed", detail: undefined });
});
