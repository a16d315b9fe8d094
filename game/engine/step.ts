// The rule, applied to 32 cells at once. A number from 0 to 3 for each of 32 cells takes two
// words, its `ones` and its `twos`, and bit operators add such numbers as a circuit would.

import { BOARD_WORDS, type Board } from "./board.ts";
import { CONWAY, SURVIVAL_SHIFT, type Rule } from "./rule.ts";

const LAST_COLUMN = BOARD_WORDS - 2;

/**
 * The low bit of a + b + c.
 * @inline
 */
function sumOf(a: number, b: number, c: number): number {
  return a ^ b ^ c;
}

/**
 * The high bit of a + b + c.
 * @inline
 */
function carryOf(a: number, b: number, c: number): number {
  return b ^ ((a ^ b) & (b ^ c));
}

/**
 * Whether a + b + c is 1 or 2.
 * @inline
 */
function isMixed(a: number, b: number, c: number): number {
  return (a ^ b) | (b ^ c);
}

/**
 * Moves the odd rows' bits to the even rows below them.
 * @inline
 */
function fromAbove(odd: number, walls: boolean): number {
  return walls ? odd << 1 : (odd << 1) | (odd >>> 31);
}

/**
 * Moves the even rows' bits to the odd rows above them.
 * @inline
 */
function fromBelow(even: number, walls: boolean): number {
  return walls ? (even >>> 1) | 0 : (even >>> 1) | (even << 31);
}

/**
 * Takes each bit from `ifSet` where `which` has a 1, and from `ifClear` elsewhere.
 * @inline
 */
function choose(which: number, ifClear: number, ifSet: number): number {
  return ifClear ^ (which & (ifClear ^ ifSet));
}

/**
 * What becomes of cells whose 3x3 block, themselves included, holds `total` live cells.
 * @inline
 */
function fate(rule: Rule, total: number, alive: number): number {
  const born = total === 9 ? 0 : -((rule >> total) & 1);
  const survives = total === 0 ? 0 : -((rule >> (SURVIVAL_SHIFT + total - 1)) & 1);
  return choose(alive, born | 0, survives | 0);
}

/**
 * The same for a total of `even + ones`.
 * @inline
 */
function fateOfPair(rule: Rule, even: number, ones: number, alive: number): number {
  return choose(ones, fate(rule, even, alive), fate(rule, even + 1, alive));
}

/**
 * The next state of 32 cells, from the three rows of their 3x3 blocks: row a holds a1 + 2 * a2 live
 * cells, and so on.
 * @inline
 */
// prettier-ignore
function nextCells(
  a1: number, a2: number, b1: number, b2: number, c1: number, c2: number,
  alive: number, rule: Rule, conway: boolean,
): number {
  // The block holds as many cells as there are ones, plus twice as many as there are twos.
  const ones = sumOf(a1, b1, c1);
  const twos = sumOf(a2, b2, c2);
  if (conway) {
    // The block must hold 3, or 4 around a live cell. Sum and mixedness tell the four ways apart:
    //    how many  |    ones        twos
    //   ones  twos | sum  mixed  sum  mixed
    //     3     0  |  1     0     0     0
    //     1     1  |  1     1     1     1
    //     2     1  |  0     1     1     1
    //     0     2  |  0     0     0     1
    const unlike = isMixed(a1, b1, c1) ^ twos;
    const threeOrFour = ((ones & ~twos) ^ isMixed(a2, b2, c2)) & ~unlike;
    return threeOrFour & (ones | alive);
  }
  const carry = carryOf(a1, b1, c1);
  const fours = carryOf(a2, b2, c2);
  const bit1 = carry ^ twos;
  const overflow = carry & twos;
  const toThree = choose(bit1, fateOfPair(rule, 0, ones, alive), fateOfPair(rule, 2, ones, alive));
  const toSeven = choose(bit1, fateOfPair(rule, 4, ones, alive), fateOfPair(rule, 6, ones, alive));
  const belowEight = choose(fours ^ overflow, toThree, toSeven);
  return choose(fours & overflow, belowEight, fateOfPair(rule, 8, ones, alive));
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

/** Takes a board one generation on, in place. Beyond walls every cell is dead. */
export function step(board: Board, rule: Rule, walls: boolean): void {
  if (rule !== CONWAY) stepAnyRule(board, rule, walls);
  else if (walls) stepConwayInWalls(board);
  else stepConwayOnTorus(board);
}
