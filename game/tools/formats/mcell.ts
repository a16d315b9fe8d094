import type { Pattern } from "../pattern.ts";
import { PatternError, quoted, syntaxError, type Warn } from "../pattern-error.ts";
import { parseRule } from "../rule-text.ts";
import { worldOfSize } from "../world.ts";
import { CellCollector } from "./cell-collector.ts";
import { credits, isContent, tagged, type Format, type Line } from "./format.ts";
import { forEachRun } from "./rle-runs.ts";

const CELLS = /^#L(\s|$)/;

export const mcell: Format = {
  name: "mcell",
  recognises: (lines) => lines.some(({ text }) => /^#MCell|^#L\s+[\d.$A-X]+$/.test(text)),
  read: readMcell,
};

function readMcell(lines: Line[], warn: Warn): Pattern {
  const field = (name: string): string => tagged(lines, new RegExp(`^#${name}\\b`)).join("");
  const [game, ruleText] = [field("GAME"), field("RULE")];
  if (!/^(Life|Generations|)$/i.test(game)) {
    throw new PatternError(
      "rule",
      `The rule ${quoted(ruleText)} is of MCell's family ${quoted(game)}. The game runs only its family "Life".`,
    );
  }
  // Every file has a board. Its walls are usually too far off to matter, but a torus is meant.
  const [width, height] = field("BOARD").split("x").map(Number);
  const wraps = field("WRAP") === "1";
  const hasGrid = height > 0 && (wraps || worldOfSize(width, height) !== undefined);
  const suffix = hasGrid ? `:${wraps ? "T" : "P"}${width},${height}` : "";
  const { rule, world, edges } = parseRule((ruleText || "Life") + suffix, warn);
  return { rule, cells: readCells(lines), ...credits(tagged(lines, /^#D\b/)), world, edges };
}

/** Under a two-state rule, the letters are the ages of live cells: B is alive here. */
function readCells(lines: Line[]): string[] {
  const stray = lines.find((line) => isContent(line) && /^[\d.$A-X]+$/.test(line.text));
  if (stray) throw syntaxError(stray, "a line of cells must start with #L. Save the file again.");
  const runs = lines
    .filter(({ text }) => CELLS.test(text))
    .map((line) => ({ ...line, text: line.text.slice(2) }));
  if (runs.length === 0)
    throw new PatternError("empty", "The pattern is empty: it has no #L line. Save it again.");
  const collector = new CellCollector();
  let [x, y] = [0, 0];
  forEachRun(runs, "abcdefghij", (count, symbol, line) => {
    if (/[A-X]$/.test(symbol)) collector.add(x, y, count);
    else if (symbol !== "." && symbol !== "$") {
      throw syntaxError(
        line,
        `${quoted(symbol)} has no meaning in an MCell file. Use counts, ., A to X and $.`,
      );
    }
    [x, y] = symbol === "$" ? [0, y + count] : [x + count, y];
  });
  return collector.shape().cells;
}
