import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { CompiledGame } from "../../codegen/index.ts";
import { writeAtomically } from "../../common/write-atomically.ts";
import { FQBN } from "./board.ts";

/**
 * Tells a generated sketch from an edited one, on any clone. It has a file of its own so that a
 * change of the game changes only its own lines of the sketch.
 */
export const CHECKSUM_FILE = "sketch.sha256";

/** How a folder's sketch relates to the text that the game compiles to now. */
export type SketchState = "missing" | "current" | "stale" | "edited" | "foreign";

export function sketchPath(folder: string): string {
  return join(folder, `${basename(folder)}.ino`);
}

/** Undoes what git and editors do to a text without anyone meaning to. */
export function decodeSketch(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes).replace(/\r+\n|\r/g, "\n");
}

export function readIfPresent(path: string): string | undefined {
  return existsSync(path) ? decodeSketch(readFileSync(path)) : undefined;
}

export function readSketch(folder: string): string | undefined {
  return readIfPresent(sketchPath(folder));
}

function checksum(sketch: string): string {
  return createHash("sha256").update(sketch).digest("hex");
}

export function sketchState(folder: string, sketch: string): SketchState {
  const onDisk = readSketch(folder);
  if (!onDisk?.trim()) return "missing";
  if (onDisk === sketch) return "current";
  const recorded = readIfPresent(join(folder, CHECKSUM_FILE));
  if (recorded === undefined) return "foreign";
  // A merge conflict leaves both sides' checksums in the file, and either will do.
  return recorded.includes(checksum(onDisk)) ? "stale" : "edited";
}

/** The static RAM that a checksum file notes, if that file belongs to this very sketch. */
export function recordedRam(record: string | undefined, sketch: string): number | undefined {
  const match = new RegExp(`^# Static RAM: (\\d+) bytes\\s+${checksum(sketch)}`, "m").exec(
    record ?? "",
  );
  return match ? Number(match[1]) : undefined;
}

export type Sketch = Pick<CompiledGame, "sketch" | "staticRam">;

/** Leaves alone what is right already, so that arduino-cli's cache and the user's settings hold. */
export function writeSketchFolder(folder: string, { sketch, staticRam }: Sketch): void {
  const ino = sketchPath(folder);
  const record = `# Static RAM: ${staticRam.bytes} bytes\n${checksum(sketch)}  ${basename(ino)}\n`;
  const files = [
    [ino, sketch],
    [join(folder, CHECKSUM_FILE), record],
  ];
  for (const [path, text] of files) if (readIfPresent(path) !== text) writeAtomically(path, text);
  const settings = join(folder, "sketch.yaml");
  if (!existsSync(settings)) writeAtomically(settings, `default_fqbn: ${FQBN}\n`);
}

/** Arduino joins every .ino of a folder into one program. */
export function otherSketches(folder: string): string[] {
  const own = basename(sketchPath(folder));
  return readdirSync(folder).filter((name) => /^[^.].*\.ino$/.test(name) && name !== own);
}
