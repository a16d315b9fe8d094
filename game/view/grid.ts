// The whole grid on the screen, one cell a pixel. From one generation to the next, `ageAndPaint`
// keeps it up to date.

import { gb, type u16 } from "gamebuino-ts";
import { HEIGHT, WIDTH } from "../engine/board.ts";
import { grid } from "../world/ages.ts";
import { cellColors } from "./palette.ts";

const CELL_COUNT = WIDTH * HEIGHT;
const SPOTS_A_FRAME = 8;
/** It shares no factor with `CELL_COUNT`, so the spots scatter and reach every cell in turn. */
const SPOT_STRIDE = 3163;

let lastSpot: u16 = 0;

/** @hot */
export function paintGrid(): void {
  const screen = gb.display.buffer;
  const colors = cellColors();
  for (let x = 0; x < WIDTH; x++) {
    const ages = grid[x];
    for (let y = 0; y < HEIGHT; y++) screen[y * WIDTH + x] = colors[ages[y]];
  }
}

/**
 * Looks at a few more pixels for anything that the system has drawn over the grid.
 * @hot
 */
export function looksDamaged(): boolean {
  const screen = gb.display.buffer;
  const colors = cellColors();
  let spot: number = lastSpot;
  let wrongBits = 0;
  for (let i = 0; i < SPOTS_A_FRAME; i++) {
    spot += SPOT_STRIDE;
    if (spot >= CELL_COUNT) spot -= CELL_COUNT;
    const x = Math.trunc(spot / HEIGHT);
    const y = spot % HEIGHT;
    wrongBits |= screen[y * WIDTH + x] ^ colors[grid[x][y]];
  }
  lastSpot = spot;
  return wrongBits !== 0;
}
