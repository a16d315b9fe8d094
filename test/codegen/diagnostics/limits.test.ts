import { describe, expect, test } from "vitest";
import { temporaryFolder } from "../../support/workspace.ts";
import { timed, times } from "./timing.ts";

const game = (body, top = "") => `${top}\nlet n = 1;\nexport function loop(): void { ${body} }`;

const compiled = (main, others = {}) => timed(temporaryFolder({ "main.ts": main, ...others }));

const NESTED = {
  "a sum": (depth) => game(`n = ${times(depth, () => "n", " + ")};`),
  "a condition": (depth) => game(`if (${times(depth, (i) => `n++ > ${i}`, " && ")}) n = 0;`),
  "else if": (depth) => game(times(depth, (i) => `if (n === ${i}) n += 2;`, " else ")),
  conditionals: (depth) => game(`n = ${times(depth, (i) => `n === ${i} ? n++ : `)}0;`),
  parentheses: (depth) => game(`n = ${"(".repeat(depth)}n${")".repeat(depth)};`),
  calls: (depth) =>
    game(`n = ${"f(".repeat(depth)}1${")".repeat(depth)};`, "const f = (a: number) => a + n++;"),
  blocks: (depth) => game(`${"{".repeat(depth)} n++; ${"}".repeat(depth)}`),
};

describe.for(Object.entries(NESTED))("%s", ([, source]) => {
  test("compiles just inside the limit on nesting", () => {
    expect(compiled(source(285)).codes).toEqual([]);
  });

  test.for([301, 20_000])("is refused quickly at a depth of %i", (depth) => {
    const { codes, seconds } = compiled(source(depth));
    expect(codes).toEqual(["GB105"]);
    expect(seconds).toBeLessThan(3);
  });
});

test("a chain that no nesting shows is refused, and the next game still compiles", () => {
  expect(compiled(game(`n = Math.min(${times(20_000, () => "n", ",")});`)).codes).toEqual([
    "GB105",
  ]);
  expect(compiled(game("n++;")).codes).toEqual([]);
});

test("a file past the limit on size is refused, and so are many that pass it together", () => {
  const comment = (bytes) => `//${"-".repeat(bytes)}\n`;
  expect(compiled(game("", comment(999_000))).codes).toEqual([]);
  expect(compiled(game("", comment(1_000_000))).codes).toEqual(["GB104"]);
  const others = Object.fromEntries([0, 1, 2, 3, 4].map((i) => [`${i}.ts`, comment(900_000)]));
  const imports = times(5, (i) => `import "./${i}.ts";`);
  expect(compiled(game("", imports), others).codes).toEqual(["GB104"]);
});

// Followed path by path, each of these would take 2^40 steps.
describe("what is shared is worked out once", () => {
  const doubled = times(40, (i) => `const c${i + 1} = c${i} & c${i};`);
  test.for([
    [
      "constants",
      `import { RED } from "gamebuino-ts"; const c0 = RED | 1; ${doubled} console.log(c40);`,
      [],
    ],
    ["a length", `const G = { w: 1 }, c0 = G.w; ${doubled} const a = new Uint8Array(c40);`, []],
    [
      "a size",
      `class C0 {} ${times(40, (i) => `class C${i + 1} { a = new C${i}(); b = new C${i}(); }`)} const all = new C40();`,
      ["GB507"],
    ],
  ])("%s", ([, top, codes]) => {
    expect(compiled(game("", top)).codes).toEqual(codes);
  });
});
