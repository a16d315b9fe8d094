import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { compile, formatDiagnostic } from "../../../codegen/index.ts";
import { randomButtons, runOn } from "../../../emulator/backends/index.ts";
import { inputsOf } from "../../support/run-inputs.ts";
import { needs } from "../../support/tools.ts";
import { temporaryFolder } from "../../support/workspace.ts";
import { asGame, asOneGame, casesIn, logsByCase } from "./cases.ts";
import { runPlain } from "./plain.ts";

// No case has an expected value: plain JavaScript says what it means.

function compiled(files: Record<string, string>) {
  const entry = join(temporaryFolder(files), "main.ts");
  const { game, diagnostics } = compile(entry);
  expect(diagnostics.map(formatDiagnostic).join("\n")).toBe("");
  return { entry, game };
}

async function run(on, game, inputs) {
  const { log, frames, failure, warnings } = await runOn(on, game, inputs);
  expect(failure?.message).toBeUndefined();
  expect(warnings).toBe("");
  return { log, hashes: frames.map(({ hash }) => hash) };
}

describe("JavaScript, the emulator and C++ log the same", () => {
  test.for(casesIn("language/cases"))("%s", async ([, cases], context) => {
    const { entry, game } = compiled(asOneGame(cases));
    const inputs = inputsOf(1);
    const expected = logsByCase(cases, runPlain(entry, inputs).log);
    expect(cases.filter(({ name }) => !expected[name]).map(({ name }) => name)).toEqual([]);
    expect(logsByCase(cases, (await run("emulator", game, inputs)).log)).toEqual(expected);
    needs(context, "g++", "arm-none-eabi-g++");
    for (const on of ["host", "arm"])
      expect(logsByCase(cases, (await run(on, game, inputs)).log), on).toEqual(expected);
  });
});

describe("a small game plays the same in JavaScript, the emulator and C++", () => {
  const games = casesIn("language/games").flatMap(([, cases]) => cases);
  test.for(games)("$name", async ({ files }, context) => {
    const { entry, game } = compiled(files);
    const inputs = inputsOf(0, { buttons: randomButtons(600, 1) });
    const expected = runPlain(entry, inputs);
    expect(new Set(expected.hashes).size).toBeGreaterThan(50);
    expect(await run("emulator", game, inputs)).toEqual(expected);
    needs(context, "g++");
    expect(await run("host", game, inputs)).toEqual(expected);
  });
});

// esbuild, which the plain run uses, leaves such a member undefined.
test("an enum counts on from a named constant, as tsc does", async () => {
  const main = "const BASE = 10;\nenum Id { A = BASE, B }\nconsole.log(Id.B);";
  const { game } = compiled(asGame({ files: { "main.ts": main } }));
  expect((await run("emulator", game, inputsOf(1))).log).toBe("11\n");
});

test.for([
  ["const rows = [[1], undefined];\nconsole.log(rows.flat().length);", "element 1 is undefined"],
  ["console.log([1, null].filter((n): n is number => true).length);", "element 1 is null"],
  ['let at = 2;\nconsole.log("ab"[at]);', "index 2"],
  [
    "enum K { A, B }\nconst T = { [K.A]: 1, [K.B]: 2 };\nlet k = K.B;\nk++;\nconsole.log(T[k]);",
    "undefined",
  ],
  ["function f(list: number[] | null) { return list!.includes(1); }\nf(null);", "null"],
  ["function f(list: number[] | null) { for (const [i] of list!.entries()); }\nf(null);", "null"],
  ["let x = 0;\nconst rows = [[1], []];\n[, [x]] = rows;", "index 0"],
])("%s faults", async ([main, reason]) => {
  const { game } = compiled(asGame({ files: { "main.ts": main } }));
  expect((await runOn("emulator", game, inputsOf(1))).failure?.message).toContain(reason);
});
