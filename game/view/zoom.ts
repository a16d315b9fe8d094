// The editor's view: part of the grid, enlarged, that scrolls to follow a cursor.

import {
  gb,
  BUTTON_DOWN,
  BUTTON_LEFT,
  BUTTON_RIGHT,
  BUTTON_UP,
  WHITE,
  type Color,
  type u8,
} from "gamebuino-ts";
import { HEIGHT, WIDTH, wrapped } from "../engine/board.ts";
import { clamp, repeats } from "../input.ts";
import { isWide, world, wraps } from "../world/world.ts";
import { HALF, cellsOf, drawCells, pixelsOf, type Viewport } from "./cells.ts";
import { LINE_HEIGHT, MARGIN, fillBox, penAt } from "./drawing.ts";
import { CURSOR, CURSOR_BLINK, PANEL } from "./palette.ts";

const VIEW_TOP = LINE_HEIGHT;
const VIEW_HEIGHT = HEIGHT - 2 * LINE_HEIGHT;

/** Pixels a cell. Each divides the view's width and height. */
export const CLOSE = 5;
export const MIDDLE = 2;

export interface Cursor {
  x: u8;
  y: u8;
  /** The width of the world that it was last in. */
  worldWidth: u8;
}

export const cursor: Cursor = { x: WIDTH >> 1, y: HEIGHT >> 1, worldWidth: WIDTH };

export const view: Viewport = {
  left: 0,
  top: 0,
  columns: WIDTH,
  rows: VIEW_HEIGHT,
  zoom: 1,
  screenTop: VIEW_TOP,
};

/** Scrolls so that at least that many cells show on each side of the cursor. */
export function followCursor(marginX: number, marginY: number): void {
  const x = Math.min(marginX, (view.columns - 1) >> 1);
  const y = Math.min(marginY, (view.rows - 1) >> 1);
  const left = clamp(view.left, cursor.x + x + 1 - view.columns, cursor.x - x);
  const top = clamp(view.top, cursor.y + y + 1 - view.rows, cursor.y - y);
  view.left = clamp(left, 0, world.size.width - view.columns);
  view.top = clamp(top, 0, world.size.height - view.rows);
}

/** In a world of another size, the cursor starts in the middle again. */
export function setZoom(zoom: number): void {
  if (cursor.worldWidth !== world.size.width) {
    cursor.worldWidth = world.size.width;
    cursor.x = world.size.width >> 1;
    cursor.y = world.size.height >> 1;
  }
  view.zoom = zoom === HALF && !isWide() ? CLOSE : zoom;
  view.columns = cellsOf(WIDTH, view.zoom);
  view.rows = cellsOf(VIEW_HEIGHT, view.zoom);
  followCursor(WIDTH, HEIGHT);
}

/** 5, 2, 1, and in the wide world `HALF`. */
export function nextZoom(): void {
  setZoom(view.zoom === HALF ? CLOSE : view.zoom >> 1);
}

/** Moves the cursor by the pad, round the edges of a torus. */
export function moveCursor(): void {
  const { width, height } = world.size;
  const x = cursor.x + (repeats(BUTTON_RIGHT) ? 1 : 0) - (repeats(BUTTON_LEFT) ? 1 : 0);
  const y = cursor.y + (repeats(BUTTON_DOWN) ? 1 : 0) - (repeats(BUTTON_UP) ? 1 : 0);
  cursor.x = wraps() ? wrapped(x, width) : clamp(x, 0, width - 1);
  cursor.y = wraps() ? wrapped(y, height) : clamp(y, 0, height - 1);
}

/** Puts the cursor on the cell under a pixel, if there is one. */
export function pointCursor(x: number, y: number): boolean {
  if (y < VIEW_TOP || y >= VIEW_TOP + VIEW_HEIGHT) return false;
  cursor.x = view.left + cellsOf(x, view.zoom);
  cursor.y = view.top + cellsOf(y - VIEW_TOP, view.zoom);
  return true;
}

/** Draws the cells in sight, under a line with the cursor's coordinates. */
export function drawView(): void {
  drawCells(view);
  fillBox(0, 0, WIDTH, LINE_HEIGHT, PANEL);
  penAt(MARGIN, 1, WHITE);
  gb.display.print(`x${cursor.x} y${cursor.y}`);
}

/** @inline */
export function cursorColor(): Color {
  return (gb.frameCount & 8) === 0 ? CURSOR : CURSOR_BLINK;
}

/** A frame round the cursor's cell. */
export function drawCursor(): void {
  const size = view.zoom === CLOSE ? CLOSE + 1 : Math.max(view.zoom, 1) + 2;
  const x = pixelsOf(cursor.x - view.left, view.zoom) - 1;
  const y = VIEW_TOP + pixelsOf(cursor.y - view.top, view.zoom) - 1;
  gb.display.setColor(cursorColor());
  gb.display.drawRect(x, y, size, size);
}
