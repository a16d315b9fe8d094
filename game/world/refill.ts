// Random fills. Their live cells start with an age from 1 to 3.

import { random } from "gamebuino-ts";
import { HEIGHT, WIDTH } from "../engine/board.ts";
import { DENSITIES, NORMAL_DENSITY, settings } from "../settings.ts";
import { adoptGrid, grid } from "./ages.ts";
import { beginBoardEdit } from "./edits.ts";
import { cells } from "./world.ts";

const LOT_BITS = 7;
const LOTS = 1 << LOT_BITS;
const LOTS_A_DRAW = 4;

/** @inline */
function sow(x: number, y: number, age: number): void {
  grid[x][y] = age;
  if (age !== 0) cells[2 * x + (y & 1)] |= 1 << (y >> 1);
}

/**
 * Draws the same random numbers as the tutorial, in the same order.
 * @hot
 */
function fillLikeTutorial(): void {
  for (let y = 0; y < HEIGHT; y++) {
    for (let x = 0; x < WIDTH; x++) sow(x, y, random(0, 2) === 0 ? random(1, 4) : 0);
  }
}

/**
 * Makes a random number serve several cells, since drawing them is most of a fill's time.
 * @hot
 */
function fillQuickly(percent: number): void {
  const livingLots = Math.trunc((percent * LOTS + 50) / 100);
  for (let y = 0; y < HEIGHT; y++) {
    let draw = 0;
    for (let x = 0; x < WIDTH; x++) {
      if (x % LOTS_A_DRAW === 0) draw = random(0, 1 << (LOTS_A_DRAW * LOT_BITS));
      const lot = draw & (LOTS - 1);
      draw >>= LOT_BITS;
      sow(x, y, lot < livingLots ? 1 + (lot % 3) : 0);
    }
  }
}

/** The tutorial has no other density, and never refills by itself. */
export function refill(automatic: boolean): void {
  beginBoardEdit();
  cells.fill(0);
  if (automatic || settings.density !== NORMAL_DENSITY) fillQuickly(DENSITIES[settings.density]);
  else fillLikeTutorial();
  adoptGrid(cells);
}
