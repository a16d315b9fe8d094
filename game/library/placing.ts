import type { Board, Size } from "../engine/board.ts";
import { WIDE_WORDS } from "../engine/board.ts";
import { PATTERNS, PATTERN_BITS } from "./patterns.generated.ts";

/**
 * Adds a pattern to a board, where it works alone. Returns about the cycles that it took.
 * @hot
 */
export function placePattern(board: Board, size: Size, index: number): number {
  const { width, height, bits, population, x, y, wideX, wideY } = PATTERNS[index];
  const wide = size.words === WIDE_WORDS;
  const lanes = 1 << size.laneBits;
  const first = (wide ? wideX : x) << size.laneBits;
  let row = wide ? wideY : y;
  let column = 0;
  let lane = board.subarray(first + (row & (lanes - 1)));
  let bit = 1 << (row >> size.laneBits);
  const end = bits + ((width * height + 7) >> 3);
  for (let at = bits; at < end; at++, column += 8) {
    let place = column;
    for (let rest = PATTERN_BITS[at]; rest !== 0; rest >>= 1, place++) {
      if ((rest & 1) === 0) continue;
      while (place >= width) {
        place -= width;
        column -= width;
        row++;
        lane = board.subarray(first + (row & (lanes - 1)));
        bit = 1 << (row >> size.laneBits);
      }
      lane[place * lanes] |= bit;
    }
  }
  return 4 * width * height + 35 * population;
}
