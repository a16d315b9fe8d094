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
const FIELD = /^[\s,;]*([a-z][\w-]{0,30}(?=\s*=)|rule(?=\s*:))\s*[=:]\s*/i;
const BODY_WORD = /^[\d.$boxyzA-X]*(?:!|$)/;
const MOST_FIELDS = 30;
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
    const isRule = /^rule(s|string)?$/.test(key);
    const isSide = key === "x" || key === "y";
    const value = isSide ? /^-?\d*/.exec(rest)![0] : (isRule ? ruleAtStart : valueAtStart)(rest);
    if (key === "x") parts.width = Number(value);
    if (key === "y") parts.height = Number(value);
    if (isRule) parts.rule = value.replace(/^["']|["']$/g, "") || undefined;
    line.text = rest.slice(value.length).replace(/^[\s,;]+/, "");
  }
  const firstRuns = parts.body.findIndex(({ text }) => text !== "" && !text.startsWith("#"));
  return { ...parts, above: [...above, ...parts.body.slice(0, Math.max(0, firstRuns))] };
}

/** A rule may hold commas and blanks, and the body or another field may follow it. */
function ruleAtStart(line: string): string {
  const text = line.slice(0, 1000);
  const ends = [...text.matchAll(/[,;](?=\s*(?:[a-z][\w-]*\s*=|$))|\s+|$/gi)].map(
    ({ index }) => index,
  );
  const candidates = ends.slice(0, MOST_RULE_WORDS).filter((end) => {
    const rest = text.slice(end).replace(/^[\s,;]+/, "");
    return FIELD.test(rest) || BODY_WORD.test(rest.split(/\s/)[0]);
  });
  const end = candidates.findLast((end) => spellsRule(text.slice(0, end))) ?? candidates[0];
  return text.slice(0, end);
}

/** Other programs add fields such as `color = (255, 0, 0)` or `name = my ship`. */
function valueAtStart(line: string): string {
  const text = line.slice(0, 1000);
  const enclosed = /^(?:\([^)]*\)|\[[^\]]*\]|"[^"]*"|'[^']*')/.exec(text);
  if (enclosed) return enclosed[0];
  const end = ` ${text}`.search(/[\s,;](?:[a-z][\w-]{0,30}\s*=|[\d.boA]*\$|[\d.boA]+!)/i);
  return end < 0 ? text : text.slice(0, end);
}
