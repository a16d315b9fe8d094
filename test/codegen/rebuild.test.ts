import { writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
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
