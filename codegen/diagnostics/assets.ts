// The problems of imported files and of music. docs/diagnostics.md lists them.
import { bytes, type Problem } from "./catalog.ts";

/** All the flash that the console has for a game's tables. */
export const MAX_ASSET_BYTES = 180_000;

const problem = (code: number, message: string, remedy: string): Problem => ({
  code: `GB${code}`,
  message,
  remedy,
});

export const missingAsset = (file: string, why: string): Problem =>
  problem(
    801,
    `Cannot read ${file}: ${why}.`,
    "Correct the path, which starts from the importing file's folder, or create the file.",
  );

export const badAsset = (file: string, why: string, remedy: string): Problem =>
  problem(802, `Cannot import ${file}: ${why}.`, remedy);

export const assetTooLarge = (file: string, used: number, remedy: string): Problem =>
  problem(
    803,
    `${file} needs at least ${bytes(used)} bytes of flash, and the console has room for ${bytes(MAX_ASSET_BYTES)}.`,
    remedy,
  );

export const assetsTooLarge = (used: number): Problem =>
  assetTooLarge(
    "With the files imported before it, this one",
    used,
    "Shrink or remove the largest. A second of sound takes 44,100 bytes.",
  );

export const badNotes = (why: string, remedy: string): Problem =>
  problem(804, `Cannot play this music: ${why}.`, remedy);

export const musicNotConstant = (): Problem =>
  problem(
    805,
    "Music becomes a pattern when compiling, so its notes and options must be known then.",
    "Call `music` with literals, or with constants that this file declares. Templates and `+` can join them, and a constant of options ends in `as const`.",
  );
