// A pattern, as large as fits, in the middle of a box.

import { gb, type u8, type u16 } from "gamebuino-ts";
import { WIDTH } from "../engine/board.ts";
import { fillBox } from "./drawing.ts";
import { VALUE } from "./palette.ts";

const FRACTION_BITS = 8;
const ONE_PIXEL = 1 << FRACTION_BITS;
const LARGEST_SCALE = 5 * ONE_PIXEL;

/** Pixels a cell, in 256ths. Above one it is a whole number. */
let scale: u16 = 0;
let left: u8 = 0;
let top: u8 = 0;

// prettier-ignore
export function beginPicture(
  x: number, y: number, width: number, height: number, columns: number, rows: number,
): void {
  const across = Math.trunc((width * ONE_PIXEL) / columns);
  scale = Math.min(LARGEST_SCALE, across, Math.trunc((height * ONE_PIXEL) / rows));
  if (scale > ONE_PIXEL) scale &= -ONE_PIXEL;
  left = x + ((width - ((columns * scale) >> FRACTION_BITS)) >> 1);
  top = y + ((height - ((rows * scale) >> FRACTION_BITS)) >> 1);
}

/** @hot */
export function drawPictureCell(column: number, row: number): void {
  const x = left + ((column * scale) >> FRACTION_BITS);
  const y = top + ((row * scale) >> FRACTION_BITS);
  const pixels = scale >> FRACTION_BITS;
  const size = pixels > 2 ? pixels - 1 : pixels;
  if (size > 1) fillBox(x, y, size, size, VALUE);
  else gb.display.buffer[y * WIDTH + x] = VALUE;
}
