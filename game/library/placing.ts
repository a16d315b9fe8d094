import { WIDE_WORDS, wordOf, type Board, type Size } from "../engine/board.ts";
import { PATTERNS, PATTERN_BITS } from "./patterns.generated.ts";

/**
 * A pattern's cells from number `i` to the end of its byte, but none from `end` on.
 * @inline
 */
export function cellsFrom(bits: number, i: number, end: number): number {
  const rest = PATTERN_BITS[bits + (i >> 3)] >> (i & 7);
  return end - i < 8 ? rest & ~(-1 << (end - i)) : rest;
}

/**
 * Adds a pattern to a board, where it works alone. Returns about the cycles that it took.
 * @hot
 */
export function placePattern(board: Board, size: Size, index: number): number {
  const { width, height, bits, population, x, y, wideX, wideY } = PATTERNS[index];
  const wide = size.words === WIDE_WORDS;
  const lanes = 1 << size.laneBits;
  const left = wide ? wideX : x;
  const top = wide ? wideY : y;
  for (let row = 0; row < height; row++) {
    const lane = board.subarray(wordOf(left, top + row, size));
    const bit = 1 << ((top + row) >> size.laneBits);
    const first = row * width;
    for (let i = first; i < first + width; i = (i | 7) + 1) {
      let at = (i - first) * lanes;
      for (let rest = cellsFrom(bits, i, first + width); rest !== 0; rest >>= 1, at += lanes) {
        if ((rest & 1) !== 0) lane[at] |= bit;
      }
    }
  }
  return 5 * width * height + 25 * population;
}
