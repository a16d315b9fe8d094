// Random fills. In the narrow world their live cells start with an age from 1 to 3.

import { random } from "gamebuino-ts";
import { HEIGHT, NARROW, WIDE, WIDTH } from "../engine/board.ts";
import { CHANCE_BITS } from "../engine/sowing.ts";
import { DENSITIES, NORMAL_DENSITY, settings } from "../settings.ts";
import { adoptGrid, grid } from "./ages.ts";
import { beginReplacement, sow, wouldLoseOwn } from "./replacing.ts";
import { Origin, cells } from "./world.ts";

const LOTS = 1 << CHANCE_BITS;
const LOTS_A_DRAW = 4;

/** @inline */
function plant(x: number, y: number, age: number): void {
  grid[x][y] = age;
  if (age !== 0) cells[2 * x + (y & 1)] |= 1 << (y >> 1);
}

/**
 * Draws the same random numbers as the tutorial, in the same order.
 * @hot
 */
function fillLikeTutorial(): void {
  for (let y = 0; y < HEIGHT; y++) {
    for (let x = 0; x < WIDTH; x++) plant(x, y, random(0, 2) === 0 ? random(1, 4) : 0);
  }
}

/**
 * Makes a random number serve several cells, since drawing them is most of a fill's time.
 * @hot
 */
function fillQuickly(livingLots: number): void {
  for (let y = 0; y < HEIGHT; y++) {
    let draw = 0;
    for (let x = 0; x < WIDTH; x++) {
      if (x % LOTS_A_DRAW === 0) draw = random(0, 1 << (LOTS_A_DRAW * CHANCE_BITS));
      const lot = draw & (LOTS - 1);
      draw >>= CHANCE_BITS;
      plant(x, y, lot < livingLots ? 1 + (lot % 3) : 0);
    }
  }
}

/** Starts a random run in the player's world, which a pattern or a soup may have left for a while. */
export function refill(automatic: boolean): void {
  const wide = settings.wide || wouldLoseOwn(NARROW);
  const livingLots = Math.trunc((DENSITIES[settings.density] * LOTS + 50) / 100);
  const { rule, edges } = settings;
  beginReplacement(wide ? Origin.Fill : Origin.Kept, wide ? WIDE : NARROW, rule, edges, true);
  if (wide) {
    sow(random(0, 1 << (30 - CHANCE_BITS)) * LOTS + livingLots);
    return;
  }
  // The tutorial has no other density, and never refills by itself.
  if (automatic || settings.density !== NORMAL_DENSITY) fillQuickly(livingLots);
  else fillLikeTutorial();
  adoptGrid();
}
