// The running world on the screen. The whole narrow one is painted only when something else has
// been there: from one generation to the next, its ages keep the pixels up to date.

import { gb } from "gamebuino-ts";
import { HEIGHT, WIDE_HEIGHT, WIDTH } from "../engine/board.ts";
import { grid } from "../world/ages.ts";
import { coverAges, paintWide, uncoverAges } from "../world/wide-ages.ts";
import { isWide } from "../world/world.ts";
import { isZoomed, sight } from "./camera.ts";
import { drawCells } from "./cells.ts";
import { isFine, useFine } from "./display.ts";
import { cellColors } from "./palette.ts";

/** Whether the screen may hold anything but the narrow world's cells. */
export let isStale = true;

/** Call it after changing cells without painting them. */
export function repaintGrid(): void {
  isStale = true;
}

/** @hot */
function paintGrid(): void {
  const screen = gb.display.buffer;
  const colors = cellColors();
  for (let x = 0; x < WIDTH; x++) {
    const ages = grid[x];
    for (let y = 0; y < HEIGHT; y++) screen[y * WIDTH + x] = colors[ages[y]];
  }
}

export function drawWorld(): void {
  useFine(isWide() && !isZoomed());
  if (isFine) paintWide();
  else if (isZoomed()) drawCells(sight);
  else if (isStale) paintGrid();
  isStale = isFine || isZoomed();
}

/** Call it before drawing over that many rows of the layout, at the top and at the bottom. */
export function coverWorld(top: number, bottom: number): void {
  isStale = true;
  if (isFine) coverAges(2 * top, WIDE_HEIGHT - 2 * bottom);
}

/** Call it before the cells can change, to get back the ages that were drawn over. */
export function uncoverWorld(): void {
  if (isFine) uncoverAges();
}
