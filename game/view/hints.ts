// Lines that say what the buttons do.

import { WHITE } from "gamebuino-ts";
import { HEIGHT, WIDTH } from "../engine/board.ts";
import { tr } from "../language.ts";
import {
  LEFT_ARROW,
  LINE_HEIGHT,
  MARGIN,
  RIGHT_EDGE,
  SIDEWAYS_ARROWS,
  UPRIGHT_ARROWS,
  drawIcon,
  fillBox,
  printAt,
  textWidth,
} from "./drawing.ts";
import { KEY, PANEL } from "./palette.ts";

export enum Key {
  A,
  B,
  Menu,
  Sideways,
  Upright,
  Left,
}

const KEY_NAMES: readonly string[] = ["A", "B", "MENU"];
const GAP = 2;

/** The top of the last line of the screen. */
export const FOOTER = HEIGHT - LINE_HEIGHT;

function keyWidth(key: Key): number {
  if (key === Key.Sideways) return 8 + GAP;
  if (key === Key.Upright || key === Key.Left) return 4 + GAP;
  return textWidth(KEY_NAMES[key]) + GAP;
}

export function drawHint(x: number, y: number, key: Key, action: string): void {
  if (key === Key.Sideways) drawIcon(x, y, SIDEWAYS_ARROWS, KEY);
  else if (key === Key.Upright) drawIcon(x - 1, y, UPRIGHT_ARROWS, KEY);
  else if (key === Key.Left) drawIcon(x, y, LEFT_ARROW, KEY);
  else printAt(x, y, KEY_NAMES[key], KEY);
  printAt(x + keyWidth(key), y, action, WHITE);
}

/** Starts a line with a hint on its left. */
export function leftHint(top: number, key: Key, action: string): void {
  fillBox(0, top, WIDTH, LINE_HEIGHT, PANEL);
  drawHint(MARGIN, top + 1, key, action);
}

export function rightHint(top: number, key: Key, action: string): void {
  drawHint(RIGHT_EDGE - keyWidth(key) - textWidth(action), top + 1, key, action);
}

/** The usual last line: one hint, and B to go back. */
export function drawFooter(key: Key, action: string): void {
  leftHint(FOOTER, key, action);
  rightHint(FOOTER, Key.B, tr("Back", "Retour"));
}

export function drawYesOrNo(): void {
  leftHint(FOOTER, Key.A, tr("Yes", "Oui"));
  rightHint(FOOTER, Key.B, tr("No", "Non"));
}
