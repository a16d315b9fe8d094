import { GRID_HEIGHT, GRID_WIDTH } from "../pattern.ts";
import { PatternError, quoted, shortened, syntaxError, type Warn } from "../pattern-error.ts";
import { CellCollector, type Shape } from "./cell-collector.ts";
import { SEVERAL_PATTERNS, type Line } from "./format.ts";
import { startsHeader, type RleParts } from "./rle-header.ts";

const LONGEST_RUN = 2 ** 31 - 1;
const COPY_AGAIN = "Copy it again, down to the final !.";

/** `marked` says that the letters are LifeHistory's. */
export function readBody({ body, height = 0 }: RleParts, marked: boolean, warn: Warn): Shape {
  const collector = new CellCollector();
  const meanings = new Map<string, boolean>();
  let [x, y] = [0, 0];
  const ended = forEachRun(body, (count, symbol, line) => {
    if (symbol === "$") {
      x = 0;
      y += count;
      return;
    }
    if (!meanings.has(symbol)) meanings.set(symbol, isAlive(symbol, marked, line, warn));
    if (meanings.get(symbol)) collector.add(x, y, count);
    x += count;
  });
  if (!ended && meanings.size === 0) {
    throw new PatternError(
      "empty",
      `The pattern is empty: no cells follow its header. ${COPY_AGAIN}`,
    );
  }
  if (!ended && y + 1 < height) {
    warn(`The pattern may be cut off: it has ${y + 1} of ${height} rows and no final !.`);
  }
  if (body.some(startsHeader)) warn(SEVERAL_PATTERNS);
  return collector.shape();
}

function isAlive(symbol: string, marked: boolean, line: Line, warn: Warn): boolean {
  if (".bB".includes(symbol)) return false;
  if ((marked ? "oOACE" : "oOAxyz").includes(symbol)) return true;
  if (marked && "DF".includes(symbol)) {
    if (symbol === "F")
      warn(
        "LifeHistory's boundary cells (F) were read as dead cells: they no longer block births.",
      );
    return false;
  }
  if (!marked && /[a-z]/i.test(symbol)) {
    warn(`Line ${line.number} has letters other than b and o. They were read as live cells.`);
    return true;
  }
  const code = symbol.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0");
  const shown = /[!-~]/.test(symbol) ? quoted(symbol) : `the character U+${code}`;
  throw syntaxError(line, `${shown} has no meaning in RLE. Use counts, b, o, $ and a final !.`);
}

/** Tells whether the final `!` was there. A count may be broken by blanks and line ends. */
function forEachRun(
  body: Line[],
  visit: (count: number, symbol: string, line: Line) => void,
): boolean {
  // Double brackets hold commands for LifeViewer.
  const lines = body.filter(({ text }) => text !== "" && !/^(#|\[\[)/.test(text));
  let digits = "";
  for (const line of lines) {
    for (const symbol of line.text.replace(/\s+/g, "")) {
      if (symbol === "!") return true;
      if (symbol >= "0" && symbol <= "9") digits += symbol;
      else {
        visit(digits ? runCount(digits, line) : 1, symbol, line);
        digits = "";
      }
    }
  }
  if (!digits) return false;
  throw syntaxError(
    lines.at(-1)!,
    `the text stops after the count ${shortened(digits, 40)}. ${COPY_AGAIN}`,
  );
}

function runCount(digits: string, line: Line): number {
  const count = Number(digits);
  if (count >= 1 && count <= LONGEST_RUN) return count;
  const fault = count === 0 ? "is zero" : "is too large";
  throw new PatternError(
    "run-count",
    `The run count ${shortened(digits, 40)} on line ${line.number} ${fault}. Correct it: the grid is ${GRID_WIDTH}x${GRID_HEIGHT}.`,
  );
}
