import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, extname, join } from "node:path";
import type { StaticRam } from "../../codegen/index.ts";
import { SUPPORT_HEADER, type SketchFiles } from "../../common/sketch.ts";
import { decodeText } from "../../common/text.ts";
import { writeAtomically } from "../../common/write-atomically.ts";
import { FQBN } from "./board.ts";

/**
 * Tells a generated sketch from an edited one, on any clone. It has a file of its own so that a
 * change of the game changes only its own lines of the sketch. `sha256sum -c` reads it. Format 1
 * has no "Format" line and lists only the `.ino`, which then held the support code too.
 */
export const CHECKSUM_FILE = "sketch.sha256";

/** How a file of a sketch relates to the text that the game compiles to now. */
export type SketchState = "missing" | "current" | "stale" | "edited" | "foreign";

export function sketchPath(folder: string): string {
  return join(folder, `${basename(folder)}.ino`);
}

/** Undoes what git and editors do to a text without anyone meaning to. */
export function decodeSketch(bytes: Uint8Array): string {
  return decodeText(bytes).replace(/\r+\n|\r/g, "\n");
}

export function readIfPresent(path: string): string | undefined {
  return existsSync(path) ? decodeSketch(readFileSync(path)) : undefined;
}

function checksum(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}

function filesOf(folder: string, { ino, header }: SketchFiles): { path: string; text: string }[] {
  const support =
    header === undefined ? [] : [{ path: join(folder, SUPPORT_HEADER), text: header }];
  return [{ path: sketchPath(folder), text: ino }, ...support];
}

/** The state of the file that most needs attention, and its path. */
export function sketchState(
  folder: string,
  sketch: SketchFiles,
): { state: SketchState; path: string } {
  const record = readIfPresent(join(folder, CHECKSUM_FILE));
  const [ino, header] = filesOf(folder, sketch).map(({ path, text }) => ({
    path,
    state: fileState(path, text, record),
  }));
  const isAtRisk = ({ state }: typeof ino): boolean => state === "edited" || state === "foreign";
  if (!header || isAtRisk(ino)) return ino;
  return isAtRisk(header) || (ino.state === "current" && header.state !== "current") ? header : ino;
}

function fileState(path: string, text: string, record: string | undefined): SketchState {
  const onDisk = readIfPresent(path);
  if (!onDisk?.trim()) return "missing";
  if (onDisk === text) return "current";
  // A merge conflict leaves both sides' checksums in the file, and either will do.
  if (record?.includes(checksum(onDisk))) return "stale";
  // A folder may have been renamed, so any .ino stands for this one.
  return record?.includes(extname(path)) ? "edited" : "foreign";
}

/** The static RAM that a checksum file notes, if that file belongs to this very sketch. */
export function recordedRam(record: string | undefined, ino: string): number | undefined {
  const match = new RegExp(`^# Static RAM: (\\d+) bytes\\s+${checksum(ino)}`, "m").exec(
    record ?? "",
  );
  return match ? Number(match[1]) : undefined;
}

export interface Sketch {
  sketch: SketchFiles;
  staticRam: StaticRam;
}

/** Leaves alone what is right already, so that arduino-cli's cache and the user's settings hold. */
export function writeSketchFolder(folder: string, { sketch, staticRam }: Sketch): void {
  const files = filesOf(folder, sketch);
  const record = [
    "# Format: 2\n",
    `# Static RAM: ${staticRam.bytes} bytes\n`,
    ...files.map(({ path, text }) => `${checksum(text)}  ${basename(path)}\n`),
  ].join("");
  for (const { path, text } of [...files, { path: join(folder, CHECKSUM_FILE), text: record }])
    if (!isSavedAs(path, text)) writeAtomically(path, text);
  const settings = join(folder, "sketch.yaml");
  if (!existsSync(settings)) writeAtomically(settings, `default_fqbn: ${FQBN}\n`);
}

/** Arduino's tools take any line ending, but not every version takes a byte order mark. */
function isSavedAs(path: string, text: string): boolean {
  return existsSync(path) && readFileSync(path, "utf8").replaceAll("\r\n", "\n") === text;
}

/** Arduino joins every .ino of a folder into one program. */
export function otherSketches(folder: string): string[] {
  const own = basename(sketchPath(folder));
  return readdirSync(folder).filter((name) => /^[^.].*\.ino$/.test(name) && name !== own);
}
