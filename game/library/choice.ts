// The pattern that the library has open, and how it is turned for stamping.

import type { u16 } from "gamebuino-ts";
import { world } from "../world/world.ts";
import { PATTERNS, type LibraryPattern } from "./patterns.generated.ts";
import { cellsFrom } from "./placing.ts";

const PASS_CYCLES = 170000;

export interface Choice {
  /** A place in `PATTERNS`. */
  index: u16;
  /** Rows and columns change places first; the mirrors then act on the result. */
  transposed: boolean;
  mirroredX: boolean;
  mirroredY: boolean;
}

export const choice: Choice = { index: 0, transposed: false, mirroredX: false, mirroredY: false };

export function chosenPattern(): LibraryPattern {
  return PATTERNS[choice.index];
}

export function straighten(): void {
  choice.transposed = false;
  choice.mirroredX = false;
  choice.mirroredY = false;
}

export function turnedWidth(): number {
  return choice.transposed ? chosenPattern().height : chosenPattern().width;
}

export function turnedHeight(): number {
  return choice.transposed ? chosenPattern().width : chosenPattern().height;
}

export function fitsTheWorld(): boolean {
  return turnedWidth() <= world.size.width && turnedHeight() <= world.size.height;
}

/** A quarter turn clockwise, or a half turn if the pattern is too long to stand upright. */
export function turn(): void {
  do {
    const mirroredX = choice.mirroredX;
    choice.transposed = !choice.transposed;
    choice.mirroredX = !choice.mirroredY;
    choice.mirroredY = mirroredX;
  } while (!fitsTheWorld());
}

export function flip(): void {
  choice.mirroredX = !choice.mirroredX;
}

/** A large pattern takes more than a frame to go through, so its rows are dealt out to passes. */
export function passCount(): number {
  const { width, height, population } = chosenPattern();
  const cycles = 5 * width * height + 150 * population;
  return 1 + Math.trunc(cycles / PASS_CYCLES);
}

/**
 * Calls `visit` with each live cell of one pass through the pattern as it is turned, counted from
 * (left, top).
 * @inline
 */
// prettier-ignore
export function forEachCell(
  left: number, top: number, pass: number, visit: (x: number, y: number) => void,
): void {
  const { width, height, bits } = chosenPattern();
  const passes = passCount();
  const stepX = choice.mirroredX ? -1 : 1;
  const stepY = choice.mirroredY ? -1 : 1;
  const firstX = choice.mirroredX ? left + turnedWidth() - 1 : left;
  const firstY = choice.mirroredY ? top + turnedHeight() - 1 : top;
  for (let row = pass; row < height; row += passes) {
    const first = row * width;
    for (let i = first; i < first + width; i = (i | 7) + 1) {
      let column = i - first;
      for (let rest = cellsFrom(bits, i, first + width); rest !== 0; rest >>= 1, column++) {
        if ((rest & 1) === 0) continue;
        if (choice.transposed) visit(firstX + stepX * row, firstY + stepY * column);
        else visit(firstX + stepX * column, firstY + stepY * row);
      }
    }
  }
}
