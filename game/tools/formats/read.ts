import { fitsAt, type Pattern } from "../pattern.ts";
import { oneLine, shortened, type Warn } from "../pattern-error.ts";
import { CONWAY } from "../rule-text.ts";
import { apgcode } from "./apgcode.ts";
import { decode } from "./decode.ts";
import { SEVERAL_PATTERNS, type FormatName, type Line } from "./format.ts";
import { json } from "./json.ts";
import { life105, life106 } from "./life-1.ts";
import { requireSmallFile } from "./limits.ts";
import { macrocell } from "./macrocell.ts";
import { isWebPage, refuseOtherFiles, whyUnreadable } from "./not-patterns.ts";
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
const OTHER_RULE = /\b(?!b3\/?s23\b)b[0-8]{1,9}\/?s[0-8]{0,9}\b|\bHighLife\b/i;

/** Reads a file's bytes or pasted text in any format. Throws a `PatternError` if it cannot. */
export function readPattern(input: Uint8Array | string): Reading {
  requireSmallFile(input.length);
  const text = typeof input === "string" ? input : decode(input);
  refuseOtherFiles(text);
  const lines = splitLines(text);
  const blocks = json.recognises(lines) ? [] : codeBlocks(lines).filter(formatOf);
  const source = blocks[0] ?? lines;
  const format = formatOf(source);
  if (!format || (blocks.length === 0 && isWebPage(text))) throw whyUnreadable(text, lines);

  const warnings = new Set<string>();
  const warn: Warn = (message) => warnings.add(message);
  const pattern = tidied(format.read(source, warn), warn);
  // Readers give this very object only when the file states no rule.
  if (pattern.rule === CONWAY) warnOfRuleInProse(lines, warn);
  if (blocks.length > 1) warn(SEVERAL_PATTERNS);
  return { format: format.name, pattern, warnings: [...warnings] };
}

function formatOf(lines: Line[]): (typeof FORMATS)[number] | undefined {
  return FORMATS.find((format) => format.recognises(lines));
}

/** A post may give the rule in its prose, and the cells without one. */
function warnOfRuleInProse(lines: Line[], warn: Warn): void {
  const mention = lines.map(({ text }) => OTHER_RULE.exec(text)?.[0]).find(Boolean);
  if (!mention) return;
  warn(
    `The pattern has no rule, so it got B3/S23, but its text mentions ${mention}. If that is meant, put it in an RLE header.`,
  );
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
