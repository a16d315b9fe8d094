import { describe, expect, test } from "vitest";
import { catchFault, faultOf, logOf, start } from "./support.ts";

const MAX = "let n = 2147483647;";
const BYTES = "const a = new Uint8Array(4); let i = 4;";
const BOX = "class Box { v = 1; n: u8 = 0; list = [1]; get(): number { return 1; } }";
const NONE = `${BOX} function none(): Box | null { return null; }`;
const COUNTS =
  'const counts: Record<string, number> = { a: 1 }; let key = "b"; counts[key + key] = 2;';

/** Each case is a program, the text that the fault underlines, and a part of its reason. */
const CASES: Record<string, [string, string, string][]> = {
  overflow: [
    [`${MAX} n = n + 1;`, "n + 1", "2147483648 overflows"],
    [`${MAX} n += 1;`, "n += 1", "2147483648 overflows"],
    [`${MAX} console.log(n++ > 0);`, "n++", "2147483648 overflows"],
    [`${MAX} n++;`, "n++", "2147483648"],
    [`${MAX} n = -n; --n; --n;`, "--n", "-2147483649"],
    [`${MAX} n = n * 2 - n;`, "n * 2", "4294967294 overflows"],
    [`${MAX} n = ~n; n = -n;`, "-n", "2147483648 overflows"],
    [`${MAX} n = Math.abs(~n);`, "Math.abs(~n)", "2147483648 overflows"],
    [`${MAX} n = Math.trunc(~n / -1);`, "Math.trunc(~n / -1)", "2147483648 overflows"],
    ["const n = 2147483647 + 1;", "2147483647 + 1", "2147483648 overflows"],
    [`${MAX} n = (n * n) | 0;`, "n * n", "past 2^53"],
    [`${MAX} const a = new Int32Array(1); a[0] = n * n;`, "n * n", "Math.imul"],
    [`${MAX} n = ((n + 1) % 7) | 0;`, "n + 1", "overflows"],
  ],
  stores: [
    ["let k = 256; const b: u8 = k;", "k", "256 does not fit a u8, which holds 0 to 255"],
    ["let b: u8 = 0; b--;", "b--", "-1 does not fit a u8"],
    ["let b: i8 = 64; b <<= 1;", "b <<= 1", "128 does not fit an i8"],
    ["let k = -1; const w: u32 = k;", "k", ">>> 0"],
    ["let k = -1; const w = (k >>> 0) + 1;", "(k >>> 0) + 1", "4294967296 does not fit"],
    ["function f(b: u8): void {} f(300);", "300", "300 does not fit"],
    ["function f(b: u8 = 300): void {} f();", "300", "300 does not fit"],
    ["function f(k: number, b: u8 = k + 1): void {} f(255);", "b: u8 = k + 1", "256"],
    ["function f(k: number): u8 { return k; } f(-3);", "k", "-3 does not fit"],
    ["function f(b: u8): void {} const g: (b: u8) => void = f; g(256);", "256", "256"],
    ["let k = 256; const a: u8[] = [1, k];", "k", "256"],
    ["const a: u8[] = [1]; a.fill(257);", "257", "257"],
    ["let k = 258; const a = new Array<u8>(2).fill(k);", "k", "258"],
    ["const a: u8[] = Array.from({ length: 3 }, (_, i) => i * 200);", "i * 200", "400"],
    ["interface P { b: u8 } let b = 300; const p: P = { b };", "b", "300"],
    ["class C { constructor(public b: u8) {} } new C(300);", "300", "300"],
    [`${BOX} const box = new Box(); box.n -= 1;`, "box.n -= 1", "-1"],
    ["class C { static n: u8 = 255; } C.n++;", "C.n++", "256"],
    ["class C { get b(): u8 { return 255; } set b(v: u8) {} } new C().b++;", "new C().b++", "256"],
    ["let b: u8 = 0, k = 300; [b, k] = [k, b];", "k", "300"],
    ["let b: u8 = 0, k = 0; [b, k] = [(k++, k - 2), Number(k > 0)];", "k - 2", "-1"],
    ["let b: u8 = 0; const a = [300]; [b] = a;", "b", "300"],
    ["let b: u8 = 0, k = 0; b = (k++, k - 2);", "k - 2", "-1"],
    ["let k = 65536; gb.display.setColor(k as Color);", "k", "65536 does not fit a Color"],
    ["let k = -1; console.log(`${(k >>> 0) * 2}`);", "(k >>> 0) * 2", "8589934590"],
    ["let k = -1; console.log(0 - (k >>> 0));", "0 - (k >>> 0)", "-4294967295"],
  ],
  "elements that were never set": [
    [
      "const a = Array<string | undefined>(2); a[1] ??= 'a'; a.map(() => 1);",
      "Array<string | undefined>(2)",
      "element 0",
    ],
    ["const a = new Array<number>(3); a[0] = 1; a[2] = a[1];", "new Array<number>(3)", "element 1"],
    ["const a: string[] = Array(2); a.push('a'); a.forEach(() => {});", "Array(2)", "element 0"],
    ["const a: number[] = Array(2); a[0] = 1; a[0] = 2; a.join();", "Array(2)", "element 1"],
  ],
  "copied fields and implied functions": [
    [`${BOX} let k = 300; Object.assign(new Box(), { n: k });`, "k", "300 does not fit a u8"],
    [`${BOX} Object.assign(new Box(), { v: undefined });`, "{ v: undefined }", "undefined"],
    ["let a = [3e9 + 0.5]; console.log(a.map(Math.floor)[0]);", "floor", "3000000000"],
    [
      "const o = { x: 1, s: 'a' }; let k: string = 's'; console.log(o[k as 'x']);",
      "k",
      "its type leaves out",
    ],
  ],
  indices: [
    [`${BYTES} console.log(a[i]);`, "a[i]", "index 4 is out of range: the array's length is 4"],
    [`${BYTES} a[i - 5] = 1;`, "a[i - 5]", "index -1"],
    [`${BYTES} a[i] |= 1;`, "a[i]", "index 4"],
    [`${BYTES} a[i]++;`, "a[i]", "index 4"],
    [`${BYTES} [a[0], a[i]] = [1, 2];`, "a[i]", "index 4"],
    [`${BYTES} a[(i >>> 0) * 1073741824] = 1;`, "a[(i >>> 0) * 1073741824]", "4294967296"],
    ["const g = [[1, 2], [3]]; g[1][g[0][0]] = 0;", "g[1][g[0][0]]", "length is 1"],
    ["let a = [1]; const b = [1, 2]; a[((a = b), 1)] = 0;", "a[((a = b), 1)]", "length is 1"],
    ["const a = [1]; const [x, y] = a;", "y", "index 1"],
    ["const g = [[1]]; for (const [x, y] of g) {}", "y", "index 1"],
    ["function f([, y]: number[]): void {} f([1]);", "y", "index 1"],
    [`${BYTES} "four".charCodeAt(i);`, '"four".charCodeAt(i)', "the string's length is 4"],
    [`${BYTES} a.fill(0, -1);`, "a.fill(0, -1)", "from -1 to 4"],
    [`${BYTES} a.fill(0, 1, 5);`, "a.fill(0, 1, 5)", "from 1 to 5"],
    [`${BYTES} a.set([1, 2], 3);`, "a.set([1, 2], 3)", "2 elements at offset 3"],
    [`${BYTES} a.set([1], -1);`, "a.set([1], -1)", "offset -1"],
    [`${BYTES} a.subarray(-1)[0] = 1;`, "a.subarray(-1)", "from -1 to 4"],
    [`${BYTES} a.subarray(2, 5)[0] = 1;`, "a.subarray(2, 5)", "from 2 to 5"],
    [`${BYTES} const part = a.subarray(1, 2); part[i] = 1;`, "part[i]", "length is 1"],
  ],
  divisors: [
    ["let z = 0; z = (7 / z) | 0;", "z", "division by zero"],
    ["let z = 0; z = Math.floor(7 / -z);", "-z", "division by zero"],
    ["let z = 0, k = 1; k %= z;", "z", "division by zero"],
    ["let k = 1; k = k % 0 | 0;", "0", "division by zero"],
  ],
  "missing values": [
    ["let late: number; function f(): number { return late; } f(); late = 1;", "late", "undefined"],
    ["let late: number; function f(): void { late |= 1; } f(); late = 1;", "late", "undefined"],
    ["class C { v!: number; } console.log(new C().v);", "new C().v", "initial value"],
    ["class C { #v!: number; f(): void { this.#v++; } } new C().f();", "this.#v", "undefined"],
    ["class C { v!: number; } let c = new C(); const { v = 7 } = c;", "v = 7", "undefined"],
    ["class C { v!: number; } const { v } = new C();", "v", "undefined"],
    ["class C { a = this.f(); b = 1; f(): number { return this.b; } } new C();", "this.b", "unde"],
    [
      "enum E { A } function f(e: E): number { switch (e) { case E.A: return 1; } } let k = 1; f(k);",
      "f",
      "ended without a result",
    ],
    [
      'function f(s: "a"): number { return s === "a" ? 1 : (s satisfies never); } f("b" as "a");',
      "s",
      'yet here it is "b"',
    ],
    [
      "let k = 1; k++; console.log(Math.floor(7 / Number(k < 2)));",
      "Number(k < 2)",
      "division by zero",
    ],
    ["let k = 1; k++; k %= +(k < 2);", "+(k < 2)", "division by zero"],
    [`${NONE} none()!.v = 1;`, "none()", "`none()` is null"],
    [`${NONE} none()!.v++;`, "none()", "is null"],
    [`${NONE} none()!.get();`, "none()", "is null"],
    [`${NONE} function f({ v }: Box): void {} f(none()!);`, "{ v }", "is null"],
    ["const a: number[] = null!; for (const x of a) {}", "a", "is null"],
    ["const a: number[] = null!; a[0] = 1;", "a", "is null"],
    ["const f: () => void = null!; f();", "f", "is null"],
    ["const image: Image = null!; gb.display.drawImage(0, 0, image);", "image", "is null"],
  ],
  "early uses": [
    ["function f(): void { const g = () => h(); g(); const h = () => 1; } f();", "h", "before its"],
    ["class C { static a = C.f(); static b = 1; static f() { return (C.b = 2); } }", "C.b", "unde"],
    ["class C { static a = C.f(); static #b = 1; static f() { return C.#b; } }", "C.#b", "before"],
    ["function f(): number { return k; } f(); const k = 1;", "k", "before its declaration"],
    ["function f(): void { k = 2; } f(); let k = 1;", "k", "before its declaration"],
    ["function f(): void { [k] = [2]; } f(); let k = 1;", "k", "before its declaration"],
    ["function f(): void { new C(); } f(); class C {}", "C", "before its declaration"],
    ["function f(): E { return E.A; } f(); enum E { A }", "E", "undefined"],
    ["let k = 1; switch (k) { case 0: let x = 0; case 1: x = 1; }", "x", "before its declaration"],
  ],
  limits: [
    ["function f(k: number): number { return k && 1 + f(k - 1); } f(1000);", "f", "the stack"],
    [
      "function f(k: number, r: number = k && f(k - 1)): number { return r; } f(1000);",
      "f",
      "the stack",
    ],
    [
      "const b = new Uint8Array(5000); function f(): void { const a = new Int32Array(2000); a[0] = b[0]; } f();",
      "f",
      "leaves 7288",
    ],
    ["while (gb.frameCount === 0) {}", "while (gb.frameCount === 0) {}", "would hang"],
  ],
  fractions: [
    [
      "let x = 0.5; x -= x; let n = 0; n = Math.floor(x / x);",
      "Math.floor(x / x)",
      "NaN cannot be",
    ],
    ["let x = 0.5; let n = 0; n = Math.round(x * 1e10);", "Math.round(x * 1e10)", "overflows"],
    ["let x = 0.5; const a = [1]; console.log(a[x]);", "x", "is 0.5, and a whole number"],
    ["let x = 0.5; const b: u8 = x * 3;", "x * 3", "is 1.5"],
    ["let x = 0.5; const b: u8 = x * 600;", "x * 600", "300 does not fit a u8"],
    ["let x = 0.5; gb.display.drawPixel(1 / (x - x), 0);", "1 / (x - x)", "Infinity cannot be"],
    [`${MAX} n = Math.floor((n * 4) / 2);`, "Math.floor((n * 4) / 2)", "4294967294 overflows"],
    ["let k = 101; console.log((0.5).toFixed(k));", "console.log((0.5).toFixed(k));", "RangeError"],
  ],
  "stores by the library": [
    ["const a: u8[] = []; let k = 256; a.push(k);", "k", "256 does not fit a u8"],
    ["const a: u8[] = []; const b = [1, 256]; a.push(...b);", "b", "256 does not fit a u8"],
    ["const b = [1, 256]; const a: u8[] = [0, ...b];", "[0, ...b]", "256 does not fit a u8"],
    ["function f(b: u8): void {} const a = [1, 256]; a.forEach(f);", "b: u8", "256"],
    ["const a = [1, 256]; a.forEach((b: u8) => console.log(b));", "b: u8", "256"],
    [
      "const m = new Map<string, number>(); let k = -1; m.set('a', (k >>> 0) + 1);",
      "(k >>> 0) + 1",
      "4294967296",
    ],
    ["interface P { b: u8 } const q = { b: 256 }; const p: P = { ...q };", "{ ...q }", "256"],
    [
      "let b: number | null = null; let k = -1; b = (k >>> 0) + 1;",
      "(k >>> 0) + 1",
      "does not fit",
    ],
    [
      "let b: number | null = null; let k = -1; b ??= (k >>> 0) + 1;",
      "(k >>> 0) + 1",
      "does not fit",
    ],
    ["const p = [{ k: 256 }].at(0); const b: u8 = p?.k ?? 0;", "p?.k ?? 0", "256"],
  ],
  lists: [
    ["const a: number[] = []; a[0] = 1; a[2] = 1;", "a[2]", "length is 1"],
    ["const a = [1]; a.push(2); a[2] = 1;", "a[2]", "length is 2"],
    ["const a = [1]; a.length = 2;", "a.length = 2", "from 1 to 2"],
    ["const a = [1]; a.length -= 2;", "a.length -= 2", "from 1 to -1"],
    ["const a = [1, 2]; a[1] = a.pop()!;", "a[1]", "length is 1"],
    ["const a = [1, 2]; a[a.pop()! - 1] = 0;", "a[a.pop()! - 1]", "length is 1"],
    ["const a = [1, 2]; a.map(() => a.pop());", "a.map(() => a.pop())", "from 2 to 1 during `map`"],
    ["const a = [1, 2]; a.find(() => !a.pop());", "a.find(() => !a.pop())", "during `find`"],
    ["const a = [1]; Array.from(a, () => a.push(0));", "Array.from(a, () => a.push(0))", "to 2"],
    ["const a = [1, 2]; a.sort(() => a.push(0));", "a.sort(() => a.push(0))", "during `sort`"],
    ["const a = [1, undefined]; a.sort();", "a.sort()", "holds undefined"],
    ["const a = Float64Array.of(1, NaN); a.sort();", "a.sort()", "holds NaN"],
    [
      "const a = [1]; a.pop(); a.reduce((x, y) => x + y);",
      "a.reduce((x, y) => x + y);",
      "TypeError",
    ],
    ["let k = 0; k--; Array.from({ length: k }, () => 1);", "k", "the length -1"],
    ["const a = [1]; console.log(a.pop()! + a.pop()!);", "a.pop()!", "is undefined here"],
  ],
  strings: [
    ['let s = "a😀"; s = s.slice(0, 2);', "s.slice(0, 2)", "half of a character"],
    ['let s = "😀"; const a = s.split("");', 's.split("")', "half of a character"],
    ["let k = 0xd800; console.log(String.fromCharCode(k));", "String.fromCharCode(k)", "half"],
    ['let s = "aß"; s = s.toUpperCase();', "s.toUpperCase()", 'has "ß"'],
    ["let k = 0x3a9; console.log(String.fromCharCode(k)[0]);", "String.fromCharCode(k)[0]", "937"],
    [
      "let k = 0x3a9; const c = String.fromCharCode(k).at(0);",
      "String.fromCharCode(k).at(0)",
      "937",
    ],
    ['let s = "😀"; for (const c of s) console.log(c);', "c", "128512"],
    ['let s = "ab", k = 2; console.log(s[k]);', "s[k]", "the string's length is 2"],
    ['let s = "a", k = -1; s = s.repeat(k);', "s = s.repeat(k);", "RangeError"],
  ],
  keys: [
    [`${COUNTS} console.log(counts[key]);`, "counts[key]", "no such key"],
    [`${COUNTS} counts[key]++;`, "counts[key]", "is undefined"],
    [`${COUNTS} key = "value" + key.slice(1) + "Of"; counts[key] = 1;`, "key", 'the key "valueOf"'],
    [
      'const p: { a?: number } = { a: undefined }; console.log("a" in p);',
      "p",
      "there but undefined",
    ],
    [
      "const p: { a?: number } = { a: 2 }; p.a = undefined; const q = { a: 1, ...p };",
      "p",
      "there but",
    ],
    [
      "type S = { k: 0; r: number } | { k: 1; w: number }; let s: S = { k: 0, r: 1 }; " +
        "function f() { s = { k: 1, w: 2 }; } f(); console.log(s.r);",
      "s",
      "no such `r`",
    ],
    ["const p = Object.freeze({ a: 1 }) as { a: number }; p.a = 2;", "p.a = 2;", "TypeError"],
  ],
  "the facade": [["new Image(new Uint16Array(2));", "new Image(new Uint16Array(2))", "ata"]],
};

describe.each(Object.entries(CASES))("%s", (_, cases) => {
  test.each(cases)("%s", (program, at, reason) => {
    const fault = faultOf(`\n${program}`);
    expect(fault.reason).toContain(reason);
    expect(fault).toMatchObject({ line: 2, at, file: expect.stringMatching(/main\.ts$/) });
  });
});

test.each([
  [
    `${MAX} console.log((n + 1) | 0, (n * 1024) >>> 0, Math.imul(n, n));`,
    "-2147483648 4294966272 1",
  ],
  [`${MAX} const w = n >>> 0; console.log(w + w, w * 9 > n);`, "4294967294 true"],
  [`${BYTES} a[3] = 300; a[0]--; console.log(a[3], a[0], a[0]++, a[0]);`, "44 255 255 0"],
  [`${BYTES} a.fill(7, 3, 1); a.fill(9, 4); a.set([1, 2], 2); console.log(a[1], a[3]);`, "0 2"],
  ["let z = 0; z *= -1; switch (z) { case 0: console.log(z, `${z}`); }", "0 0"],
  ["function f(k: number): number { return k && 1 + f(k - 1); } console.log(f(100));", "100"],
  ["let k = 0; for (let i = 0; i < 20000000; i++) k ^= i; console.log(k);", "0"],
  [`${MAX} console.log(Math.floor((n * 1000) / 3000));`, "715827882"],
  [
    "let z = 0, x = 0.5; z *= -1; console.log(x / z, x / -z, 1 / (x * -0));",
    "Infinity Infinity -Infinity",
  ],
  ["let x = 10; x **= -4; console.log(x, Math.pow(10, -4), -(x ** 0));", "0.0001 0.0001 -1"],
  [`${NONE} let box: Box = null!; box = new Box(); console.log(box.v);`, "1"],
  [`${NONE} console.log(none()?.list[5] ?? 7, none()?.get().toFixed(1) ?? "no");`, "7 no"],
  ["const a = [1, 2]; console.log(a.find(() => !!a.pop()) ?? 0, a[5] ?? 9);", "1 9"],
  [
    "function add<T extends number>(a: T, b: T) { return a + b; } console.log(add<number>(1, 2), add<0.5>(0.5, 0.5));",
    "3 1",
  ],
  [
    "class Cell<T> { constructor(public v: T) {} get(): T { return this.v; } } " +
      "console.log(new Cell(1).get(), new Cell<number | undefined>(undefined).get() ?? 2);",
    "1 2",
  ],
  ['let s = "é…"; console.log(s.toUpperCase(), s[1]);', "É… …"],
  [
    "const a: number[] = []; for (let i = 0; i < 3; i++) a[i] = i; a[0] = 7; console.log(a.join());",
    "7,1,2",
  ],
  ["const a = [1]; a[a.length] = 2; console.log(a.fill(5, -1).join());", "1,5"],
  ['let s = "ab", k = 2; console.log(`<${s.charAt(k)}${s.charAt(k - 0.5)}>`);', "<b>"],
  [
    "let k = -1; const s = `${(k >>> 0) * 2}`; console.log(s, 2 ** 40);",
    "8589934590 1099511627776",
  ],
  [
    "let z = 0, k = -2; k %= 2; const a = [-z, (z - 4) % 2, k]; console.log(Float64Array.from(a).map((x) => 1 / x).join());",
    "Infinity,Infinity,Infinity",
  ],
])("%s stays within the limits", (program, log) => {
  expect(logOf(program)).toBe(log);
});

test("a fault in another file names that file", () => {
  const others = { "parts/divide.ts": "\n\nexport const rest = (a: number, b: number) => a % b;" };
  const fault = faultOf('import { rest } from "./parts/divide"; rest(1, 0);', others);
  expect(fault).toMatchObject({ file: expect.stringMatching(/parts\/divide\.ts$/), line: 3 });
});

test("an import cycle that reads too early is a fault", () => {
  const others = {
    "other.ts": 'import { k } from "./main"; export function f() { return k; } f();',
  };
  const fault = faultOf('import "./other"; export let k = 1;', others);
  expect(fault).toMatchObject({ file: expect.stringMatching(/other\.ts$/), at: "k" });
});

test("the facade's fault is at its own call, not at one among its arguments", () => {
  const call =
    "gb.display.drawImage(gb.display.width(), 0, new Uint16Array(gb.display.buffer.length - 5119))";
  expect(faultOf(`${call};`).at).toBe(call);
});

test("the stack is whole again after a fault, and calls give theirs back", () => {
  const game = start(`
    export function down(k: number, last: number): number {
      if (k === 0) return 1 % last;
      return down(k - 1, last);
    }
    function early(k: number): void { if (k & 1) return; }
    export function loop(): void { for (let i = 0; i < 1000; i++) early(down(1, 2) + i); }`);
  for (let round = 0; round < 5; round++) {
    expect(catchFault(() => game.exports.down(150, 0)).reason).toContain("zero");
  }
  expect(game.run(3).exports.down(150, 2)).toBe(1);
});

test("each frame has its own allowance of steps", () => {
  const game = start(`export function loop(): void {
    for (let i = 0; i < 2000000; i++) gb.buttons.pressed(BUTTON_A);
  } import { BUTTON_A } from "gamebuino-ts";`);
  expect(game.run(4).frame).toBe(4);
});

test("code that the game never reaches still has its indexes checked", () => {
  const { exports } = start(`const a = [1];
    export const strict = (i: number) => a[i];
    export const lenient = (i: number) => a[i] ?? 7;`);
  expect(catchFault(() => exports.strict(1)).at).toBe("a[i]");
  expect(exports.lenient(1)).toBe(7);
});
