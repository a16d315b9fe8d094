import { gridRows, liveCells, positionOf, sizeOf, worldOf, type Pattern } from "../pattern.ts";
import { oneLine, type Warn } from "../pattern-error.ts";
import { formatLaws, formatRule, isConway } from "../rule-text.ts";
import { SMALL_WORLD, toGolly } from "../world.ts";
import { ABSORBING_NOTE, type FormatName } from "./format.ts";

const LINE_LENGTH = 70;

export function writeRle(pattern: Pattern): string {
  const { rule, edges, name, author, comments = [] } = pattern;
  const world = worldOf(pattern);
  // With no edges to name the world, only a box of its size holds it and a position.
  const asWholeGrid = !edges && hasPlace(pattern);
  const rows = asWholeGrid ? gridRows(pattern) : pattern.cells;
  const [x, y] = toGolly(world, asWholeGrid ? [0, 0] : positionOf(pattern));
  const [width, height] = sizeOf(rows);
  const isPlaced = (edges || asWholeGrid) && height > 0;
  return asText([
    isPlaced && `#CXRLE Pos=${x},${y}`,
    name && `#N ${oneLine(name)}`,
    author && `#O ${oneLine(author)}`,
    edges === "absorbing" && `#C ${ABSORBING_NOTE}`,
    ...commentLines("#C ", comments),
    `x = ${width}, y = ${height}, rule = ${formatLaws(rule, world, edges)}`,
    ...fill(runsOf(rows), "", LINE_LENGTH),
  ]);
}

/** Whether its cells alone would be put elsewhere, or may be. */
function hasPlace(pattern: Pattern): boolean {
  return pattern.position !== undefined || worldOf(pattern) !== worldOf({ cells: pattern.cells });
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
  const laws = formatLaws(rule, worldOf(pattern), edges);
  const statesLaws = edges !== undefined || !isConway(rule);
  if (statesLaws) {
    warn(
      `Plaintext has no rule, so ${laws} went into a comment that other programs ignore. RLE keeps it.`,
    );
  }
  if (hasPlace(pattern)) warn("Plaintext does not keep the position on the grid. RLE does.");
  return asText([
    name && `!Name: ${oneLine(name)}`,
    author && `!Author: ${oneLine(author)}`,
    statesLaws && `!Rule: ${laws}`,
    edges === "absorbing" && `!${ABSORBING_NOTE}`,
    // A remark that happens to start like a field must not be read back as one.
    ...commentLines("!", comments).map((line) =>
      line.replace(/^!(?=(name|author|rule)\s*[:=])/i, "!- "),
    ),
    ...(cells.length > 0 ? cells : ["."]),
  ]);
}

export function writeJson(pattern: Pattern, format?: FormatName): string {
  const { name, edges, position, cells } = pattern;
  const rule = formatRule(pattern.rule);
  const world = worldOf(pattern) === SMALL_WORLD ? undefined : worldOf(pattern).name;
  const population = liveCells(cells).length;
  const fields = { format, rule, name, world, edges, position, population, cells };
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
