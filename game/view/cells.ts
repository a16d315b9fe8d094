// Draws a part of the world, enlarged or shrunk, on the 80x64 screen.

import { gb, BLACK, type Color, type i16, type u8 } from "gamebuino-ts";
import { HEIGHT, WIDTH, wrapped } from "../engine/board.ts";
import { stripAt } from "../engine/strips.ts";
import { grid } from "../world/ages.ts";
import { cells, isWide, world } from "../world/world.ts";
import { fillBox } from "./drawing.ts";
import { FAINT, VALUE, cellColors } from "./palette.ts";

/** In place of a number of pixels a cell: one pixel for a square of four. */
export const HALF = 0;

/** From this zoom on, a line stays between cells. */
const LINED = 5;

export interface Viewport {
  /** The cell at the top left, which may lie before the torus's seam, and how many are in sight. */
  left: i16;
  top: i16;
  columns: u8;
  rows: u8;
  zoom: u8;
  screenTop: u8;
}

/** @inline */
export function pixelsOf(count: number, zoom: number): number {
  return zoom === HALF ? count >> 1 : count * zoom;
}

export function cellsOf(pixels: number, zoom: number): number {
  return zoom === HALF ? 2 * pixels : Math.trunc(pixels / zoom);
}

/**
 * Fills a cell, counted from the viewport's corner.
 * @inline
 */
export function fillCell(port: Viewport, column: number, row: number, color: Color): void {
  const x = pixelsOf(column, port.zoom);
  const y = port.screenTop + pixelsOf(row, port.zoom);
  const pixels = gb.display.buffer.subarray(y * WIDTH + x);
  if (port.zoom <= 1) {
    pixels[0] = color;
  } else if (port.zoom === 2) {
    pixels[0] = color;
    pixels[1] = color;
    pixels[WIDTH] = color;
    pixels[WIDTH + 1] = color;
  } else {
    const size = port.zoom >= LINED ? port.zoom - 1 : port.zoom;
    fillBox(x, y, size, size, color);
  }
}

/**
 * Lights a pixel for each square of cells, 2 to the power of `shift` on a side, that holds a live
 * one. It draws the whole width of the world, from row `top` on.
 * @hot
 */
export function drawShrunk(x: number, y: number, top: number, rows: number, shift: number): void {
  const screen = gb.display.buffer;
  const side = 1 << shift;
  const { laneBits, width } = world.size;
  const merged = new Int32Array(4);
  for (let left = 0; left < width; left += side) {
    for (let lane = 0; lane < 1 << laneBits; lane++) {
      merged[lane] = 0;
      for (let k = left; k < left + side; k++) merged[lane] |= cells[(k << laneBits) + lane];
    }
    for (let band = 0; band < rows; band += 32) {
      let strip = stripAt(merged, world.size, false, 0, top + band);
      if (rows - band < 32) strip &= ~(-1 << (rows - band));
      let pixel = (y + (band >> shift)) * WIDTH + x + (left >> shift);
      for (; strip !== 0; strip = (strip >>> side) | 0, pixel += WIDTH) {
        if ((strip & ((1 << side) - 1)) !== 0) screen[pixel] = VALUE;
      }
    }
  }
}

/** The wide world's ages are lost with the screen that held them, so its cells have one colour. @inline */
function drawColumn(port: Viewport, column: number, zoom: number): void {
  const colors = cellColors();
  const wide = isWide();
  const x = wrapped(port.left + column, world.size.width);
  const ages = grid[wide ? 0 : x];
  const pixels = gb.display.buffer.subarray(port.screenTop * WIDTH + column * zoom);
  for (let band = 0; band < port.rows; band += 32) {
    let strip = stripAt(cells, world.size, true, x, port.top + band);
    if (port.rows - band < 32) strip &= ~(-1 << (port.rows - band));
    for (let row = band; strip !== 0; strip = (strip >>> 1) | 0, row++) {
      if ((strip & 1) === 0) continue;
      const color = wide ? VALUE : colors[ages[(port.top + row) & (HEIGHT - 1)]];
      if (zoom === 1) pixels[row * WIDTH] = color;
      else fillCell(port, column, row, color);
    }
  }
}

/** One pixel a cell has the most cells to draw, and gets a copy of its own. @hot */
function drawColumns(port: Viewport): void {
  for (let column = 0; column < port.columns; column++) {
    if (port.zoom === 1) drawColumn(port, column, 1);
    else drawColumn(port, column, port.zoom);
  }
}

export function drawCells(port: Viewport): void {
  const { zoom, screenTop, columns, rows } = port;
  const height = pixelsOf(rows, zoom);
  fillBox(0, screenTop, WIDTH, height, BLACK);
  if (zoom === HALF) {
    drawShrunk(0, screenTop, port.top, rows, 1);
    return;
  }
  for (let k = 1; zoom >= LINED && k <= columns; k++) {
    fillBox(k * zoom - 1, screenTop, 1, height, FAINT);
    if (k <= rows) fillBox(0, screenTop + k * zoom - 1, WIDTH, 1, FAINT);
  }
  drawColumns(port);
}
