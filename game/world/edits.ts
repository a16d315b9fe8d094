// The player's changes to the cells, and undo.
//
// Undo borrows the two checkpoints, which a run does not need until it leaves its start. One is a
// journal of the latest cells changed; the other holds the board before the latest change to many
// cells at once.

import type { u8 } from "gamebuino-ts";
import { BOARD_WORDS, setCell } from "../engine/board.ts";
import { adoptEdit, grid, setAge } from "./ages.ts";
import { checkpoints } from "./history.ts";
import { cells, startRun, world } from "./world.ts";

const JOURNAL = 0;
const SNAPSHOT = 1;

// A journal entry is x, y and the age before, a byte each, with a flag; or else `WHOLE_BOARD`.
const STARTS_STROKE = 1 << 24;
const WHOLE_BOARD = -1;

let journalLength: u8 = 0;
let strokeIsNew = true;

function dropOldest(count: number): void {
  const journal = checkpoints[JOURNAL];
  for (let i = count; i < journalLength; i++) journal[i - count] = journal[i];
  journalLength -= count;
}

function beginEdit(): void {
  if (!world.undoable) journalLength = 0;
  world.undoable = true;
  startRun();
}

function note(entry: number): void {
  if (journalLength === BOARD_WORDS) dropOldest(1);
  checkpoints[JOURNAL][journalLength++] = entry;
}

/** One undo takes back all that is drawn from here to the next stroke. */
export function beginStroke(): void {
  strokeIsNew = true;
}

export function drawCell(x: number, y: number, alive: boolean): void {
  if ((grid[x][y] !== 0) === alive) return;
  beginEdit();
  note(x | (y << 8) | (grid[x][y] << 16) | (strokeIsNew ? STARTS_STROKE : 0));
  strokeIsNew = false;
  setCell(cells, x, y, alive);
  setAge(x, y, alive ? 1 : 0);
}

/** Call it before changing many cells, and `adoptEdit` or `resetAges` afterwards. */
export function beginBoardEdit(): void {
  beginEdit();
  // There is one snapshot, so undo cannot go back past the edit that took it last.
  for (let i = journalLength - 1; i >= 0; i--) {
    if (checkpoints[JOURNAL][i] === WHOLE_BOARD) {
      dropOldest(i + 1);
      break;
    }
  }
  checkpoints[SNAPSHOT].set(cells);
  note(WHOLE_BOARD);
  beginStroke();
}

/** Adds to the last edit of many cells, and is undone with it. */
export function addCell(x: number, y: number): void {
  startRun();
  setCell(cells, x, y, true);
  setAge(x, y, 1);
}

export function clearBoard(): void {
  beginBoardEdit();
  cells.fill(0);
  adoptEdit(cells);
}

export function canUndo(): boolean {
  return world.undoable && journalLength > 0;
}

export function undo(): void {
  if (!canUndo()) return;
  startRun();
  while (journalLength > 0) {
    const entry = checkpoints[JOURNAL][--journalLength];
    if (entry === WHOLE_BOARD) {
      cells.set(checkpoints[SNAPSHOT]);
      adoptEdit(cells);
      return;
    }
    const x = entry & 0xff;
    const y = (entry >> 8) & 0xff;
    const age = (entry >> 16) & 0xff;
    setCell(cells, x, y, age !== 0);
    setAge(x, y, age);
    if ((entry & STARTS_STROKE) !== 0) return;
  }
}
