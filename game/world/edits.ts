// The player's changes to the cells, and undo.

import { isAlive, setCell } from "../engine/board.ts";
import { adoptEdit, ageOf, setAge } from "./ages.ts";
import {
  STARTS_STROKE,
  WHOLE_BOARD,
  beginJournal,
  hasEntries,
  note,
  takeLatest,
} from "./journal.ts";
import { startRun } from "./run.ts";
import { copyRun, own, previous, releaseOwn, setEdited, setOwnAside } from "./starts.ts";
import { Store, keep, recall } from "./stores.ts";
import { Origin, cells, clearCells, population, world } from "./world.ts";

let strokeIsNew = true;

/** Until the next step, undo can go on to the player's run that an edit ends, with its past. */
export function keepRunForUndo(): void {
  if (world.origin !== Origin.Own || world.generation === 0) return;
  setOwnAside();
  releaseOwn();
  copyRun(previous, own);
  beginJournal();
}

function beginEdit(): void {
  world.origin = Origin.Own;
  world.random = false;
  setEdited(true);
  startRun();
}

function change(x: number, y: number, age: number): void {
  setCell(cells, x, y, age !== 0, world.size);
  setAge(x, y, age);
}

/** One undo takes back all that is drawn from here to the next stroke. */
export function beginStroke(): void {
  strokeIsNew = true;
}

export function drawCell(x: number, y: number, alive: boolean): void {
  if (isAlive(cells, x, y, world.size) === alive) return;
  keepRunForUndo();
  beginEdit();
  note(x | (y << 8) | (ageOf(x, y) << 16) | (strokeIsNew ? STARTS_STROKE : 0));
  strokeIsNew = false;
  change(x, y, alive ? 1 : 0);
}

/** Call it before changing many cells, and `adoptEdit` afterwards. */
export function beginBoardEdit(): void {
  beginEdit();
  keep(Store.Spare);
  note(WHOLE_BOARD);
  beginStroke();
}

/** Adds to a board that is coming from the desktop. */
export function addCell(x: number, y: number): void {
  beginEdit();
  setEdited(false);
  change(x, y, 1);
}

/** An empty board is left alone, so that a second press does not spend the undo of the first. */
export function clearBoard(): void {
  if (population() === 0) return;
  if (world.origin === Origin.Own) setOwnAside();
  beginBoardEdit();
  clearCells();
  adoptEdit();
  world.origin = Origin.Empty;
}

/** Returns false if there is no edit left to take back. */
export function undoEdit(): boolean {
  if (!hasEntries()) return false;
  beginEdit();
  while (hasEntries()) {
    const entry = takeLatest();
    if (entry === WHOLE_BOARD) {
      recall(Store.Spare);
      adoptEdit();
      break;
    }
    change(entry & 0xff, (entry >> 8) & 0xff, (entry >> 16) & 0xff);
    if ((entry & STARTS_STROKE) !== 0) break;
  }
  return true;
}
