import { spellsRule } from "../rule-text.ts";
import { isComment, type Line } from "./format.ts";

/** An RLE file taken apart. */
export interface RleParts {
  /** All that stands before the first run. */
  above: Line[];
  width?: number;
  height?: number;
  rule?: string;
  body: Line[];
}

const HEADER = /^(?:[xy]\s*=\s*-?\d+[\s,;]*[xy]\s*=|rule\s*=)/i;
const HEADER_WITHIN = /x\s*=\s*\d+[\s,;]*y\s*=\s*\d+/i;
const FIELD = /^[\s,;]*([a-z]{1,20})\s*=\s*/i;
const BODY_WORD = /^[\d.$boxyzA-FO]*(?:!|$)/;
const MOST_FIELDS = 10;
const MOST_RULE_WORDS = 6;

export function startsHeader({ text }: Line): boolean {
  return HEADER.test(text);
}

/** Finds the header at the start of a line or, failing that, where a web page joined lines. */
export function splitAtHeader(lines: Line[]): RleParts | undefined {
  const index = lines.findIndex(startsHeader);
  if (index >= 0) return readHeader(lines.slice(0, index), lines.slice(index));
  const allComments = lines.every((line) => line.text === "" || isComment(line));
  const joined = lines.findIndex(
    (line) =>
      HEADER_WITHIN.test(line.text) &&
      (isComment(line) ? allComments && line.text.includes("!", 1) : true),
  );
  if (joined < 0) return undefined;
  const { text, number } = lines[joined];
  const start = text.search(HEADER_WITHIN);
  const comments = text.slice(0, start).split(/ (?=#[A-Za-z])/, 100);
  const parts = readHeader(
    [...lines.slice(0, joined), ...comments.map((text) => ({ text: text.trim(), number }))],
    [{ text: text.slice(start), number }, ...lines.slice(joined + 1)],
  );
  // Otherwise it was a sentence that mentions a place.
  const next = parts.body.find((line) => line.text !== "");
  return parts.rule || (next && BODY_WORD.test(next.text)) ? parts : undefined;
}

function readHeader(above: Line[], lines: Line[]): RleParts {
  const parts: RleParts = { above, body: lines.map((line) => ({ ...line })) };
  for (let count = 0; count < MOST_FIELDS; count++) {
    const line = parts.body.find(({ text }) => text !== "");
    const field = line && FIELD.exec(line.text);
    if (!line || !field) break;
    const key = field[1].toLowerCase();
    const rest = line.text.slice(field[0].length);
    const value = key.startsWith("rule") ? ruleAtStart(rest) : /^-?\d*/.exec(rest)![0];
    if (key === "x") parts.width = Number(value);
    if (key === "y") parts.height = Number(value);
    if (key.startsWith("rule")) parts.rule = value.replace(/^["']|["']$/g, "") || undefined;
    line.text = rest.slice(value.length).replace(/^[\s,;]+/, "");
  }
  const firstRuns = parts.body.findIndex(({ text }) => text !== "" && !text.startsWith("#"));
  return { ...parts, above: [...above, ...parts.body.slice(0, Math.max(0, firstRuns))] };
}

/** A rule may hold commas and blanks, and the body or another field may follow it. */
function ruleAtStart(line: string): string {
  const text = line.slice(0, 1000);
  const ends = [...text.matchAll(/[,;](?=\s*(?:[a-z]+\s*=|$))|\s+|$/gi)].map(({ index }) => index);
  const candidates = ends.slice(0, MOST_RULE_WORDS).filter((end) => {
    const rest = text.slice(end).replace(/^[\s,;]+/, "");
    return FIELD.test(rest) || BODY_WORD.test(rest.split(/\s/)[0]);
  });
  const end = candidates.findLast((end) => spellsRule(text.slice(0, end))) ?? candidates[0];
  return text.slice(0, end);
}

const ROW_END = /[boA]\d*\$/i;
const ONLY_RUNS = /^(?:[\d\s$bo]+|[\d\s$BO]+|[\d\s$.A]+)(?:!|$)/;

/** Prose is made of letters and digits too, so without a header only the usual ones count. */
function holdsRuns(line: Line): boolean {
  const { text } = line;
  if (isComment(line)) return false;
  return ROW_END.test(text) || (ONLY_RUNS.test(text) && /^[^!]*[boA$]/i.test(text));
}

/** Finds a body that was pasted without its header. */
export function splitAtBody(lines: Line[]): RleParts | undefined {
  const index = lines.findIndex(holdsRuns);
  if (index < 0) return undefined;
  const { text, number } = lines[index];
  const body = [{ text: withoutLeadingProse(text), number }, ...lines.slice(index + 1)];
  // A row such as OOO is plaintext as well, so it takes a mark that only RLE has.
  const mark = /^[.O]+$/i.test(text) ? ROW_END : /[$!]|\d[bo]/i;
  const isRle = body.some((line) => holdsRuns(line) && mark.test(line.text));
  return isRle ? { above: lines.slice(0, index), body } : undefined;
}

function withoutLeadingProse(text: string): string {
  const words = [...text.slice(0, 1000).matchAll(/\S+/g)];
  const first = words.find(
    ([word]) => word.includes("$") || (ONLY_RUNS.test(word) && word !== "A"),
  );
  return text.slice(first?.index);
}
