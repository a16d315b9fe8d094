// Goes through the cells of a board's word without testing its 32 bits.
//
// The processor cannot find a word's lowest bit. Multiplying that bit by a de Bruijn sequence
// leaves a different number in the top five bits for each of the 32 places, and a table turns that
// number into the row.

import { HEIGHT } from "./board.ts";

const DE_BRUIJN = 0x077cb531;

/** For a column's even rows, and for its odd ones. In flash they would evict the loops' code. */
export const ROWS = Array.from({ length: 2 }, () => new Uint8Array(32));
for (let y = 0; y < HEIGHT; y++) ROWS[y & 1][placeOf(1 << (y >> 1))] = y;

/** @inline */
function placeOf(bit: number): number {
  return Math.imul(bit, DE_BRUIJN) >>> 27;
}

/**
 * The row of a word's first cell. `rows` is the entry of `ROWS` for the word's half of the column.
 * @inline
 */
export function firstRow(cells: number, rows: Uint8Array): number {
  return rows[placeOf(cells & -cells)];
}

/** @inline */
export function withoutFirst(cells: number): number {
  return cells & (cells - 1);
}
