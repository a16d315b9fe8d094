import { GRID_HEIGHT, GRID_WIDTH, type Pattern, type Point } from "../pattern.ts";
import { PatternError, quoted, shortened, syntaxError, type Warn } from "../pattern-error.ts";
import { CONWAY, parseRule, type World } from "../rule-text.ts";
import { CellCollector, type Shape } from "./cell-collector.ts";
import { tagged, type Format, type Line } from "./format.ts";
import { splitAtBody, splitAtHeader, startsHeader, type RleParts } from "./rle-header.ts";

const LONGEST_RUN = 2 ** 31 - 1;

function rleFormat(split: (lines: Line[]) => RleParts | undefined): Format {
  return {
    name: "rle",
    recognises: (lines) => split(lines) !== undefined,
    read: (lines, warn) => readRle(split(lines)!, warn),
  };
}

export const rle = rleFormat(splitAtHeader);
export const rleWithoutHeader = rleFormat(splitAtBody);

function readRle(parts: RleParts, warn: Warn): Pattern {
  const { above } = parts;
  const ruleText =
    parts.rule ?? tagged(above, /^#r\s+(?![-\d]+\s+[-\d]+$)|^#R\s+(?=\S*[/a-z])/i)[0];
  const world: World = ruleText ? parseRule(ruleText, warn) : { rule: CONWAY };
  const { cells, corner } = readBody(parts, world.marked ?? false, warn);
  const origin = originOnGrid(parts, world);
  return {
    rule: world.rule,
    cells,
    name: tagged(above, /^#N/)[0],
    author: tagged(above, /^#O/)[0],
    comments: tagged(above, /^#(?!CXRLE)[CcD]/),
    edges: world.edges,
    position: origin && [origin[0] + corner[0], origin[1] + corner[1]],
  };
}

/** Where Golly puts the body's first cell. On an open plane, a place means nothing here. */
function originOnGrid({ above, width = 0, height = 0 }: RleParts, world: World): Point | undefined {
  if (!world.edges) return width === GRID_WIDTH && height === GRID_HEIGHT ? [0, 0] : undefined;
  const stated = /Pos\s*=\s*(-?\d+)\s*,\s*(-?\d+)/i.exec(tagged(above, /^#CXRLE/i).join(" "));
  if (stated) return [GRID_WIDTH / 2 + Number(stated[1]), GRID_HEIGHT / 2 + Number(stated[2])];
  if (width <= 0 || height <= 0 || width > GRID_WIDTH || height > GRID_HEIGHT) return [0, 0];
  return [GRID_WIDTH / 2 - (width >> 1), GRID_HEIGHT / 2 - (height >> 1)];
}

function readBody({ body, height = 0 }: RleParts, marked: boolean, warn: Warn): Shape {
  const collector = new CellCollector();
  const seen = new Map<string, Line>();
  let [x, y] = [0, 0];
  let ended = false;
  for (const { count, symbol, line } of runs(body)) {
    if (!seen.has(symbol)) seen.set(symbol, line);
    if (symbol === "!") ended = true;
    else if (symbol === "$") [x, y] = [0, y + count];
    else {
      if (isAlive(symbol, marked, line)) collector.add(x, y, count);
      x += count;
    }
  }
  if (seen.size === 0) {
    throw new PatternError(
      "empty",
      "The pattern is empty: no cells follow its header. Copy it again, down to the final !.",
    );
  }
  const shape = collector.shape();
  const odd = [...seen].find(([symbol]) => !marked && /[^$!.aboxyz]/i.test(symbol));
  if (odd)
    warn(
      `Line ${odd[1].number} has unusual letters, such as "${odd[0]}". They were read as live cells.`,
    );
  if (marked && seen.has("F"))
    warn("LifeHistory's boundary cells (F) were read as dead cells: they no longer block births.");
  if (!ended && y + 1 < height)
    warn(`The pattern may be cut off: it has ${y + 1} of ${height} rows and no final !.`);
  if (body.some(startsHeader)) warn("The text holds several patterns. Only the first was read.");
  return shape;
}

function isAlive(symbol: string, marked: boolean, line: Line): boolean {
  if (".bB".includes(symbol)) return false;
  if (marked ? "oOACE".includes(symbol) : /[a-z]/i.test(symbol)) return true;
  if (marked && "DF".includes(symbol)) return false;
  throw syntaxError(
    line,
    `${describe(symbol)} has no meaning in RLE. Use counts, b, o, $ and a final !.`,
  );
}

function describe(symbol: string): string {
  if (/[!-~]/.test(symbol)) return quoted(symbol);
  return `the character U+${symbol.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0")}`;
}

/** Up to and including the final `!`. A count may be broken by blanks and line ends. */
function* runs(body: Line[]): Generator<{ count: number; symbol: string; line: Line }> {
  let digits = "";
  let last: Line | undefined;
  for (const line of body) {
    if (/^(#|\[\[)/.test(line.text)) continue;
    for (const [token] of line.text.matchAll(/\d+|\S/gu)) {
      last = line;
      if (token[0] >= "0" && token[0] <= "9") {
        digits += token;
        continue;
      }
      yield { count: digits ? runCount(digits, line) : 1, symbol: token, line };
      if (token === "!") return;
      digits = "";
    }
  }
  if (last && digits) {
    throw syntaxError(
      last,
      `the text stops after the count ${shortened(digits, 40)}. Copy it again, down to the final !.`,
    );
  }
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
