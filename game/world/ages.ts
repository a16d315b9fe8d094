// The cells' ages and their pixels. The engine knows only alive and dead; this file follows it by
// visiting just the cells that live or have died, about one in six. In the wide world it passes
// everything on to wide-ages.ts.

import { gb, BLACK } from "gamebuino-ts";
import { BOARD_WORDS, HEIGHT, WIDTH, isAlive, setCell, type Board } from "../engine/board.ts";
import { ROWS, firstRow, withoutFirst } from "../engine/rows.ts";
import { KNOWN_AT, memory } from "../memory.ts";
import { Coloring, settings } from "../settings.ts";
import { cellColors } from "../view/palette.ts";
import { followWide, recolorWide, resetWideAges } from "./wide-ages.ts";
import { cells, isWide, world } from "./world.ts";

export const MAX_AGE = 15;

/**
 * 0 for a dead cell, else its age: 1 at birth, and one more for each generation survived. The wide
 * world keeps boards here instead.
 */
export const grid = Array.from({ length: WIDTH }, () => new Uint8Array(HEIGHT));

/** The cells that `grid` holds as alive. @inline */
function known(): Board {
  return memory.subarray(KNOWN_AT, KNOWN_AT + BOARD_WORDS);
}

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
  recolorWide();
}

/**
 * Brings half a column up to date. `pixels` is the screen from the column's top on, which spares the
 * loops a register.
 * @inline
 */
// prettier-ignore
function followWord(
  x: number, half: number, pixels: Uint16Array, width: number, paint: boolean,
): void {
  const ages = grid[x];
  const rows = ROWS[half];
  const i = 2 * x + half;
  const is = cells[i];
  const was = known()[i];
  known()[i] = is;
  for (let died = was & ~is; died !== 0; died = withoutFirst(died)) {
    const y = firstRow(died, rows);
    ages[y] = 0;
    if (paint) pixels[y * width] = BLACK;
  }
  for (let live = is; live !== 0; live = withoutFirst(live)) {
    const y = firstRow(live, rows);
    const successor = successors[ages[y]];
    ages[y] = successor;
    if (paint) pixels[y * width] = successor >> COLOR_SHIFT;
  }
}

/** @inline */
function follow(paint: boolean): void {
  const screen = gb.display.buffer;
  // GCC multiplies by a constant with three instructions, and by a variable with one.
  const width = world.size.width;
  for (let x = 0; x < WIDTH; x++) {
    const pixels = screen.subarray(x);
    followWord(x, 0, pixels, width, paint);
    followWord(x, 1, pixels, width, paint);
  }
}

/** @hot */
function ageAndPaint(): void {
  follow(true);
}

/** @hot */
function ageUnseen(): void {
  follow(false);
}

/** Brings the ages to the cells' generation, and may paint the pixels that can have changed. */
export function age(paint: boolean): void {
  if (isWide()) followWide(true);
  else if (paint) ageAndPaint();
  else ageUnseen();
}

/** Gives one age to some cells of word `i`. */
function setAges(bits: number, i: number, age: number): void {
  const ages = grid[i >> 1];
  for (let rest = bits; rest !== 0; rest = withoutFirst(rest))
    ages[firstRow(rest, ROWS[i & 1])] = age;
}

/** Follows a board that was filled together with `grid`. */
export function adoptGrid(): void {
  known().set(cells.subarray(0, BOARD_WORDS));
}

/** Follows an edit: new cells get the age of 1, and the others keep theirs. */
export function adoptEdit(): void {
  if (isWide()) {
    followWide(false);
    return;
  }
  for (let i = 0; i < BOARD_WORDS; i++) {
    setAges(known()[i] & ~cells[i], i, 0);
    setAges(cells[i] & ~known()[i], i, 1);
  }
  adoptGrid();
}

/** Gives every live cell the age of 1. */
export function resetAges(): void {
  resetWideAges();
  if (isWide()) return;
  for (const ages of grid) ages.fill(0);
  known().fill(0);
  adoptEdit();
}

/** Away from the screen, the wide world's cells are all newborn. */
export function ageOf(x: number, y: number): number {
  if (!isWide()) return grid[x][y];
  return isAlive(cells, x, y, world.size) ? 1 : 0;
}

export function setAge(x: number, y: number, age: number): void {
  if (isWide()) {
    followWide(false);
    return;
  }
  grid[x][y] = age;
  setCell(known(), x, y, age !== 0);
}
