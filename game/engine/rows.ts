// Goes through the cells of a board's word without testing its 32 bits.
//
// The processor cannot find a word's lowest bit. Multiplying that bit by a de Bruijn sequence
// leaves a different number in the top five bits for each of the 32 places, and a table turns that
// number into the row.

const DE_BRUIJN = 0x077cb531;

/** Twice each bit's place. In flash the table would evict the loops' code. */
const ROWS = new Uint8Array(32);
for (let bit = 0; bit < 32; bit++) ROWS[placeOf(1 << bit)] = 2 * bit;

/** @inline */
function placeOf(bit: number): number {
  return Math.imul(bit, DE_BRUIJN) >>> 27;
}

/**
 * The row of a word's first cell, if the word is a narrow column's first lane.
 * @inline
 */
export function firstRow(cells: number): number {
  return ROWS[placeOf(cells & -cells)];
}

/** @inline */
export function withoutFirst(cells: number): number {
  return cells & (cells - 1);
}
