import { centred, GRID_HEIGHT, GRID_WIDTH, gridRows, liveCells, sizeOf } from "../pattern.ts";
import type { Pattern, Point } from "../pattern.ts";
import { oneLine, type Warn } from "../pattern-error.ts";
import { formatRule, GRID_SUFFIXES, isConway } from "../rule-text.ts";
import type { FormatName } from "./format.ts";

const LINE_LENGTH = 70;

export function writeRle(pattern: Pattern): string {
  const { rule, edges, name, author, comments = [] } = pattern;
  // With no edges to name the grid, only a box of the grid's size holds a position.
  const asWholeGrid = pattern.position !== undefined && !edges;
  const rows = asWholeGrid ? gridRows(pattern) : pattern.cells;
  const [x, y]: Point = asWholeGrid ? [0, 0] : (pattern.position ?? centred(rows));
  const [width, height] = sizeOf(rows);
  const isPlaced = (edges || asWholeGrid) && height > 0;
  return asText([
    isPlaced && `#CXRLE Pos=${x - GRID_WIDTH / 2},${y - GRID_HEIGHT / 2}`,
    name && `#N ${oneLine(name)}`,
    author && `#O ${oneLine(author)}`,
    ...commentLines("#C ", comments),
    `x = ${width}, y = ${height}, rule = ${formatRule(rule)}${edges ? GRID_SUFFIXES[edges] : ""}`,
    ...fill(runsOf(rows), "", LINE_LENGTH),
  ]);
}

function runsOf(rows: string[]): string[] {
  const body = rows
    .map((row) => row.replace(/\.+$/, ""))
    .join("$")
    .replace(/\$+$/, "");
  const symbols = body.replaceAll(".", "b").replaceAll("O", "o");
  const runs = [...symbols.matchAll(/(.)\1*/g)].map(([run]) =>
    run.length > 1 ? run.length + run[0] : run,
  );
  return [...runs, "!"];
}

/** Other programs read only the cells of plaintext, so a rule or edges in it earn a warning. */
export function writePlaintext(pattern: Pattern, warn: Warn): string {
  const { rule, edges, cells, name, author, comments = [] } = pattern;
  const world = formatRule(rule) + (edges ? GRID_SUFFIXES[edges] : "");
  const statesWorld = edges !== undefined || !isConway(rule);
  if (statesWorld) {
    warn(
      `Plaintext has no rule, so ${world} went into a comment that other programs ignore. RLE keeps it.`,
    );
  }
  if (pattern.position) warn("Plaintext does not keep the position on the grid. RLE does.");
  return asText([
    name && `!Name: ${oneLine(name)}`,
    author && `!Author: ${oneLine(author)}`,
    statesWorld && `!Rule: ${world}`,
    // A remark that happens to start like a field must not be read back as one.
    ...commentLines("!", comments).map((line) =>
      line.replace(/^!(?=(name|author|rule)\s*[:=])/i, "!- "),
    ),
    ...(cells.length > 0 ? cells : ["."]),
  ]);
}

export function writeJson(
  { rule, name, edges, position, cells }: Pattern,
  format?: FormatName,
): string {
  const population = liveCells(cells).length;
  const fields = { format, rule: formatRule(rule), name, edges, position, population, cells };
  return `${JSON.stringify(fields, null, 2)}\n`;
}

export function writeBoard(pattern: Pattern): string {
  return asText(gridRows(pattern));
}

function commentLines(marker: string, comments: string[]): string[] {
  const room = LINE_LENGTH - marker.length;
  const words = new RegExp(`\\S{1,${room}}`, "gu");
  return comments
    .flatMap((comment) => fill(oneLine(comment).match(words) ?? [], " ", room))
    .map((line) => marker + line);
}

function fill(pieces: string[], separator: string, length: number): string[] {
  const lines: string[] = [];
  for (const piece of pieces) {
    const longer = lines.at(-1)?.concat(separator, piece);
    if (longer !== undefined && longer.length <= length) lines[lines.length - 1] = longer;
    else lines.push(piece);
  }
  return lines;
}

function asText(lines: (string | false | undefined)[]): string {
  return `${lines.filter(Boolean).join("\n")}\n`;
}
