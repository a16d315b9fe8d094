import { cpSync, existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { packagePath } from "../common/package-root.ts";

export const EDITED_GAMES = { Life: "game/main.ts", Hopper: "examples/hopper/main.ts" };

const LOOP_BODY = /(?<=^export function loop\(\): void \{\n)[^]*?(?=^\})/m;

export interface EditableGame {
  entry: string;
  /** Saves the entry with a last statement in `loop` that sets the screen's first pixel. */
  markWith(color: number): void;
}

/** Copies a checkout's games into a folder, where one of them can be edited. */
export function editableCopy(folder: string, game: string, checkout = packagePath()): EditableGame {
  // Life's generator and desktop hook import from the other folders. An older checkout lacks one.
  const parts = ["game", "examples", "common", "codegen", "emulator", "package.json"];
  for (const part of parts.filter((each) => existsSync(join(checkout, each)))) {
    cpSync(join(checkout, part), join(folder, part), { recursive: true });
  }
  symlinkSync(packagePath("node_modules"), join(folder, "node_modules"), "junction");
  const entry = join(folder, game);
  const source = readFileSync(entry, "utf8");
  if (!LOOP_BODY.test(source)) throw new Error(`${game} has no loop() to edit.`);
  const marked = (color: number): string =>
    source.replace(LOOP_BODY, `$&  gb.display.buffer[0] = ${color};\n`);
  return { entry, markWith: (color) => writeFileSync(entry, marked(color)) };
}
