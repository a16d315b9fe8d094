import { fitted, type Fitting } from "../fit.ts";
import type { Pattern } from "../pattern.ts";
import { oneLine, shortened, type Warn } from "../pattern-error.ts";
import { CONWAY, type Laws } from "../rule-text.ts";
import { apgcode } from "./apgcode.ts";
import { decode } from "./decode.ts";
import { ABSORBING_NOTE, SEVERAL_PATTERNS, type FormatName, type Line } from "./format.ts";
import { json } from "./json.ts";
import { life105, life106 } from "./life-1.ts";
import { requireSmallFile } from "./limits.ts";
import { macrocell } from "./macrocell.ts";
import { mcell } from "./mcell.ts";
import { isWebPage, refuseOtherFiles, whyUnreadable } from "./not-patterns.ts";
import { dblife, plaintext } from "./plaintext.ts";
import { rle, rleWithoutHeader } from "./rle.ts";
import { ruleInProse } from "./rule-in-prose.ts";
import { firstPattern } from "./several.ts";
import { codeBlocks, splitLines } from "./unwrap.ts";

export interface Reading {
  format: FormatName;
  pattern: Pattern;
  warnings: string[];
}

/** Each of these overrides what the file says. */
export type Overrides = Fitting & Partial<Pick<Laws, "rule" | "edges">>;

/** Those with a sure mark come first. */
const FORMATS = [
  json,
  macrocell,
  mcell,
  rle,
  life105,
  life106,
  dblife,
  rleWithoutHeader,
  plaintext,
  apgcode,
];

const LONGEST_NAME = 200;

/** Reads a file's bytes or pasted text in any format. Throws a `PatternError` if it cannot. */
export function readPattern(input: Uint8Array | string, overrides: Overrides = {}): Reading {
  requireSmallFile(input.length);
  const text = typeof input === "string" ? input : decode(input);
  refuseOtherFiles(text);
  const lines = splitLines(text);
  const blocks = json.recognises(lines) ? [] : codeBlocks(lines).filter(formatOf);
  const whole = blocks[0] ?? lines;
  const source = firstPattern(whole);
  const format = formatOf(source);
  if (!format || (blocks.length === 0 && isWebPage(text))) throw whyUnreadable(text, lines);

  const warnings = new Set<string>();
  const warn: Warn = (message) => warnings.add(message);
  const read = tidied(format.read(source, warn));
  const { rule = read.rule, edges = read.edges } = overrides;
  const pattern = fitted({ ...read, rule, edges }, overrides, warn);
  if (rule === CONWAY) warnOfRuleInProse(blocks.length > 0 ? lines : source, warn);
  if (blocks.length > 1 || source !== whole) warn(SEVERAL_PATTERNS);
  return { format: format.name, pattern, warnings: [...warnings] };
}

function formatOf(lines: Line[]): (typeof FORMATS)[number] | undefined {
  return FORMATS.find((format) => format.recognises(lines));
}

/** A post may give the rule in its prose, and the cells without one. */
function warnOfRuleInProse(lines: Line[], warn: Warn): void {
  const mention = ruleInProse(lines);
  if (!mention) return;
  warn(
    `The pattern has no rule, so it got B3/S23, but its text mentions ${mention}. If that is meant, put it in an RLE header or give --rule.`,
  );
}

function tidied(pattern: Pattern): Pattern {
  const label = (text = ""): string | undefined => shortened(text, LONGEST_NAME) || undefined;
  const comments = pattern.comments?.map(oneLine).filter(Boolean);
  return {
    ...pattern,
    name: label(pattern.name),
    author: label(pattern.author),
    comments: comments?.filter((comment) => comment !== ABSORBING_NOTE),
    edges:
      pattern.edges === "walls" && comments?.includes(ABSORBING_NOTE) ? "absorbing" : pattern.edges,
  };
}
