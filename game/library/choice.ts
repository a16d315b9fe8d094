// The pattern that the library has open, and how it is turned for stamping.

import type { u16 } from "gamebuino-ts";
import { HEIGHT } from "../engine/board.ts";
import { PATTERNS, PATTERN_BITS, type LibraryPattern } from "./patterns.generated.ts";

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

/** A quarter turn clockwise, or a half turn if the pattern is too long to stand upright. */
export function turn(): void {
  do {
    const mirroredX = choice.mirroredX;
    choice.transposed = !choice.transposed;
    choice.mirroredX = !choice.mirroredY;
    choice.mirroredY = mirroredX;
  } while (turnedHeight() > HEIGHT);
}

export function flip(): void {
  choice.mirroredX = !choice.mirroredX;
}

/**
 * Calls `visit` with each live cell of the pattern as it is turned, counted from (left, top).
 * @inline
 */
export function forEachCell(
  left: number,
  top: number,
  visit: (x: number, y: number) => void,
): void {
  const pattern = chosenPattern();
  const stepX = choice.mirroredX ? -1 : 1;
  const stepY = choice.mirroredY ? -1 : 1;
  const firstX = choice.mirroredX ? left + turnedWidth() - 1 : left;
  const firstY = choice.mirroredY ? top + turnedHeight() - 1 : top;
  let i = 0;
  for (let row = 0; row < pattern.height; row++) {
    for (let column = 0; column < pattern.width; column++, i++) {
      if (((PATTERN_BITS[pattern.bits + (i >> 3)] >> (i & 7)) & 1) === 0) continue;
      if (choice.transposed) visit(firstX + stepX * row, firstY + stepY * column);
      else visit(firstX + stepX * column, firstY + stepY * row);
    }
  }
}
