import { buildSync } from "esbuild";
import { frameHash, HeadlessConsole, Machine } from "../../../emulator/console/index.ts";
import * as facade from "../../../emulator/facade/index.ts";
import type { RunInputs } from "../../../emulator/inputs.ts";

/** Runs a game as plain JavaScript. Nothing of the compiler takes part. */
export function runPlain(entry: string, inputs: RunInputs) {
  const { outputFiles } = buildSync({
    entryPoints: [entry],
    bundle: true,
    write: false,
    format: "cjs",
    target: "es2022",
    external: ["gamebuino-ts"],
    logLevel: "silent",
  });
  const load = new Function("module", "require", "console", `"use strict";${outputFiles[0].text}`);
  const game = () => {
    const module = { exports: {} };
    load(module, () => facade, facade.console);
    return module.exports;
  };
  const machine = new Machine({ ...inputs, name: "Game" });
  const running = new HeadlessConsole(game as never, machine);
  let log = machine.log;
  const hashes = [...inputs.buttons].map((buttons) => {
    running.step(buttons);
    log += machine.log;
    return frameHash(running.framebuffer);
  });
  return { log, hashes };
}
