// The cells' ages and their pixels. The engine knows only alive and dead; this file follows it by
// visiting just the cells that were born, died or are still growing older.

import { gb, BLACK, type Color, type u8 } from "gamebuino-ts";
import { BOARD_WORDS, HEIGHT, WIDTH, setCell, type Board } from "../engine/board.ts";
import { Coloring, settings } from "../settings.ts";
import { cellColors } from "../view/palette.ts";

export const MAX_AGE = 15;

/** 0 for a dead cell, else its age: 1 at birth, and one more for each generation survived. */
export const grid = Array.from({ length: WIDTH }, () => new Uint8Array(HEIGHT));

/** The cells that `grid` holds as alive. */
const known = new Int32Array(BOARD_WORDS);

/** Live cells whose age is known to have stopped. Clearing a bit only costs a visit. */
const settled = new Int32Array(BOARD_WORDS);

// The processor cannot find a word's lowest bit. Multiplying that bit by a de Bruijn sequence
// leaves a different number in the top five bits for each of the 32 places.
const DE_BRUIJN = 0x077cb531;
// prettier-ignore
const EVEN_ROWS: readonly u8[] = [
  0, 2, 56, 4, 58, 28, 48, 6, 60, 44, 40, 30, 50, 34, 8, 16,
  62, 54, 26, 46, 42, 38, 32, 14, 52, 24, 36, 12, 22, 10, 20, 18,
];

/** @inline */
function rowOf(bit: number, parity: number): number {
  return EVEN_ROWS[Math.imul(bit, DE_BRUIJN) >>> 27] + parity;
}

/** @inline */
function lowestBit(cells: number): number {
  return cells & -cells;
}

/**
 * Gives one age to some cells of a word.
 * @inline
 */
function setAges(
  cells: number,
  x: number,
  parity: number,
  age: number,
  color: Color,
  paint: boolean,
): void {
  const screen = gb.display.buffer;
  const ages = grid[x];
  while (cells !== 0) {
    const bit = lowestBit(cells);
    cells ^= bit;
    const y = rowOf(bit, parity);
    ages[y] = age;
    if (paint) screen[y * WIDTH + x] = color;
  }
}

/** @inline */
function followWord(
  board: Board,
  x: number,
  parity: number,
  colors: readonly Color[],
  paint: boolean,
): void {
  const screen = gb.display.buffer;
  const ages = grid[x];
  const i = 2 * x + parity;
  const was = known[i];
  const is = board[i];
  known[i] = is;
  settled[i] &= is;
  setAges(was & ~is, x, parity, 0, BLACK, paint);
  setAges(is & ~was, x, parity, 1, colors[1], paint);
  let growing = (was & is) ^ settled[i];
  while (growing !== 0) {
    const bit = lowestBit(growing);
    growing ^= bit;
    const y = rowOf(bit, parity);
    let age = ages[y] + 1;
    if (age > MAX_AGE) {
      if (settings.coloring !== Coloring.Cycle) {
        settled[i] |= bit;
        continue;
      }
      age = 1;
    }
    ages[y] = age;
    if (paint) screen[y * WIDTH + x] = colors[age];
  }
}

/**
 * Brings the ages to the board's generation, and paints the pixels that change.
 * @hot
 */
export function ageAndPaint(board: Board): void {
  const colors = cellColors();
  for (let x = 0; x < WIDTH; x++) {
    followWord(board, x, 0, colors, true);
    followWord(board, x, 1, colors, true);
  }
}

/** The same, but leaves the screen alone. */
export function ageUnseen(board: Board): void {
  const colors = cellColors();
  for (let i = 0; i < BOARD_WORDS; i++) followWord(board, i >> 1, i & 1, colors, false);
}

/** Follows an edit: new cells get the age of 1, and the others keep theirs. */
export function adoptEdit(board: Board): void {
  for (let i = 0; i < BOARD_WORDS; i++) {
    setAges(known[i] & ~board[i], i >> 1, i & 1, 0, BLACK, false);
    setAges(board[i] & ~known[i], i >> 1, i & 1, 1, BLACK, false);
    known[i] = board[i];
    settled[i] &= board[i];
  }
}

/** Follows a board that was filled together with `grid`. */
export function adoptGrid(board: Board): void {
  known.set(board);
  forgetSettled();
}

/** Gives every live cell of the board the age of 1. */
export function resetAges(board: Board): void {
  for (const ages of grid) ages.fill(0);
  known.fill(0);
  forgetSettled();
  adoptEdit(board);
}

export function setAge(x: number, y: number, age: number): void {
  grid[x][y] = age;
  setCell(known, x, y, age !== 0);
  setCell(settled, x, y, false);
}

/** Call it when ages may move on from 15. */
export function forgetSettled(): void {
  settled.fill(0);
}

/** @hot */
export function paintColumn(x: number): void {
  const screen = gb.display.buffer;
  const colors = cellColors();
  const ages = grid[x];
  for (let y = 0; y < HEIGHT; y++) screen[y * WIDTH + x] = colors[ages[y]];
}
