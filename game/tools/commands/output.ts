import { extname } from "node:path";
import { Option } from "commander";
import { UsageError } from "../../../common/user-error.ts";
import { writeAtomically } from "../../../common/write-atomically.ts";
import type { FormatName } from "../formats/format.ts";
import { writeBoard, writeJson, writePlaintext, writeRle } from "../formats/write.ts";
import type { Pattern } from "../pattern.ts";
import { oneLine } from "../pattern-error.ts";
import { apgcodeOf } from "../study/apgcode.ts";

export const TEXT_FORMATS = ["rle", "cells", "json", "board", "apgcode"] as const;
export type TextFormat = (typeof TEXT_FORMATS)[number];

export interface OutputOptions<Format> {
  to?: Format;
  out?: string;
}

export function warn(message: string): void {
  console.error(`gblife: warning: ${message}`);
}

export const toOption = (formats: readonly string[]): Option =>
  new Option("--to <format>", `default: the ending of --out, else ${formats[0]}`).choices(formats);

export const outOption = (): Option =>
  new Option("--out <file>", "write this file instead of standard output");

/** The first of the formats is the default. */
export function chosenFormat<Format extends string>(
  { to, out = "" }: OutputOptions<Format>,
  formats: readonly Format[],
): Format {
  const ending = extname(out).slice(1).toLowerCase();
  if (ending === "sav") {
    throw new UsageError("--out would replace a save. To store a board in one, use `gblife put`.");
  }
  const format = to ?? formats.find((each) => each === ending);
  if (format || ["", "txt"].includes(ending)) return format ?? formats[0];
  throw new UsageError(
    `This command writes no .${oneLine(ending)} file. End --out in ${formats.map((each) => `.${each}`).join(", ")}, or choose with --to.`,
  );
}

export function patternText(pattern: Pattern, format: TextFormat, source?: FormatName): string {
  if (format === "json") return writeJson(pattern, source);
  if (format === "apgcode") return `${apgcodeOf(pattern)}\n`;
  if (format === "cells") return writePlaintext(pattern, warn);
  return format === "board" ? writeBoard(pattern) : writeRle(pattern);
}

export function deliver(result: string | Uint8Array, out?: string): void {
  if (out !== undefined && out !== "-") return writeAtomically(out, result);
  if (typeof result !== "string" && process.stdout.isTTY) {
    throw new UsageError(
      "A terminal cannot show a picture. Add --out FILE, or redirect the output.",
    );
  }
  process.stdout.write(result);
}
