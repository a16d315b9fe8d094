import { fitsAt, type Pattern } from "../pattern.ts";
import { oneLine, PatternError, quoted, shortened, type Warn } from "../pattern-error.ts";
import { apgcode } from "./apgcode.ts";
import { decode } from "./decode.ts";
import { isComment, type FormatName, type Line } from "./format.ts";
import { json } from "./json.ts";
import { life105, life106 } from "./life-1.ts";
import { requireSmallFile } from "./limits.ts";
import { macrocell } from "./macrocell.ts";
import { plaintext } from "./plaintext.ts";
import { rle, rleWithoutHeader } from "./rle.ts";
import { codeBlocks, splitLines } from "./unwrap.ts";

export interface Reading {
  format: FormatName;
  pattern: Pattern;
  warnings: string[];
}

/** Those with a sure mark come first. */
const FORMATS = [json, macrocell, rle, life105, life106, rleWithoutHeader, plaintext, apgcode];

const LONGEST_NAME = 200;

/** Reads a file's bytes or pasted text in any format. Throws a `PatternError` if it cannot. */
export function readPattern(input: Uint8Array | string): Reading {
  requireSmallFile(input.length);
  const text = typeof input === "string" ? input : decode(input);
  const lines = splitLines(text);
  const blocks = json.recognises(lines) ? [] : codeBlocks(lines).filter(formatOf);
  const source = blocks[0] ?? lines;
  const format = formatOf(source);
  if (!format || (blocks.length === 0 && isWebPage(text))) throw whyUnreadable(text, lines);

  const warnings = new Set<string>();
  const warn: Warn = (message) => warnings.add(message);
  const pattern = tidied(format.read(source, warn), warn);
  if (blocks.length > 1) warn("The text holds several patterns. Only the first was read.");
  return { format: format.name, pattern, warnings: [...warnings] };
}

function formatOf(lines: Line[]): (typeof FORMATS)[number] | undefined {
  return FORMATS.find((format) => format.recognises(lines));
}

function isWebPage(text: string): boolean {
  return /^\s*<(!doctype|html|head|body|\?xml)/i.test(text);
}

function tidied(pattern: Pattern, warn: Warn): Pattern {
  const { cells, position } = pattern;
  const label = (text = ""): string | undefined => shortened(text, LONGEST_NAME) || undefined;
  const isPlaced = position !== undefined && cells.length > 0;
  const fits = isPlaced && fitsAt(cells, position);
  if (isPlaced && !fits) {
    warn(
      `At its position (${position.join(", ")}) the pattern would leave the grid, so it goes in the middle.`,
    );
  }
  return {
    ...pattern,
    name: label(pattern.name),
    author: label(pattern.author),
    comments: pattern.comments?.map(oneLine).filter(Boolean),
    position: fits ? position : undefined,
  };
}

function whyUnreadable(text: string, lines: Line[]): PatternError {
  const notPattern = (rest: string): PatternError =>
    new PatternError("not-a-pattern", `This is not a pattern ${rest}`);
  const formats = "Use RLE, plaintext, Life 1.05 or 1.06, Macrocell or an apgcode.";
  const filled = lines.filter((line) => line.text !== "");
  if (filled.length === 0) return new PatternError("empty", `The file is empty. ${formats}`);
  if (isWebPage(text))
    return notPattern("but a web page. Download the raw file, or copy the pattern's text.");
  if (text.startsWith("PK\x03\x04")) return notPattern("but a zip archive. Unpack it first.");
  if (text.startsWith("{\\rtf")) return notPattern("but rich text. Save it as plain text.");
  if (text.startsWith("#MCell"))
    return notPattern("in a known format but an MCell file. Save it as RLE in Golly.");
  if (text.includes("\0")) return notPattern(`but binary data. ${formats}`);
  if (filled.every(isComment))
    return new PatternError("empty", `The file is empty but for comments. ${formats}`);
  return notPattern(`in a known format: it starts with ${quoted(filled[0].text)}. ${formats}`);
}
