// gamebuino-ts/testing: a console for a game's own tests.
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { compile, formatDiagnostic } from "../codegen/index.ts";
import { poolSetting } from "../common/manifest.ts";
import { gameFromScript } from "./checks/load.ts";
import { TestConsole } from "./console/test-console.ts";
import { FIRST_FRAMEBUFFER, Machine } from "./facade/machine.ts";
import type { PowerOnInputs } from "./facade/machine.ts";
import { runGeneratorFor } from "./run-generator.ts";
import type { GameExports } from "../common/game.ts";

export { SaveFile } from "./console/save-file.ts";
export type { TestConsole } from "./console/test-console.ts";
export { Fault } from "../common/fault.ts";
export { parseRecording } from "./recording/index.ts";

/** A compiled game's exports, and those of each of its files by path from the entry's folder. */
export type Loaded<Exports> = GameExports &
  Exports & { modules: Record<string, Record<string, unknown>> };

/**
 * Compiles a game once, and returns a function that powers on a fresh console with it, fault checks
 * included. The project's generator runs first. Throws the diagnostics if the game is refused.
 */
export function compileGame<Exports = object>(
  entry: string | URL,
): (inputs?: PowerOnInputs) => TestConsole<Loaded<Exports>> {
  const path = entry instanceof URL ? fileURLToPath(entry) : resolve(entry);
  runGeneratorFor(path);
  const { game, diagnostics } = compile(path, { poolBytes: poolSetting(path) });
  if (!game) throw new Error(diagnostics.map(formatDiagnostic).join("\n\n"));
  const start = gameFromScript(game.script()) as () => Loaded<Exports>;
  return (inputs) => new TestConsole(start, inputs);
}

/** Compiles a game and powers on a console with it. */
export function loadGame<Exports = object>(
  entry: string | URL,
  inputs?: PowerOnInputs,
): TestConsole<Loaded<Exports>> {
  return compileGame<Exports>(entry)(inputs);
}

/**
 * Powers on a console with a game that the test has imported, so that coverage and breakpoints
 * work. Only the facade's faults are checked, the game's variables keep their values from any
 * earlier test, and all such consoles share one framebuffer.
 */
export function startImported<Exports extends GameExports>(
  game: Exports,
  inputs?: PowerOnInputs,
): TestConsole<Exports> {
  return new TestConsole(() => game, new Machine(inputs, FIRST_FRAMEBUFFER));
}
