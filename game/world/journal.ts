// The latest edits, for undo. It borrows a checkpoint's memory, so it lasts until the run's first step.

import type { u8 } from "gamebuino-ts";
import { BOARD_WORDS } from "../engine/board.ts";
import { JOURNAL_AT, memory } from "../memory.ts";

/** An entry is a cell's x, y and age before, a byte each, with a flag; or else `WHOLE_BOARD`. */
export const STARTS_STROKE = 1 << 24;
export const WHOLE_BOARD = -1;

let length: u8 = 0;
/** Whether it holds every edit since the board was replaced. */
let complete = true;

export function forgetJournal(): void {
  if (length > 0) complete = false;
  length = 0;
}

export function beginJournal(): void {
  length = 0;
  complete = true;
}

export function hasEntries(): boolean {
  return length > 0;
}

export function isJournalComplete(): boolean {
  return complete;
}

function dropOldest(count: number): void {
  for (let i = JOURNAL_AT + count; i < JOURNAL_AT + length; i++) memory[i - count] = memory[i];
  length -= count;
  complete = false;
}

export function note(entry: number): void {
  if (entry === WHOLE_BOARD) {
    // There is one spare board, so undo cannot go back past the edit that took it last.
    for (let i = length - 1; i >= 0; i--) {
      if (memory[JOURNAL_AT + i] !== WHOLE_BOARD) continue;
      dropOldest(i + 1);
      break;
    }
  }
  if (length === BOARD_WORDS) dropOldest(1);
  memory[JOURNAL_AT + length++] = entry;
}

export function takeLatest(): number {
  return memory[JOURNAL_AT + --length];
}
