import { GRID_HEIGHT, GRID_WIDTH, type Pattern } from "../pattern.ts";
import { quoted, syntaxError, type Warn } from "../pattern-error.ts";
import { CONWAY, parseRule, type World } from "../rule-text.ts";
import { shapeOfRows } from "./cell-collector.ts";
import { credits, isComment, tagged, type Format, type Line } from "./format.ts";

const ROW = /^[.Oo*]*$/;
const RULE_NOTE = /^rule\s*[:=]\s*/i;

export const plaintext: Format = {
  name: "cells",
  recognises(lines) {
    const rows = rowLines(lines).filter(({ text }) => text !== "");
    const hasComments = lines.some(({ text }) => /^!\s*name\s*:/i.test(text));
    const good = rows.filter(({ text }) => ROW.test(text)).length;
    return rows.length > 0 && (hasComments || good * 2 >= rows.length);
  },
  read: readPlaintext,
};

export function requireRow(line: Line): string {
  if (ROW.test(line.text)) return line.text;
  throw syntaxError(
    line,
    `${quoted(line.text)} is not a row of cells. Use . for dead, and O or * for alive.`,
  );
}

/** The lines from the first row on. A title may stand above it. */
function rowLines(lines: Line[]): Line[] {
  // A row drawn with # must be refused, not lost as a comment.
  const kept = lines.filter((line) => !isComment(line) || /^[#.]{2,}$/.test(line.text));
  const isTitle = ({ text }: Line): boolean =>
    !/^[.O*]{2}/.test(text) && /[a-np-wyz].*[a-z]|^\d|^[-=]{3}/i.test(text.slice(0, 200));
  const first = kept.findIndex((line) => line.text !== "" && !isTitle(line));
  return first < 0 ? [] : kept.slice(first);
}

function readPlaintext(lines: Line[], warn: Warn): Pattern {
  const notes = tagged(lines, /^!|^#[CD]/);
  const ruleText = notes.find((note) => RULE_NOTE.test(note))?.replace(RULE_NOTE, "");
  const { rule, edges }: World = ruleText ? parseRule(ruleText, warn) : { rule: CONWAY };
  const drawing = rowLines(lines);
  const rows = drawing.map(requireRow);
  const indents = new Set(drawing.filter(({ text }) => text !== "").map(({ indent }) => indent));
  if (indents.size > 1 && !rows.some((row) => row.includes("."))) {
    warn("Blanks before a row were ignored. If they are dead cells, write them as dots.");
  }
  const { cells, corner } = shapeOfRows(rows);
  const isWholeGrid =
    rows.findLastIndex(Boolean) === GRID_HEIGHT - 1 &&
    rows.slice(0, GRID_HEIGHT).every((row) => row.length === GRID_WIDTH);
  const { name, ...rest } = credits(notes.filter((note) => !RULE_NOTE.test(note)));
  return {
    rule,
    cells,
    name: name ?? tagged(lines, /^#N/)[0],
    ...rest,
    edges,
    position: isWholeGrid ? corner : undefined,
  };
}
