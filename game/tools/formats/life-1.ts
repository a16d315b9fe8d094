import type { Pattern } from "../pattern.ts";
import { PatternError, quoted, syntaxError, type Warn } from "../pattern-error.ts";
import { parseRule } from "../rule-text.ts";
import { fromGolly, type Point } from "../world.ts";
import { CellCollector } from "./cell-collector.ts";
import { credits, isContent, tagged, type Format, type Line } from "./format.ts";
import { requireRow } from "./drawing.ts";

const PAIR = /^([-+]?\d+)[\s,]+([-+]?\d+)$/;
/** Xlife starts a block with #R and a place too, or with #A at the origin. */
const BLOCK = /^#P(?![a-z])|^#R(?=\s*[-+]?\d+[\s,]+[-+]?\d+$)|^#A$/;
const INCLUSION = /^#I\s+\S+(\s+-?\d+){0,5}$/;

/** Differences between coordinates up to here are exact. */
const FARTHEST = 1e15;

export const life105: Format = {
  name: "life105",
  recognises: (lines) =>
    lines.some(({ text }) => /^#Life\s*1\.05/i.test(text)) ||
    (lines.some(({ text }) => BLOCK.test(text)) &&
      /^[.*Oo]+$/.test(lines.find(isContent)?.text ?? "") &&
      !lines.some((line) => isContent(line) && line.text.includes("$"))),
  read: (lines, warn) => readLife(lines, warn, addBlocks),
};

export const life106: Format = {
  name: "life106",
  recognises(lines) {
    if (lines.some(({ text }) => /^#Life\s*1\.06/i.test(text))) return true;
    const content = lines.filter(isContent);
    return content.length > 0 && content.every(({ text }) => PAIR.test(text));
  },
  read: (lines, warn) => readLife(lines, warn, addCoordinates),
};

function readLife(
  file: Line[],
  warn: Warn,
  addCells: (lines: Line[], to: CellCollector) => void,
): Pattern {
  const isPastTitle = ({ text }: Line): boolean => /^(#|[.*]+$)/.test(text) || PAIR.test(text);
  const lines = file.slice(file.findIndex(isPastTitle));
  const inclusion = lines.find(({ text }) => INCLUSION.test(text));
  if (inclusion) {
    throw syntaxError(
      inclusion,
      `${quoted(inclusion.text)} takes in another pattern, which only Xlife can do. Save the whole as RLE.`,
    );
  }
  const ruleText = tagged(lines, /^#R(?:ule)?\s*=?/i).findLast((text) => text && !PAIR.test(text));
  const isNormal = lines.some(({ text }) => text === "#N");
  const { rule, world, edges } = parseRule(ruleText ?? (isNormal ? "Life" : undefined), warn);
  const collector = new CellCollector();
  addCells(lines, collector);
  const { cells, corner } = collector.shape();
  const position = world && fromGolly(world, corner);
  return { rule, cells, ...credits(tagged(lines, /^#[DC]/)), world, edges, position };
}

function blockCorner(line: Line): Point {
  const place = line.text.slice(2).trim();
  return place ? coordinates(place, line) : [0, 0];
}

function addBlocks(lines: Line[], collector: CellCollector): void {
  let [x, y] = [0, 0];
  for (const line of lines) {
    if (BLOCK.test(line.text)) [x, y] = blockCorner(line);
    else if (isContent(line)) collector.addRow(requireRow(line), x, y++);
  }
}

function addCoordinates(lines: Line[], collector: CellCollector): void {
  let [left, top] = [0, 0];
  for (const line of lines) {
    if (BLOCK.test(line.text)) [left, top] = blockCorner(line);
    else if (isContent(line)) {
      const [x, y] = coordinates(line.text, line);
      collector.add(left + x, top + y);
    }
  }
}

function coordinates(text: string, line: Line): Point {
  const pair = PAIR.exec(text.replaceAll("\u2212", "-"));
  if (!pair)
    throw syntaxError(
      line,
      `${quoted(line.text)} is not a place. Give two whole numbers, x and y.`,
    );
  const point: Point = [Number(pair[1]), Number(pair[2])];
  if (point.every((value) => Math.abs(value) <= FARTHEST)) return point;
  throw new PatternError(
    "too-large",
    `The place ${quoted(text)} on line ${line.number} is too large. Keep coordinates within 15 digits.`,
  );
}
