// The editor's view: part of the grid, enlarged, that scrolls to follow a cursor.

import {
  gb,
  BLACK,
  BUTTON_DOWN,
  BUTTON_LEFT,
  BUTTON_RIGHT,
  BUTTON_UP,
  WHITE,
  type Color,
  type u8,
} from "gamebuino-ts";
import { HEIGHT, WIDTH } from "../engine/board.ts";
import { clamp, cycle, repeats } from "../input.ts";
import { grid } from "../world/ages.ts";
import { LINE_HEIGHT, MARGIN, fillBox, penAt } from "./drawing.ts";
import { CURSOR, CURSOR_BLINK, FAINT, PANEL, cellColors } from "./palette.ts";

const VIEW_TOP = LINE_HEIGHT;
const VIEW_HEIGHT = HEIGHT - 2 * LINE_HEIGHT;

/** Pixels a cell. Each divides the view's width and height. */
export const CLOSE = 5;
export const WIDE = 2;
export const WHOLE = 1;

export interface View {
  cursorX: u8;
  cursorY: u8;
  zoom: u8;
  /** The cell at the top left, and how many are in sight. */
  left: u8;
  top: u8;
  columns: u8;
  rows: u8;
}

export const view: View = {
  cursorX: WIDTH >> 1,
  cursorY: HEIGHT >> 1,
  zoom: WHOLE,
  left: 0,
  top: 0,
  columns: WIDTH,
  rows: VIEW_HEIGHT,
};

/** Scrolls so that at least that many cells show on each side of the cursor. */
export function followCursor(marginX: number, marginY: number): void {
  const x = Math.min(marginX, (view.columns - 1) >> 1);
  const y = Math.min(marginY, (view.rows - 1) >> 1);
  const left = clamp(view.left, view.cursorX + x + 1 - view.columns, view.cursorX - x);
  const top = clamp(view.top, view.cursorY + y + 1 - view.rows, view.cursorY - y);
  view.left = clamp(left, 0, WIDTH - view.columns);
  view.top = clamp(top, 0, HEIGHT - view.rows);
}

export function setZoom(zoom: number): void {
  view.zoom = zoom;
  view.columns = Math.trunc(WIDTH / zoom);
  view.rows = Math.trunc(VIEW_HEIGHT / zoom);
  followCursor(WIDTH, HEIGHT);
}

export function nextZoom(): void {
  if (view.zoom === CLOSE) setZoom(WIDE);
  else setZoom(view.zoom === WIDE ? WHOLE : CLOSE);
}

/** Moves the cursor by the pad, round the edges if `wraps`. */
export function moveCursor(wraps: boolean): void {
  const dx = (repeats(BUTTON_RIGHT) ? 1 : 0) - (repeats(BUTTON_LEFT) ? 1 : 0);
  const dy = (repeats(BUTTON_DOWN) ? 1 : 0) - (repeats(BUTTON_UP) ? 1 : 0);
  view.cursorX = wraps ? cycle(view.cursorX, dx, WIDTH) : clamp(view.cursorX + dx, 0, WIDTH - 1);
  view.cursorY = wraps ? cycle(view.cursorY, dy, HEIGHT) : clamp(view.cursorY + dy, 0, HEIGHT - 1);
}

/** Puts the cursor on the cell under a pixel, if there is one. */
export function pointCursor(x: number, y: number): boolean {
  if (y < VIEW_TOP || y >= VIEW_TOP + VIEW_HEIGHT) return false;
  view.cursorX = view.left + Math.trunc(x / view.zoom);
  view.cursorY = view.top + Math.trunc((y - VIEW_TOP) / view.zoom);
  return true;
}

/**
 * Fills a cell of the grid, if it is in sight. Close up, a line stays between cells.
 * @inline
 */
export function fillCell(x: number, y: number, color: Color): void {
  const column = x - view.left;
  const row = y - view.top;
  if (column < 0 || column >= view.columns || row < 0 || row >= view.rows) return;
  if (view.zoom === WHOLE) {
    gb.display.buffer[(VIEW_TOP + row) * WIDTH + column] = color;
  } else {
    const size = view.zoom === CLOSE ? CLOSE - 1 : view.zoom;
    fillBox(column * view.zoom, VIEW_TOP + row * view.zoom, size, size, color);
  }
}

/**
 * Draws the cells in sight, under a line with the cursor's coordinates.
 * @hot
 */
export function drawView(): void {
  const colors = cellColors();
  const lined = view.zoom === CLOSE;
  fillBox(0, VIEW_TOP, WIDTH, VIEW_HEIGHT, lined ? FAINT : BLACK);
  for (let x = view.left; x < view.left + view.columns; x++) {
    const ages = grid[x];
    for (let y = view.top; y < view.top + view.rows; y++) {
      if (lined || ages[y] !== 0) fillCell(x, y, colors[ages[y]]);
    }
  }
  fillBox(0, 0, WIDTH, LINE_HEIGHT, PANEL);
  penAt(MARGIN, 1, WHITE);
  gb.display.print(`x${view.cursorX} y${view.cursorY}`);
}

/** @inline */
export function cursorColor(): Color {
  return (gb.frameCount & 8) === 0 ? CURSOR : CURSOR_BLINK;
}

/** A frame round the cursor's cell. */
export function drawCursor(): void {
  const size = view.zoom === CLOSE ? CLOSE + 1 : view.zoom + 2;
  const x = (view.cursorX - view.left) * view.zoom - 1;
  const y = VIEW_TOP + (view.cursorY - view.top) * view.zoom - 1;
  gb.display.setColor(cursorColor());
  gb.display.drawRect(x, y, size, size);
}
