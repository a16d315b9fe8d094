// The absorbing edge. Walls act like the open plane until a cell would be born beyond them, which
// under Conway's rule takes three in a row on the border. At that moment the thing that they belong
// to is erased, if it is small. So a ship vanishes whole, and a block may rest against the edge.

import { isAlive, type Board, type Size } from "./board.ts";
import { LARGEST_BOX, placeBox, refit, refitCost, type Box } from "./box.ts";
import type { Rule } from "./rule.ts";
import { firstBit, stripAt } from "./strips.ts";

/**
 * The cycles that a generation may spend here, for each 2 lanes of a column. A soup that boils all
 * along the edge uses them up, and meets plain walls for the rest of that generation.
 */
export const ABSORBING_BUDGET = 36000;

const BORN_OF_ONE_OR_TWO = 0b110;

/** Strips overlap, so that each cell is once between the two beside it. */
const STRIP_ADVANCE = 30;

let budget = 0;

/** The bits of a lane's word that hold the rows above `y`. */
function rowsAbove(y: number, lane: number, size: Size): number {
  const count = (y - lane + (1 << size.laneBits) - 1) >> size.laneBits;
  return count < 32 ? ~(-1 << count) : -1;
}

function erase(box: Box, board: Board, size: Size): void {
  for (let lane = 0; lane < 1 << size.laneBits; lane++) {
    const kept = rowsAbove(box.top, lane, size) | ~rowsAbove(box.bottom + 1, lane, size);
    for (let x = box.left; x <= box.right; x++) board[(x << size.laneBits) + lane] &= kept;
  }
}

/** Grows a box from a cell until nothing is within reach of it, and erases that. */
function absorbAt(board: Board, size: Size, x: number, y: number): void {
  const box: Box = { left: 0, top: 0, right: 0, bottom: 0 };
  placeBox(box, x, y, x, y);
  let girth = 0;
  while (budget > 0) {
    budget -= refitCost(box, size);
    if (!refit(box, board, size, false)) return;
    const width = box.right - box.left + 1;
    const height = box.bottom - box.top + 1;
    if (width > LARGEST_BOX || height > LARGEST_BOX) return;
    if (width + height === girth) {
      erase(box, board, size);
      return;
    }
    girth = width + height;
  }
}

/** Which of the middle cells may cause a birth beyond the border that the three lie along. @inline */
function leaving(before: number, middle: number, after: number, eager: boolean): number {
  return eager ? middle : before & middle & after;
}

function absorbAtSide(board: Board, size: Size, x: number, eager: boolean): void {
  for (let top = -1; top < size.height; top += STRIP_ADVANCE) {
    const strip = stripAt(board, size, false, x, top);
    let rest = leaving(strip << 1, strip, strip >> 1, eager) & 0x7ffffffe;
    for (; rest !== 0 && budget > 0; rest &= rest - 1) {
      // It may have gone with the cell before it.
      const y = top + firstBit(rest);
      if (isAlive(board, x, y, size)) absorbAt(board, size, x, y);
    }
  }
}

/** @hot */
function absorbAlong(board: Board, size: Size, y: number, eager: boolean): void {
  const lanes = 1 << size.laneBits;
  const bit = 1 << (y >> size.laneBits);
  const words = size.words;
  for (let i = y & (lanes - 1); i < words; i += lanes) {
    if ((board[i] & bit) === 0) continue;
    const before = i < lanes ? 0 : board[i - lanes];
    const after = i + lanes < words ? board[i + lanes] : 0;
    if ((leaving(before, bit, after, eager) & bit) === 0) continue;
    if (budget <= 0) return;
    absorbAt(board, size, i >> size.laneBits, y);
  }
}

/** Call it before a step between walls. Returns about the cycles that it took. */
export function absorb(board: Board, rule: Rule, size: Size): number {
  const eager = (rule & BORN_OF_ONE_OR_TWO) !== 0;
  const whole = ABSORBING_BUDGET * size.laneBits;
  budget = whole;
  absorbAlong(board, size, 0, eager);
  absorbAlong(board, size, size.height - 1, eager);
  absorbAtSide(board, size, 0, eager);
  absorbAtSide(board, size, size.width - 1, eager);
  return whole - budget + 5000 * size.laneBits;
}
