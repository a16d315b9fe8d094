import { PatternError, quoted, syntaxError, type Warn } from "../pattern-error.ts";
import { CellCollector, type Shape } from "./cell-collector.ts";
import { SEVERAL_PATTERNS, type Line } from "./format.ts";
import type { RleParts } from "./rle-header.ts";
import { COPY_AGAIN, forEachRun } from "./rle-runs.ts";
import { holdsPattern } from "./several.ts";

/** In LifeHistory and LifeSuper, this state keeps cells from being born beside it. */
const BOUNDARY_STATE = 6;
const STATES_A_PREFIX = 24;

/** `markings` is the number of states that the letters stand for, if there are more than two. */
export function readBody(parts: RleParts, markings: number | undefined, warn: Warn): Shape {
  // Double brackets hold commands for LifeViewer.
  const lines = parts.body.filter(({ text }) => text !== "" && !/^(#|\[\[)/.test(text));
  const [runs, prose] = splitAtProse(lines, markings !== undefined);
  const collector = new CellCollector();
  const meanings = new Map<string, boolean>();
  let [x, y, widest] = [0, 0, parts.width ?? 0];
  const after = forEachRun(runs, markings ? "p" : "", (count, symbol, line) => {
    if (symbol === "$") {
      [x, y] = [0, y + count];
      return;
    }
    if (!meanings.has(symbol)) meanings.set(symbol, isAlive(symbol, markings, line, warn));
    if (meanings.get(symbol)) collector.add(x, y, count);
    x += count;
    widest = Math.max(widest, x);
  });
  if (holdsPattern(parts.above)) {
    warn(`The text holds several patterns. Only that on line ${runs[0]?.number} was read.`);
  }
  if (holdsPattern(after ?? prose)) warn(SEVERAL_PATTERNS);
  if (after) return collector.shape();

  if (meanings.size === 0 && prose.length > 0) throw meaningless(prose[0].text, prose[0]);
  if (meanings.size === 0) {
    throw new PatternError(
      "empty",
      `The pattern is empty: no cells follow its header. ${COPY_AGAIN}`,
    );
  }
  if (prose.length > 0) {
    warn(`Line ${prose[0].number} has prose before any final !, so the pattern ends there.`);
  }
  const { height = 0 } = parts;
  if (y + 1 < height) {
    warn(`The pattern may be cut off: it has ${y + 1} of ${height} rows and no final !.`);
  } else if (x < widest && (x > 0 || y < height)) {
    warn(`The pattern may be cut off: its last row has ${x} of ${widest} cells and no final !.`);
  }
  return collector.shape();
}

/** Where the final `!` is missing, the words that follow must not become cells. */
function splitAtProse(lines: Line[], hasMarkings: boolean): [runs: Line[], prose: Line[]] {
  const isWord = (word: string): boolean =>
    /^[-(:]*\p{L}{2}[^\d$]*$/u.test(word) &&
    (/[ac-nq-w\P{ASCII}]|^B[ob]{2}/u.test(word) ||
      (!hasMarkings && /^(?=.*[^ABO\W])[A-Z]{4,}\W*$/.test(word)));
  for (const [index, line] of lines.entries()) {
    const [text] = line.text.split("!", 1);
    const word = [...text.slice(0, 1000).matchAll(/\S+/g)].find(([each]) => isWord(each));
    // The body itself may be one odd word.
    if (word && (index > 0 || word[0] !== text)) {
      // In "I like it", the words before the first sure one are prose too.
      const start = /\$|\d[bo]/.test(text.slice(0, word.index)) ? word.index : 0;
      return [
        [...lines.slice(0, index), { ...line, text: text.slice(0, start) }],
        [{ ...line, text: line.text.slice(start) }, ...lines.slice(index + 1)],
      ];
    }
    if (text !== line.text) break;
  }
  return [lines, []];
}

function isAlive(symbol: string, markings: number | undefined, line: Line, warn: Warn): boolean {
  if (".bB".includes(symbol)) return false;
  if (markings === undefined) {
    if (!/[a-z]/i.test(symbol)) throw meaningless(symbol, line);
    if (!"oOAxyz".includes(symbol))
      warn(`Line ${line.number} has letters other than b and o. They were read as live cells.`);
    return true;
  }
  if (symbol === "o" || symbol === "O") return true;
  const letter = symbol.charCodeAt(symbol.length - 1) - "@".charCodeAt(0);
  const state = letter + (symbol.length > 1 ? STATES_A_PREFIX : 0);
  if (!/^p?[A-X]$/.test(symbol) || state >= markings) throw meaningless(symbol, line);
  if (state === BOUNDARY_STATE)
    warn("The rule's boundary cells (F) were read as dead cells: they no longer block births.");
  return state % 2 === 1;
}

function meaningless(text: string, line: Line): PatternError {
  const code = text.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0");
  const shown = /[!-~]/.test(text) ? quoted(text) : `the character U+${code}`;
  return syntaxError(line, `${shown} has no meaning in RLE. Use counts, b, o, $ and a final !.`);
}
