import { writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test, vi } from "vitest";
import { Diagnostics } from "../../codegen/diagnostics/diagnostic.ts";
import { compile } from "../../codegen/index.ts";
import { checkSources } from "../../codegen/source/check.ts";
import { temporaryFolder } from "../support/workspace.ts";

test("a rebuild finds the type errors that an edit causes in other files", () => {
  const folder = temporaryFolder({
    "main.ts": `import { score } from "./score";
      export function loop(): void { const points: number = score(); console.log(points); }`,
  });
  const errorsWith = (source: string) => {
    writeFileSync(join(folder, "score.ts"), `export function score()${source}`);
    return compile(join(folder, "main.ts"))
      .diagnostics.filter(({ code }) => code.startsWith("TS"))
      .map(({ location }) => location!.file.replace(/.*\//, ""));
  };
  expect(errorsWith(": number { return 1; }")).toEqual([]);
  expect(errorsWith(": number { return true; }")).toEqual(["score.ts"]);
  expect(errorsWith(": number { return 2; }")).toEqual([]);
  expect(errorsWith(": boolean { return true; }")).toEqual(["main.ts"]);
  expect(errorsWith(": boolean { return false; }")).toEqual(["main.ts"]);
  expect(errorsWith(" { return 1; }")).toEqual([]);
  expect(errorsWith(" { return true; }")).toEqual(["main.ts"]);
});

test("a rebuild sees an edit through a file that only passes a type on", () => {
  const folder = temporaryFolder({
    "main.ts": `import { made } from "./middle";
      export function loop(): void { const points: number = made.points; console.log(points); }`,
    "middle.ts": `import { Score } from "./score"; export const made = new Score();`,
  });
  const codesWith = (value: string) => {
    const source = `export class Score { points; constructor() { this.points = ${value}; } }`;
    writeFileSync(join(folder, "score.ts"), source);
    return compile(join(folder, "main.ts")).diagnostics.map(({ code }) => code);
  };
  expect(codesWith("1")).toEqual([]);
  expect(codesWith("true")).toContain("TS2322");
});

test("a rebuild follows an import to a file that has appeared, and keeps the other trees", () => {
  const folder = temporaryFolder({
    "main.ts": `import { n } from "./a"; export function loop(): void { console.log(n + 1); }`,
    "a/index.ts": "export const n = 1;",
  });
  const build = () => {
    const found = new Diagnostics();
    const { entry } = checkSources(join(folder, "main.ts"), found).sources;
    return { entry, codes: found.inSourceOrder().map(({ code }) => code) };
  };
  const first = build();
  writeFileSync(join(folder, "a.ts"), "export const n = true;");
  const second = build();
  expect([first.codes, second.codes]).toEqual([[], ["TS2365"]]);
  expect(second.entry === first.entry).toBe(true);
});

test("a file that is imported only to be extended is run", () => {
  const folder = temporaryFolder({
    "main.ts": `import { Base } from "./base"; import { Shape } from "./shape";
      export class Derived extends Base implements Shape {}`,
    "base.ts": "export class Base {}",
    "shape.ts": "export class Shape {}",
  });
  const { sources } = checkSources(join(folder, "main.ts"), new Diagnostics());
  const run = sources.files.filter((file) => !sources.isTypesOnly(file));
  expect(run.map(({ fileName }) => basename(fileName))).toEqual(["base.ts", "main.ts"]);
});

test("a rebuild gives the bytes that a first build does", async () => {
  const main = `import { gb } from "gamebuino-ts";
    import { Ball, SIZE, STEPS, speedOf } from "./parts";
    const balls = [new Ball()], WIDE = STEPS.map((step) => step * SIZE);
    export function loop(): void {
      for (const ball of balls) gb.display.drawPixel((ball.x += speedOf(ball)), WIDE[1]);
    }`;
  let parts = `import type { u8 } from "gamebuino-ts";
    export const SIZE = 4;
    function stepAt(i: number): number { return i * 2; }
    export const STEPS = Array.from({ length: 3 }, (_, i) => stepAt(i));
    export class Ball { x: u8 = 0; }
    export function speedOf(ball: Ball): number { return 1; }`;
  const folder = temporaryFolder({ "main.ts": main, "parts.ts": parts });
  const outputOf = (build) => {
    const { game } = build(join(folder, "main.ts"));
    return JSON.stringify([game.sketch, game.script()]);
  };
  const outputs = [outputOf(compile)];
  // The first three leave main.ts's lowering as it is, and change what must be made of it.
  for (const [before, after] of [
    ["i * 2", "i * 3"],
    ["return 1;", "STEPS[1] = ball.x; return 1;"],
    ["return 1;", "return STEPS[1] / 2;"],
    ["x: u8", "x: number"],
  ]) {
    writeFileSync(join(folder, "parts.ts"), (parts = parts.replace(before, after)));
    outputs.push(outputOf(compile));
    vi.resetModules();
    const fresh = await import("../../codegen/index.ts");
    expect(outputs.at(-1), after).toBe(outputOf(fresh.compile));
  }
  expect(new Set(outputs).size).toBe(5);
});
