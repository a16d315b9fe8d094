// The parts of a screen that hides the grid: a title, rows to choose from, and a note below them.

import { BLACK, WHITE, type Color } from "gamebuino-ts";
import { HEIGHT, WIDTH } from "../engine/board.ts";
import { tr } from "../language.ts";
import { LINE_HEIGHT, MARGIN, RIGHT_EDGE, fillBox, printAt, textWidth } from "./drawing.ts";
import { FOOTER } from "./hints.ts";
import { DIM, FAINT, HIGHLIGHT, KEY, PANEL, VALUE } from "./palette.ts";

export function beginPage(title: string): void {
  fillBox(0, 0, WIDTH, LINE_HEIGHT, PANEL);
  fillBox(0, LINE_HEIGHT, WIDTH, HEIGHT - LINE_HEIGHT, BLACK);
  printAt(MARGIN, 1, title, VALUE);
}

export function rowTop(row: number): number {
  return LINE_HEIGHT * (row + 1) + 1;
}

export function drawChoice(
  x: number,
  top: number,
  width: number,
  label: string,
  chosen: boolean,
): void {
  if (chosen) fillBox(x, top, width, LINE_HEIGHT, HIGHLIGHT);
  printAt(x + MARGIN, top + 1, label, WHITE);
}

export function drawRow(row: number, chosenRow: number, label: string, value = ""): void {
  drawChoice(0, rowTop(row), WIDTH, label, row === chosenRow);
  printAt(RIGHT_EDGE - textWidth(value), rowTop(row) + 1, value, VALUE);
}

/** Down the right edge, for a list of which `count` rows are in sight, from `first` on. */
export function drawScrollBar(first: number, count: number, rows: number): void {
  const length = FOOTER - rowTop(0);
  const top = Math.trunc((first * length) / rows);
  fillBox(WIDTH - 2, rowTop(0), 2, length, FAINT);
  fillBox(WIDTH - 2, rowTop(0) + top, 2, Math.trunc(((first + count) * length) / rows) - top, KEY);
}

export function onOrOff(on: boolean): string {
  return on ? tr("On", "Oui") : tr("Off", "Non");
}

/** Two lines above the footer. */
export function drawNote(first: string, second: string, color: Color = DIM): void {
  printAt(MARGIN, FOOTER - 13, first, color);
  printAt(MARGIN, FOOTER - 6, second, color);
}

/** A short list in the corner above the footer, over whatever is there. */
export function drawPopupRow(
  row: number,
  rows: number,
  chosenRow: number,
  label: string,
  width: number,
): void {
  const top = FOOTER - (rows - row) * LINE_HEIGHT;
  fillBox(WIDTH - width, top, width, LINE_HEIGHT, PANEL);
  drawChoice(WIDTH - width, top, width, label, row === chosenRow);
}
