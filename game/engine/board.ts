// A board holds one bit a cell, column by column. A column's rows are dealt out in turn to its two
// or four words, its lanes. Split that way, the cells above and below those of one word all lie in
// the lanes beside it, and the torus closes with a rotation by one bit.

/** The narrow world's, and the screen's in its usual mode. */
export const WIDTH = 80;
export const HEIGHT = 64;
export const BOARD_WORDS = 2 * WIDTH;

export const WIDE_WIDTH = 2 * WIDTH;
export const WIDE_HEIGHT = 2 * HEIGHT;
export const WIDE_WORDS = 4 * WIDE_WIDTH;

export interface Size {
  readonly width: number;
  readonly height: number;
  /** A column has 2 to this power of lanes. */
  readonly laneBits: number;
  readonly words: number;
}

export const NARROW: Size = { width: WIDTH, height: HEIGHT, laneBits: 1, words: BOARD_WORDS };
export const WIDE: Size = {
  width: WIDE_WIDTH,
  height: WIDE_HEIGHT,
  laneBits: 2,
  words: WIDE_WORDS,
};

/** Make one with `new Int32Array(size.words)`. Any further words are left alone. */
export type Board = Int32Array;

/** @inline */
export function wordOf(x: number, y: number, size: Size): number {
  return (x << size.laneBits) + (y & ((1 << size.laneBits) - 1));
}

/** @inline */
export function isAlive(board: Board, x: number, y: number, size: Size = NARROW): boolean {
  return ((board[wordOf(x, y, size)] >> (y >> size.laneBits)) & 1) !== 0;
}

// prettier-ignore
export function setCell(
  board: Board, x: number, y: number, alive: boolean, size: Size = NARROW,
): void {
  const word = wordOf(x, y, size);
  const bit = 1 << (y >> size.laneBits);
  if (alive) board[word] |= bit;
  else board[word] &= ~bit;
}

/** @inline */
export function countBits(word: number): number {
  // Adds neighbouring bits, then pairs, then nibbles; the product sums the four bytes.
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** @hot */
export function countCells(board: Board, size: Size = NARROW): number {
  const words = size.words;
  let count = 0;
  for (let i = 0; i < words; i++) count += countBits(board[i]);
  return count;
}

/** Brings a place that lies less than `length` outside a torus back onto it. @inline */
export function wrapped(place: number, length: number): number {
  if (place < 0) return place + length;
  return place < length ? place : place - length;
}
