// Moves the cells into the world of the other size.

import {
  BOARD_WORDS,
  HEIGHT,
  NARROW,
  WIDE,
  WIDTH,
  wordOf,
  type Board,
  type Size,
} from "../engine/board.ts";
import type { Box } from "../engine/box.ts";
import { firstBit, lastBit, stripAt } from "../engine/strips.ts";
import { FULL_FRAME, overspend } from "../frame.ts";
import { JOURNAL_AT, memory } from "../memory.ts";
import { clamp } from "../input.ts";
import { resetAges } from "./ages.ts";
import { beginJournal } from "./journal.ts";
import { resize } from "./replacing.ts";
import { startRun } from "./run.ts";
import { holdsWideOwn, previous } from "./starts.ts";
import { Origin, cells, clearCells, isWide, world } from "./world.ts";

const MARGIN_X = WIDTH >> 1;
const MARGIN_Y = HEIGHT >> 1;

/** The box round a wide board's cells. It is inside out if there are none. */
function extent(): Box {
  const box: Box = { left: WIDE.width, top: WIDE.height, right: 0, bottom: 0 };
  const merged = new Int32Array(4);
  for (let i = 0; i < WIDE.words; i++) {
    if (cells[i] === 0) continue;
    merged[i & 3] |= cells[i];
    box.left = Math.min(box.left, i >> 2);
    box.right = i >> 2;
  }
  for (let top = 0; top < WIDE.height; top += 32) {
    const rows = stripAt(merged, WIDE, false, 0, top);
    if (rows === 0) continue;
    box.top = Math.min(box.top, top + firstBit(rows));
    box.bottom = top + lastBit(rows);
  }
  return box;
}

/** Whether `changeSize` would cut the player's board, or drop the one that is set aside. */
export function wouldLoseCells(): boolean {
  if (!isWide()) return false;
  if (world.origin !== Origin.Own) return holdsWideOwn();
  const box = extent();
  return box.right - box.left >= WIDTH || box.bottom - box.top >= HEIGHT;
}

/** The middle of the wide world, moved as far as it takes to hold the cells, if they fit. */
function windowStart(first: number, last: number, length: number): number {
  const middle = length >> 1;
  return last - first >= length ? middle : clamp(middle, last + 1 - length, first);
}

/** Adds 80 by 64 cells of one board to another. @hot */
// prettier-ignore
function copyWindow(
  to: Board, toSize: Size, toX: number, toY: number,
  from: Board, fromSize: Size, fromX: number, fromY: number,
): void {
  for (let x = 0; x < WIDTH; x++) {
    for (let band = 0; band < HEIGHT; band += 32) {
      let strip = stripAt(from, fromSize, false, fromX + x, fromY + band);
      for (let y = toY + band; strip !== 0; strip = (strip >>> 1) | 0, y++) {
        to[wordOf(toX + x, y, toSize)] |= (strip & 1) << (y >> toSize.laneBits);
      }
    }
  }
}

/** The narrow board passes through the journal. */
export function changeSize(): void {
  const narrow = memory.subarray(JOURNAL_AT, JOURNAL_AT + BOARD_WORDS);
  if (isWide()) {
    const box = extent();
    const left = windowStart(box.left, box.right, WIDTH);
    const top = windowStart(box.top, box.bottom, HEIGHT);
    narrow.fill(0);
    copyWindow(narrow, NARROW, 0, 0, cells, WIDE, left, top);
    resize(NARROW);
    cells.set(narrow);
  } else {
    narrow.set(cells.subarray(0, BOARD_WORDS));
    resize(WIDE);
    clearCells();
    copyWindow(cells, WIDE, MARGIN_X, MARGIN_Y, narrow, NARROW, 0, 0);
  }
  if (world.origin !== Origin.Own && world.origin !== Origin.Empty) world.origin = Origin.Kept;
  previous.origin = Origin.None;
  beginJournal();
  startRun();
  resetAges();
  overspend(FULL_FRAME);
}
