// A board holds one bit a cell, in two words a column: the even rows, then the odd rows.
// Split that way, the cells above and below those of one word all lie in the other word, and the
// torus closes with a rotation by one bit.

export const WIDTH = 80;
export const HEIGHT = 64;
export const BOARD_WORDS = 2 * WIDTH;

/** Make one with `new Int32Array(BOARD_WORDS)`. */
export type Board = Int32Array;

/** @inline */
export function isAlive(board: Board, x: number, y: number): boolean {
  return ((board[2 * x + (y & 1)] >> (y >> 1)) & 1) !== 0;
}

export function setCell(board: Board, x: number, y: number, alive: boolean): void {
  const word = 2 * x + (y & 1);
  const bit = 1 << (y >> 1);
  if (alive) board[word] |= bit;
  else board[word] &= ~bit;
}

/** @hot */
export function countCells(board: Board): number {
  let count = 0;
  for (let i = 0; i < BOARD_WORDS; i++) {
    // Adds neighbouring bits, then pairs, then nibbles; the product sums the four bytes.
    const word = board[i];
    const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
    const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
    count += Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
  }
  return count;
}
