// Goes through the cells of a board's word without testing its 32 bits.
//
// The processor cannot find a word's lowest bit. Multiplying the mask that ends at that bit by a de
// Bruijn sequence leaves a different number in the top five bits for each of the 32 places, and a
// table turns that number into the row. The same mask then clears the bit.

import { HEIGHT } from "./board.ts";

const DE_BRUIJN = 0x07c4acdd;

/** For a column's even rows, and for its odd ones. In flash they would evict the loops' code. */
export const ROWS = Array.from({ length: 2 }, () => new Uint8Array(32));
for (let y = 0; y < HEIGHT; y++) ROWS[y & 1][placeOfFirst(1 << (y >> 1))] = y;

/** @inline */
function upToFirst(cells: number): number {
  return cells ^ (cells - 1);
}

/** @inline */
function placeOfFirst(cells: number): number {
  return Math.imul(upToFirst(cells), DE_BRUIJN) >>> 27;
}

/**
 * The row of a word's first cell. `rows` is the entry of `ROWS` for the word's half of the column.
 * @inline
 */
export function firstRow(cells: number, rows: Uint8Array): number {
  return rows[placeOfFirst(cells)];
}

/** @inline */
export function withoutFirst(cells: number): number {
  return cells & ~upToFirst(cells);
}
