import { existsSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { decodeText } from "./text.ts";
import { Refusal } from "./user-error.ts";

const SMALLEST_POOL = 64;

export interface Manifest {
  root: string;
  /** Its `gamebuino` object. */
  settings: Record<string, unknown>;
  entry: string;
}

/** The nearest package.json around a file that has settings for a game. */
export function manifestAround(path: string): Manifest | undefined {
  const root = dirname(path);
  const file = join(root, "package.json");
  const settings = existsSync(file) && JSON.parse(decodeText(readFileSync(file))).gamebuino;
  if (settings) return { root, settings, entry: resolve(root, settings.entry ?? "main.ts") };
  return root === path ? undefined : manifestAround(root);
}

/** The bytes that `gamebuino.pool` gives the pool of the game with this entry. */
export function poolSetting(entry: string): number | undefined {
  const manifest = manifestAround(entry);
  const bytes = manifest?.entry === entry ? manifest.settings.pool : undefined;
  if (bytes === undefined) return undefined;
  if (typeof bytes === "number" && Number.isInteger(bytes) && bytes >= SMALLEST_POOL) return bytes;
  throw new Refusal(
    `${join(manifest!.root, "package.json")}: "gamebuino.pool" is wrong. Give a whole number of bytes, ${SMALLEST_POOL} or more, such as 4096.`,
  );
}
