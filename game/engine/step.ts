// Takes a board one generation on, in place, a column at a time.

import { absorb } from "./absorb.ts";
import { carryOf, nextCells, sumOf } from "./adders.ts";
import { BOARD_WORDS, NARROW, WIDE_WORDS, type Board, type Size } from "./board.ts";
import { Edges } from "./edges.ts";
import { CONWAY, type Rule } from "./rule.ts";

const LAST_COLUMN = BOARD_WORDS - 2;
const LAST_WIDE_COLUMN = WIDE_WORDS - 4;

/**
 * Moves the last lane's bits to the first lane's rows below them.
 * @inline
 */
function fromAbove(last: number, walls: boolean): number {
  return walls ? last << 1 : (last << 1) | (last >>> 31);
}

/**
 * Moves the first lane's bits to the last lane's rows above them.
 * @inline
 */
function fromBelow(first: number, walls: boolean): number {
  return walls ? (first >>> 1) | 0 : (first >>> 1) | (first << 31);
}

/**
 * Replaces the column at word `i`, given the old state of the columns on either side.
 * @inline
 */
// prettier-ignore
function stepColumn(
  board: Board, i: number, westEven: number, westOdd: number, eastEven: number, eastOdd: number,
  rule: Rule, conway: boolean, walls: boolean,
): void {
  const even = board[i];
  const odd = board[i + 1];
  const even1 = sumOf(westEven, even, eastEven);
  const even2 = carryOf(westEven, even, eastEven);
  const odd1 = sumOf(westOdd, odd, eastOdd);
  const odd2 = carryOf(westOdd, odd, eastOdd);
  const above1 = fromAbove(odd1, walls);
  const above2 = fromAbove(odd2, walls);
  board[i] = nextCells(even1, even2, odd1, odd2, above1, above2, even, rule, conway);
  const below1 = fromBelow(even1, walls);
  const below2 = fromBelow(even2, walls);
  board[i + 1] = nextCells(odd1, odd2, even1, even2, below1, below2, odd, rule, conway);
}

/**
 * Goes from west to east. Each caller gets its own copy, cut down to its `conway` and `walls`.
 * @inline
 */
function sweep(board: Board, rule: Rule, conway: boolean, walls: boolean): void {
  const firstEven = walls ? 0 : board[0];
  const firstOdd = walls ? 0 : board[1];
  let westEven = walls ? 0 : board[LAST_COLUMN];
  let westOdd = walls ? 0 : board[LAST_COLUMN + 1];
  for (let i = 0; i < LAST_COLUMN; i += 2) {
    const even = board[i];
    const odd = board[i + 1];
    stepColumn(board, i, westEven, westOdd, board[i + 2], board[i + 3], rule, conway, walls);
    westEven = even;
    westOdd = odd;
  }
  stepColumn(board, LAST_COLUMN, westEven, westOdd, firstEven, firstOdd, rule, conway, walls);
}

/**
 * Replaces a column of four lanes, a to d. `west` holds the old column before it, and then this
 * one. The processor has too few registers for it all, and this order spills the fewest.
 * @inline
 */
// prettier-ignore
function stepWideColumn(
  column: Board, west: Board, east: Board, rule: Rule, conway: boolean, walls: boolean,
): void {
  const c1 = sumOf(west[2], column[2], east[2]);
  const c2 = carryOf(west[2], column[2], east[2]);
  west[2] = column[2];
  const a1 = sumOf(west[0], column[0], east[0]);
  const a2 = carryOf(west[0], column[0], east[0]);
  west[0] = column[0];
  const b1 = sumOf(west[1], column[1], east[1]);
  const b2 = carryOf(west[1], column[1], east[1]);
  west[1] = column[1];
  column[1] = nextCells(a1, a2, b1, b2, c1, c2, west[1], rule, conway);
  const d1 = sumOf(west[3], column[3], east[3]);
  const d2 = carryOf(west[3], column[3], east[3]);
  west[3] = column[3];
  column[2] = nextCells(c1, c2, d1, d2, b1, b2, west[2], rule, conway);
  const above1 = fromAbove(d1, walls);
  const above2 = fromAbove(d2, walls);
  column[0] = nextCells(a1, a2, b1, b2, above1, above2, west[0], rule, conway);
  const below1 = fromBelow(a1, walls);
  const below2 = fromBelow(a2, walls);
  column[3] = nextCells(c1, c2, d1, d2, below1, below2, west[3], rule, conway);
}

/**
 * `beyond` holds the column to the west of the first, then the one to the east of the last.
 * @inline
 */
function sweepWide(board: Board, beyond: Board, rule: Rule, conway: boolean, walls: boolean): void {
  for (let i = 0; i < LAST_WIDE_COLUMN; i += 4) {
    stepWideColumn(board.subarray(i), beyond, board.subarray(i + 4), rule, conway, walls);
  }
  stepWideColumn(board.subarray(LAST_WIDE_COLUMN), beyond, beyond.subarray(4), rule, conway, walls);
}

/** @hot */
function stepConwayOnTorus(board: Board): void {
  sweep(board, CONWAY, true, false);
}

/** @hot */
function stepConwayInWalls(board: Board): void {
  sweep(board, CONWAY, true, true);
}

/** @hot */
function stepAnyRule(board: Board, rule: Rule, walls: boolean): void {
  sweep(board, rule, false, walls);
}

/** @hot */
function stepWideConwayOnTorus(board: Board, beyond: Board): void {
  sweepWide(board, beyond, CONWAY, true, false);
}

/** @hot */
function stepWideConwayInWalls(board: Board, beyond: Board): void {
  sweepWide(board, beyond, CONWAY, true, true);
}

/** @hot */
function stepWideAnyRule(board: Board, beyond: Board, rule: Rule, walls: boolean): void {
  sweepWide(board, beyond, rule, false, walls);
}

function stepWide(board: Board, rule: Rule, walls: boolean): void {
  const beyond = new Int32Array(8);
  for (let lane = 0; lane < 4 && !walls; lane++) {
    beyond[lane] = board[LAST_WIDE_COLUMN + lane];
    beyond[4 + lane] = board[lane];
  }
  if (rule !== CONWAY) stepWideAnyRule(board, beyond, rule, walls);
  else if (walls) stepWideConwayInWalls(board, beyond);
  else stepWideConwayOnTorus(board, beyond);
}

/** Returns about the cycles that absorbing took, which unlike the rest depend on the cells. */
export function step(board: Board, rule: Rule, edges: Edges, size: Size = NARROW): number {
  const walls = edges > Edges.Torus;
  const absorbing = edges === Edges.Absorbing ? absorb(board, rule, size) : 0;
  if (size.words === WIDE_WORDS) stepWide(board, rule, walls);
  else if (rule !== CONWAY) stepAnyRule(board, rule, walls);
  else if (walls) stepConwayInWalls(board);
  else stepConwayOnTorus(board);
  return absorbing;
}
