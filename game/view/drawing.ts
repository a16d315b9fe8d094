// Boxes, text and icons laid out on 80x64 pixels in either mode of the display.

import { gb, type Color, type u8 } from "gamebuino-ts";
import { WIDTH } from "../engine/board.ts";
import { isFine } from "./display.ts";
import { PANEL } from "./palette.ts";

export const LETTER_WIDTH = 4;
/** A line of text with a pixel above and below. */
export const LINE_HEIGHT = 7;
export const MARGIN = 1;
/** Where right-aligned text ends. A letter's last column is blank. */
export const RIGHT_EDGE = WIDTH;

// An icon is a byte a row, with its left pixel in the high bit.
export const LEFT_ARROW: readonly u8[] = [0x20, 0x60, 0xe0, 0x60, 0x20];
export const RIGHT_ARROW: readonly u8[] = [0x80, 0xc0, 0xe0, 0xc0, 0x80];
export const SIDEWAYS_ARROWS: readonly u8[] = [0x28, 0x6c, 0xee, 0x6c, 0x28];
export const UPRIGHT_ARROWS: readonly u8[] = [0x20, 0x70, 0x00, 0x70, 0x20];

function fillWithPen(x: number, y: number, width: number, height: number): void {
  if (isFine) gb.display.fillRect(2 * x, 2 * y, 2 * width, 2 * height);
  else gb.display.fillRect(x, y, width, height);
}

export function fillBox(x: number, y: number, width: number, height: number, color: Color): void {
  gb.display.setColor(color);
  fillWithPen(x, y, width, height);
}

export function drawIcon(x: number, y: number, icon: readonly u8[], color: Color): void {
  gb.display.setColor(color);
  for (let row = 0; row < icon.length; row++) {
    for (let column = 0; column < 8; column++) {
      if (((icon[row] << column) & 0x80) !== 0) fillWithPen(x + column, y + row, 1, 1);
    }
  }
}

export function textWidth(text: string): number {
  return text.length * LETTER_WIDTH;
}

export function numberWidth(value: number): number {
  let width = LETTER_WIDTH;
  for (let limit = 10; limit <= value && limit < 1000000000; limit *= 10) width += LETTER_WIDTH;
  return width;
}

/** What is printed next goes there, in that colour. */
export function penAt(x: number, y: number, color: Color): void {
  gb.display.setColor(color);
  gb.display.setCursor(isFine ? 2 * x : x, isFine ? 2 * y : y);
}

export function printAt(x: number, y: number, text: string, color: Color): void {
  penAt(x, y, color);
  gb.display.print(text);
}

/** A line of text on a bar across the screen. More can be printed after it. */
export function drawBar(top: number, text: string, color: Color): void {
  fillBox(0, top, WIDTH, LINE_HEIGHT, PANEL);
  printAt(MARGIN, top + 1, text, color);
}

export function printRight(y: number, text: string, color: Color): void {
  printAt(RIGHT_EDGE - textWidth(text), y, text, color);
}

/** Where something that wide starts when it is centred. */
export function centred(width: number): number {
  return (WIDTH - width + 1) >> 1;
}

export function printCentred(y: number, text: string, color: Color): void {
  printAt(centred(textWidth(text)), y, text, color);
}

/** Prints a label and a number after it, such as "Period 30". */
export function printFigure(
  x: number,
  y: number,
  label: string,
  value: number,
  color: Color,
): void {
  printAt(x, y, label, color);
  gb.display.print(value);
}
