import { readFileSync, statSync } from "node:fs";
import { basename, extname } from "node:path";
import { assetTooLarge, badAsset, missingAsset } from "../diagnostics/assets.ts";
import type { Problem } from "../diagnostics/catalog.ts";
import { displayPath } from "../diagnostics/diagnostic.ts";
import { AssetTooLarge, BadAsset, requireRoom, type Conversion } from "./conversion.ts";
import { convertJson } from "./json.ts";
import { flashOf, moduleText } from "./module-text.ts";
import { OTHER_FORMAT_REMEDIES } from "./other-formats.ts";
import { convertPng } from "./png.ts";
import { convertTiled } from "./tiled.ts";
import { convertWav } from "./wav.ts";

const CONVERTERS: Record<string, (file: Buffer, name: string) => Conversion> = {
  ".png": convertPng,
  ".json": convertJson,
  ".tmj": convertTiled,
  ".wav": convertWav,
};
const MAX_FILE_MEGABYTES = 16;

export interface AssetModule extends Conversion {
  /** TypeScript whose default export is the asset. */
  source: string;
  /** Of flash. */
  bytes: number;
  /** The compiler chooses how data is laid out, so its size is an estimate. */
  isEstimate: boolean;
}

const extensionOf = (path: string): string => extname(path).toLowerCase();

export const isConvertible = (path: string): boolean => extensionOf(path) in CONVERTERS;

/** Also true for the formats that `convertFile` refuses with a remedy. */
export const isAsset = (path: string): boolean =>
  isConvertible(path) || OTHER_FORMAT_REMEDIES.has(extensionOf(path));

const converted = new Map<string, { file: Buffer; names: string; module: AssetModule }>();

/** An asset's module, which also exports those of its keys that are in `names`. */
export function convertFile(path: string, names: string[] = []): AssetModule | Problem {
  const shown = displayPath(path);
  const extension = extensionOf(path);
  const remedy = OTHER_FORMAT_REMEDIES.get(extension);
  if (remedy)
    return badAsset(shown, "a game imports only .png, .wav, .tmj and .json files", remedy);
  try {
    const file = read(path);
    const last = converted.get(path);
    if (last?.names === names.join() && last.file.equals(file)) return last.module;
    const conversion = CONVERTERS[extension](file, basename(path));
    const { value, summary } = conversion;
    const bytes = flashOf(value);
    requireRoom(bytes, "Make it smaller.");
    const source = moduleText(basename(path), conversion, names);
    const module = { value, source, summary, bytes, isEstimate: !ArrayBuffer.isView(value) };
    converted.set(path, { file, names: names.join(), module });
    return module;
  } catch (error) {
    if (error instanceof BadAsset) return badAsset(shown, error.message, error.remedy);
    if (error instanceof AssetTooLarge) return assetTooLarge(shown, error.bytes, error.remedy);
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (!syscall) throw error;
    return missingAsset(shown, code === "EACCES" ? "permission is denied" : "it does not exist");
  }
}

function read(path: string): Buffer {
  const stats = statSync(path);
  if (!stats.isFile()) throw new BadAsset("it is not a file", "Correct the path.");
  if (stats.size === 0) throw new BadAsset("it is empty", "Save it again.");
  if (stats.size > MAX_FILE_MEGABYTES * 1e6)
    throw new BadAsset(`it is over ${MAX_FILE_MEGABYTES} MB`, "Make it smaller.");
  return readFileSync(path);
}
