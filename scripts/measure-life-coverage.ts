// The share of Life that scripted and random play reach, and the lines that they miss:
// npx tsx scripts/measure-life-coverage.ts
import { Session } from "node:inspector/promises";
import { runInThisContext } from "node:vm";
import { buildSync } from "esbuild";
import { packagePath } from "../common/package-root.ts";
import { randomButtons } from "../emulator/backends/index.ts";
import { TestConsole } from "../emulator/console/test-console.ts";
import * as facade from "../emulator/facade/index.ts";
import type { PowerOnInputs } from "../emulator/facade/machine.ts";
import type { GameExports } from "../common/game.ts";
import { buttonsOf } from "../test/game/support/script.ts";
import { TOUR } from "../test/game/support/tour.ts";

const RANDOM_FRAMES = 100_000;
const FILE = "life-bundle.js";

// A bundle has a statement a line, no types, and a comment where each file begins.
const [bundle] = buildSync({
  absWorkingDir: packagePath(),
  entryPoints: ["game/main.ts"],
  bundle: true,
  format: "iife",
  globalName: "life",
  external: ["gamebuino-ts"],
  tsconfigRaw: {},
  write: false,
}).outputFiles;
const source = `(require) => {\n${bundle.text}\nreturn life;\n}`;

const inspector = new Session();
inspector.connect();
await inspector.post("Profiler.enable");
await inspector.post("Profiler.startPreciseCoverage", { callCount: true, detailed: true });
const start = runInThisContext(source, FILE) as (require: () => object) => GameExports;

function play(buttons: Iterable<number>, inputs: PowerOnInputs): void {
  const life = new TestConsole(() => start(() => facade), { name: "GameOfLife", ...inputs });
  for (const mask of buttons) life.step(mask);
}

/** For each character of the source, whether it has run since the last call. */
async function takeCoverage(): Promise<Uint8Array> {
  const { result } = await inspector.post("Profiler.takePreciseCoverage");
  const ran = new Uint8Array(source.length);
  // Outer ranges come before those within them.
  for (const { ranges } of result.find(({ url }) => url === FILE)!.functions) {
    for (const { count, startOffset, endOffset } of ranges)
      ran.fill(Math.sign(count), startOffset, endOffset);
  }
  return ran;
}

/** A line counts only if all of it has run, so `a ? b : c` needs both ways. */
function linesOf(ran: Uint8Array): { file: string; text: string; covered: boolean }[] {
  let file = "";
  return [...source.matchAll(/\S.*/g)].flatMap(({ 0: text, index }) => {
    file = /^\/\/ (game\/\S+)$/.exec(text)?.[1] ?? file;
    const isTable = file.endsWith(".generated.ts");
    if (!file || isTable || !/;$|[^=]\{$/.test(text) || /^[}\]]+\)?;$/.test(text)) return [];
    return [{ file, text, covered: !ran.subarray(index, index + text.length).includes(0) }];
  });
}

function report(label: string, lines: { covered: boolean }[]): void {
  const covered = lines.filter((line) => line.covered).length;
  const percent = ((100 * covered) / lines.length).toFixed(1);
  console.log(`${label}: ${covered} of ${lines.length} lines, ${percent}%`);
}

for (const stop of TOUR) {
  for (const language of ["en", "fr"] as const)
    play(buttonsOf(stop.script), { seed: 42, language, ...stop.start });
}
const scripted = await takeCoverage();
play(randomButtons(RANDOM_FRAMES, 1), { seed: 1 });
const random = await takeCoverage();
const both = linesOf(scripted.map((ran, i) => ran | random[i]));

// Only the desktop emulator's mouse and clipboard lead there, and no button does.
const onConsole = both.filter(({ file }) => !file.startsWith("game/desktop/"));
for (const { file, text } of onConsole.filter(({ covered }) => !covered))
  console.log(`${file}: ${text}`);
report("Scripted play", linesOf(scripted));
report("Random buttons", linesOf(random));
report("Both", both);
report("Both, without game/desktop", onConsole);
