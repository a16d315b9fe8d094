// The cells' ages and their pixels. The engine knows only alive and dead; this file follows it by
// visiting just the cells that live or have died, about one in six.

import { gb, BLACK } from "gamebuino-ts";
import { BOARD_WORDS, HEIGHT, WIDTH, setCell, type Board } from "../engine/board.ts";
import { ROWS, firstRow, withoutFirst } from "../engine/rows.ts";
import { Coloring, settings } from "../settings.ts";
import { cellColors } from "../view/palette.ts";

export const MAX_AGE = 15;

/** 0 for a dead cell, else its age: 1 at birth, and one more for each generation survived. */
export const grid = Array.from({ length: WIDTH }, () => new Uint8Array(HEIGHT));

/** The cells that `grid` holds as alive. */
const known = new Int32Array(BOARD_WORDS);

/**
 * What a cell of each age becomes if it lives: its next age in the low byte, and that age's colour
 * in the high half. So one read, and no test, serves a birth and every way of colouring.
 */
const successors = new Int32Array(MAX_AGE + 1);
const COLOR_SHIFT = 16;

/** Call it before the first generation, and whenever `settings.coloring` changes. */
export function adoptColoring(): void {
  const afterOldest = settings.coloring === Coloring.Cycle ? 1 : MAX_AGE;
  for (let age = 0; age <= MAX_AGE; age++) {
    const next = age < MAX_AGE ? age + 1 : afterOldest;
    successors[age] = next | (cellColors()[next] << COLOR_SHIFT);
  }
}

/**
 * Brings half a column up to date. `pixels` is the screen from the column's top on, which spares
 * the loops a register.
 * @inline
 */
// prettier-ignore
function followWord(
  board: Board, x: number, half: number, pixels: Uint16Array, paint: boolean,
): void {
  const ages = grid[x];
  const rows = ROWS[half];
  const i = 2 * x + half;
  const is = board[i];
  const was = known[i];
  known[i] = is;
  for (let died = was & ~is; died !== 0; died = withoutFirst(died)) {
    const y = firstRow(died, rows);
    ages[y] = 0;
    if (paint) pixels[y * WIDTH] = BLACK;
  }
  for (let live = is; live !== 0; live = withoutFirst(live)) {
    const y = firstRow(live, rows);
    const successor = successors[ages[y]];
    ages[y] = successor;
    if (paint) pixels[y * WIDTH] = successor >> COLOR_SHIFT;
  }
}

/** @inline */
function follow(board: Board, paint: boolean): void {
  const screen = gb.display.buffer;
  for (let x = 0; x < WIDTH; x++) {
    const pixels = screen.subarray(x);
    followWord(board, x, 0, pixels, paint);
    followWord(board, x, 1, pixels, paint);
  }
}

/**
 * Brings the ages to the board's generation, and paints the pixels that may change.
 * @hot
 */
export function ageAndPaint(board: Board): void {
  follow(board, true);
}

/**
 * The same, but leaves the screen alone.
 * @hot
 */
export function ageUnseen(board: Board): void {
  follow(board, false);
}

/** Gives one age to some cells of word `i`. */
function setAges(cells: number, i: number, age: number): void {
  const ages = grid[i >> 1];
  const rows = ROWS[i & 1];
  for (let rest = cells; rest !== 0; rest = withoutFirst(rest)) ages[firstRow(rest, rows)] = age;
}

/** Follows an edit: new cells get the age of 1, and the others keep theirs. */
export function adoptEdit(board: Board): void {
  for (let i = 0; i < BOARD_WORDS; i++) {
    setAges(known[i] & ~board[i], i, 0);
    setAges(board[i] & ~known[i], i, 1);
  }
  known.set(board);
}

/** Follows a board that was filled together with `grid`. */
export function adoptGrid(board: Board): void {
  known.set(board);
}

/** Gives every live cell of the board the age of 1. */
export function resetAges(board: Board): void {
  for (const ages of grid) ages.fill(0);
  known.fill(0);
  adoptEdit(board);
}

export function setAge(x: number, y: number, age: number): void {
  grid[x][y] = age;
  setCell(known, x, y, age !== 0);
}
