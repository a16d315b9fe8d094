import {
  BEIGE,
  BLACK,
  BLUE,
  BROWN,
  DARKBLUE,
  DARKGRAY,
  GRAY,
  GREEN,
  LIGHTBLUE,
  LIGHTGREEN,
  ORANGE,
  PINK,
  PURPLE,
  RED,
  WHITE,
  YELLOW,
  type Color,
} from "gamebuino-ts";
import { Coloring, settings } from "../settings.ts";

/** The colours of Stéphane Calderoni's tutorial, by age. */
// prettier-ignore
export const AGE_COLORS: readonly Color[] = [
  BLACK, GREEN, LIGHTGREEN, WHITE, YELLOW, BEIGE, BROWN, ORANGE,
  RED, PINK, PURPLE, DARKBLUE, BLUE, LIGHTBLUE, GRAY, DARKGRAY,
];

// prettier-ignore
const PLAIN_COLORS: readonly Color[] = [
  BLACK, LIGHTGREEN, LIGHTGREEN, LIGHTGREEN, LIGHTGREEN, LIGHTGREEN, LIGHTGREEN, LIGHTGREEN,
  LIGHTGREEN, LIGHTGREEN, LIGHTGREEN, LIGHTGREEN, LIGHTGREEN, LIGHTGREEN, LIGHTGREEN, LIGHTGREEN,
];

export function cellColors(): readonly Color[] {
  return settings.coloring === Coloring.Plain ? PLAIN_COLORS : AGE_COLORS;
}

/** Behind bars and lists. */
export const PANEL = 0x10c6 as Color;
/** Behind the chosen line. */
export const HIGHLIGHT = 0x2253 as Color;
/** Lines between zoomed cells, and tracks. */
export const FAINT = 0x2145 as Color;
/** Text that matters less. */
export const DIM = 0x8c75 as Color;
/** The cursor and a floating pattern blink between two colours that no age has. */
export const CURSOR = 0x07ff as Color;
export const CURSOR_BLINK = 0xf81f as Color;
export const KEY = YELLOW;
export const VALUE = LIGHTGREEN;
export const WARNING = ORANGE;
