import { join } from "node:path";
import { expect, test } from "vitest";
import { formatDiagnostic, compile } from "../../codegen/index.ts";
import { runOn } from "../../emulator/backends/index.ts";
import { compileFiles } from "../support/compile-files.ts";
import { inputsOf } from "../support/run-inputs.ts";
import { needs } from "../support/tools.ts";
import { temporaryFolder } from "../support/workspace.ts";
import { asGame, asOneGame, casesIn, logsByCase } from "./language/cases.ts";
import { runPlain } from "./language/plain.ts";

function gameOf(main: string) {
  const { game, diagnostics } = compileFiles(asGame({ files: { "main.ts": main } }));
  expect(diagnostics.map(formatDiagnostic)).toEqual([]);
  return game;
}

// Each case makes its constant with a function `make`, which the sketch has only if it runs there.
const [[, cases]] = casesIn("constants");

test.for(cases)("$name is worked out when $expected.0", ({ files, expected: [when] }) => {
  const { sketch, poolBytes } = gameOf(files["main.ts"]);
  expect(/\bmake_?\(/.test(sketch.ino)).toBe(when === "starting");
  if (when === "compiling") expect(poolBytes).toBeUndefined();
});

test("every case logs what JavaScript does", async (context) => {
  const entry = join(temporaryFolder(asOneGame(cases)), "main.ts");
  const { game } = compile(entry);
  const expected = logsByCase(cases, runPlain(entry, inputsOf(1)).log);
  expect(Object.values(expected).filter(Boolean)).toHaveLength(cases.length);
  expect(logsByCase(cases, (await runOn("emulator", game, inputsOf(1))).log)).toEqual(expected);
  needs(context, "g++");
  expect(logsByCase(cases, (await runOn("host", game, inputsOf(1))).log)).toEqual(expected);
});

test("a sine table takes no RAM and no code", () => {
  const { sketch, staticRam } = gameOf(`import { gb } from "gamebuino-ts";
    const SINES = Int16Array.from({ length: 256 }, (_, i) => Math.round(Math.sin(i * Math.PI / 128) * 256));
export function loop(): void { console.log(SINES[gb.frameCount & 255]); }`);
  expect(staticRam.bytes).toBe(0);
  expect(sketch.ino).toMatch(/const int16_t SINES\[256\] = \{\s*0, 6, 13, 19,/);
  expect(JSON.stringify(sketch)).not.toContain("Double");
});

test.for([
  ["const make = (n: number) => n * n;\nconst BIG = make(70000);", "4900000000"],
  ["const make = (n: number) => [1, 2][n];\nconst THIRD = make(2);", "index 2"],
  ["const make = (n: number) => 7 % n;\nconst REST = make(0);", "zero"],
  ['import type { u8 } from "gamebuino-ts";\nconst ROW: u8[] = [1, 2].map((n) => n * 200);', "400"],
])("%s still faults", async ([main, reason]) => {
  expect((await runOn("emulator", gameOf(main), inputsOf(1))).failure?.message).toContain(reason);
});

test("an initialiser that never ends is left to the game", () => {
  const { sketch } = gameOf("function make(): number { for (;;); }\nconst NEVER = make();");
  expect(sketch.ino).toMatch(/\bmake_?\(/);
});
