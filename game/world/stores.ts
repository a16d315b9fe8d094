// Where whole boards are put away. The wide world has its ages on the screen, so `grid` is free,
// and holds two of its boards: the start, whether `Own` or `Kept`, and `Spare`.

import { BOARD_WORDS, HEIGHT, WIDTH } from "../engine/board.ts";
import { JOURNAL_AT, KEPT_AT, OWN_AT, SPARE_AT, memory } from "../memory.ts";
import { grid } from "./ages.ts";
import { cells, isWide } from "./world.ts";

export enum Store {
  Own = OWN_AT,
  Kept = KEPT_AT,
  /** A checkpoint, or undo's board, or the board that a search has put aside or is replaying. */
  Spare = SPARE_AT,
  /** The narrow world's second checkpoint. */
  Journal = JOURNAL_AT,
}

const COLUMNS_A_BOARD = WIDTH >> 1;

/** @hot */
function moveWide(firstColumn: number, toGrid: boolean, fromGrid: boolean): void {
  let i = 0;
  for (let x = firstColumn; x < firstColumn + COLUMNS_A_BOARD; x++) {
    for (let y = 0; y < HEIGHT; y += 4, i++) {
      const bytes = grid[x].subarray(y);
      const word = cells[i];
      if (fromGrid) cells[i] = bytes[0] | (bytes[1] << 8) | (bytes[2] << 16) | (bytes[3] << 24);
      if (!toGrid) continue;
      bytes[0] = word;
      bytes[1] = word >> 8;
      bytes[2] = word >> 16;
      bytes[3] = word >> 24;
    }
  }
}

/** @hot */
function move(store: Store, toStore: boolean, fromStore: boolean): void {
  if (isWide()) {
    moveWide(store === Store.Spare ? COLUMNS_A_BOARD : 0, toStore, fromStore);
    return;
  }
  for (let i = 0; i < BOARD_WORDS; i++) {
    const word = memory[i];
    if (fromStore) memory[i] = memory[store + i];
    if (toStore) memory[store + i] = word;
  }
}

export function keep(store: Store): void {
  move(store, true, false);
}

export function recall(store: Store): void {
  move(store, false, true);
}

/** Exchanges the cells with the stored board. */
export function swap(store: Store): void {
  move(store, true, true);
}
