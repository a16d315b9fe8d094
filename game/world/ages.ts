// The cells' ages and their pixels. The engine knows only alive and dead; this file follows it by
// visiting just the cells that were born, died or are still growing older.

import { gb, BLACK, type Color, type u8 } from "gamebuino-ts";
import { BOARD_WORDS, HEIGHT, WIDTH, type Board } from "../engine/board.ts";
import { Coloring, settings } from "../settings.ts";
import { cellColors } from "../view/palette.ts";

export const MAX_AGE = 15;

/** 0 for a dead cell, else its age: 1 at birth, and one more for each generation survived. */
export const grid = Array.from({ length: WIDTH }, () => new Uint8Array(HEIGHT));

// Two boards, word by word in turn, so that one register reaches both.
const planes = new Int32Array(2 * BOARD_WORDS);
/** The cells that `grid` holds as alive. */
const KNOWN = 0;
/** Those of them whose age is `MAX_AGE`. */
const OLDEST = 1;

// The processor cannot find a word's lowest bit. Multiplying that bit by a de Bruijn sequence
// leaves a different number in the top five bits for each of the 32 places.
const DE_BRUIJN = 0x077cb531;
// prettier-ignore
const ROWS: readonly (readonly u8[])[] = [
  [
    0, 2, 56, 4, 58, 28, 48, 6, 60, 44, 40, 30, 50, 34, 8, 16,
    62, 54, 26, 46, 42, 38, 32, 14, 52, 24, 36, 12, 22, 10, 20, 18,
  ],
  [
    1, 3, 57, 5, 59, 29, 49, 7, 61, 45, 41, 31, 51, 35, 9, 17,
    63, 55, 27, 47, 43, 39, 33, 15, 53, 25, 37, 13, 23, 11, 21, 19,
  ],
];

/**
 * The row of a word's first cell. `rows` is the entry of `ROWS` for the word's half of the column.
 * @inline
 */
function firstRow(cells: number, rows: ArrayLike<u8>): number {
  return rows[Math.imul(cells & -cells, DE_BRUIJN) >>> 27];
}

/** @inline */
function withoutFirst(cells: number): number {
  return cells & (cells - 1);
}

/** Gives one age to some cells of word `i`. */
function setAges(cells: number, i: number, age: number): void {
  const ages = grid[i >> 1];
  const rows = ROWS[i & 1];
  for (let rest = cells; rest !== 0; rest = withoutFirst(rest)) ages[firstRow(rest, rows)] = age;
}

/** @inline */
// prettier-ignore
function followWord(
  board: Board, x: number, half: number, rows: ArrayLike<u8>,
  screen: Uint16Array, colors: readonly Color[], newborn: Color, paint: boolean,
): void {
  const ages = grid[x];
  const i = 2 * x + half;
  const was = planes[2 * i + KNOWN];
  const is = board[i];
  const oldest = planes[2 * i + OLDEST] & is;
  planes[2 * i + KNOWN] = is;
  planes[2 * i + OLDEST] = oldest;
  for (let died = was & ~is; died !== 0; died = withoutFirst(died)) {
    const y = firstRow(died, rows);
    ages[y] = 0;
    if (paint) screen[y * WIDTH + x] = BLACK;
  }
  for (let born = is & ~was; born !== 0; born = withoutFirst(born)) {
    const y = firstRow(born, rows);
    ages[y] = 1;
    if (paint) screen[y * WIDTH + x] = newborn;
  }
  for (let growing = (was & is) ^ oldest; growing !== 0; growing = withoutFirst(growing)) {
    const y = firstRow(growing, rows);
    const age = ages[y] + 1;
    ages[y] = age;
    if (paint) screen[y * WIDTH + x] = colors[age];
    if (age === MAX_AGE) planes[2 * i + OLDEST] |= 1 << (y >> 1);
  }
}

/** @inline */
function follow(board: Board, paint: boolean): void {
  const screen = gb.display.buffer;
  const colors = cellColors();
  const newborn = colors[1];
  for (let x = 0; x < WIDTH; x++) {
    followWord(board, x, 0, ROWS[0], screen, colors, newborn, paint);
    followWord(board, x, 1, ROWS[1], screen, colors, newborn, paint);
  }
}

/** Where ages cycle, the oldest cells count as newly born if they survive. */
function renewOldest(board: Board): void {
  for (let i = 0; i < BOARD_WORDS; i++) {
    planes[2 * i + KNOWN] &= ~(planes[2 * i + OLDEST] & board[i]);
    planes[2 * i + OLDEST] = 0;
  }
}

/**
 * Brings the ages to the board's generation, and paints the pixels that change.
 * @hot
 */
export function ageAndPaint(board: Board): void {
  if (settings.coloring === Coloring.Cycle) renewOldest(board);
  follow(board, true);
}

/**
 * The same, but leaves the screen alone.
 * @hot
 */
export function ageUnseen(board: Board): void {
  if (settings.coloring === Coloring.Cycle) renewOldest(board);
  follow(board, false);
}

/** Follows an edit: new cells get the age of 1, and the others keep theirs. */
export function adoptEdit(board: Board): void {
  for (let i = 0; i < BOARD_WORDS; i++) {
    const was = planes[2 * i + KNOWN];
    setAges(was & ~board[i], i, 0);
    setAges(board[i] & ~was, i, 1);
    planes[2 * i + KNOWN] = board[i];
    planes[2 * i + OLDEST] &= board[i];
  }
}

/** Follows a board that was filled together with `grid`, with young cells only. */
export function adoptGrid(board: Board): void {
  for (let i = 0; i < BOARD_WORDS; i++) {
    planes[2 * i + KNOWN] = board[i];
    planes[2 * i + OLDEST] = 0;
  }
}

/** Gives every live cell of the board the age of 1. */
export function resetAges(board: Board): void {
  for (const ages of grid) ages.fill(0);
  planes.fill(0);
  adoptEdit(board);
}

export function setAge(x: number, y: number, age: number): void {
  const i = 2 * x + (y & 1);
  const bit = 1 << (y >> 1);
  grid[x][y] = age;
  planes[2 * i + KNOWN] = (planes[2 * i + KNOWN] & ~bit) | (age > 0 ? bit : 0);
  planes[2 * i + OLDEST] = (planes[2 * i + OLDEST] & ~bit) | (age === MAX_AGE ? bit : 0);
}

/** @hot */
export function paintColumn(x: number): void {
  const screen = gb.display.buffer;
  const colors = cellColors();
  const ages = grid[x];
  for (let y = 0; y < HEIGHT; y++) screen[y * WIDTH + x] = colors[ages[y]];
}
