// The wide world's ages. They are the screen's pixels, four bits each, and exist nowhere else. So
// before anything is drawn over them, those of the live cells are packed away in the order of the
// board. That has room for ash, but not for a boiling soup, whose cells come back as newborn.

import { gb, type u8 } from "gamebuino-ts";
import { WIDE_HEIGHT, WIDE_WIDTH, WIDE_WORDS, countBits } from "../engine/board.ts";
import { ROWS, firstRow, withoutFirst } from "../engine/rows.ts";
import { SCRATCH_AT, SCRATCH_WORDS, memory } from "../memory.ts";
import { Coloring, settings } from "../settings.ts";
import { cells, world } from "./world.ts";

/** `gb.display.buffer` has four pixels an element. */
const ROW_LENGTH = WIDE_WIDTH >> 2;
const LOWER_HALF = (WIDE_HEIGHT >> 1) * ROW_LENGTH;
const EACH_PIXEL = 0x11111111;
const PLAIN_INDEX = 2;
const SAMPLE_STRIDE = 13;
const MOST_HIDDEN = 8 * SCRATCH_WORDS;

/** What the pixels need, to follow the cells. */
enum Due {
  Nothing,
  Edit,
  Generation,
}

let due: u8 = Due.Edit;
/** The rows from `clearTop` up to `clearBottom` hold ages, and the others something else. */
let clearTop: u8 = WIDE_HEIGHT;
let clearBottom: u8 = WIDE_HEIGHT;
let areHidden = false;

export function loseHiddenAges(): void {
  areHidden = false;
}

/** Call it when the cells have changed. */
export function followWide(byGeneration: boolean): void {
  areHidden = false;
  if (byGeneration) due = Due.Generation;
  else if (due === Due.Nothing) due = Due.Edit;
}

export function recolorWide(): void {
  if (due === Due.Nothing) due = Due.Edit;
}

export function resetWideAges(): void {
  areHidden = false;
  due = Due.Edit;
  clearTop = WIDE_HEIGHT;
  clearBottom = WIDE_HEIGHT;
}

enum Painting {
  Older,
  OlderInCycles,
  Edited,
  Plain,
}

/**
 * Eight pixels' next ages. `alive` has a 1 in the lowest bit of each whose cell lives.
 * @inline
 */
function nextAges(pixels: number, alive: number, painting: Painting): number {
  if (painting === Painting.Plain) return alive * PLAIN_INDEX;
  const ages = pixels & ((alive << 4) - alive);
  if (painting === Painting.Edited) {
    const pairs = ages | (ages >> 1);
    return ages | (alive & ~(pairs | (pairs >> 2)));
  }
  const pairs = ages & (ages >> 1);
  const oldest = pairs & (pairs >> 2);
  if (painting === Painting.Older) return (ages + (alive & ~oldest)) | 0;
  return (ages + alive - Math.imul(oldest & alive, 15)) | 0;
}

/** Interleaves the runs of `width` bits that `mask` picks from two words. @inline */
function weave(low: number, high: number, mask: number, width: number): number {
  return (low & mask) | ((high & mask) << width);
}

/**
 * Rearranges a lane of four columns, whose first word is `i`. In each half of each result, a nibble
 * is four rows of a column, and the columns are in the screen's order, which swaps each pair.
 * @hot
 */
function gather(i: number, groups: Int32Array): void {
  const words = cells.subarray(i);
  const leftEven = weave(words[4], words[0], 0x0f0f0f0f, 4);
  const rightEven = weave(words[12], words[8], 0x0f0f0f0f, 4);
  const leftOdd = weave(words[4] >> 4, words[0] >> 4, 0x0f0f0f0f, 4);
  const rightOdd = weave(words[12] >> 4, words[8] >> 4, 0x0f0f0f0f, 4);
  groups[0] = weave(leftEven, rightEven, 0x00ff00ff, 8);
  groups[1] = weave(leftOdd, rightOdd, 0x00ff00ff, 8);
  groups[2] = weave(leftEven >> 8, rightEven >> 8, 0x00ff00ff, 8);
  groups[3] = weave(leftOdd >> 8, rightOdd >> 8, 0x00ff00ff, 8);
}

/** A word's arithmetic serves four pixels in the upper half of the screen and four below. @inline */
// prettier-ignore
function paintEight(
  upper: Uint16Array, lower: Uint16Array, at: number, bits: number, painting: Painting,
): void {
  const ages = nextAges(upper[at] | (lower[at] << 16), bits & EACH_PIXEL, painting);
  upper[at] = ages;
  lower[at] = ages >> 16;
}

/** @inline */
function paint(painting: Painting): void {
  const upper = gb.display.buffer;
  const lower = upper.subarray(LOWER_HALF);
  // Four rows. As a constant it would be too large for an instruction, and be built at every use.
  const stride = world.size.width;
  const groups = new Int32Array(4);
  for (let i = 0; i < WIDE_WORDS >> 2; i++) {
    const lane = i & 3;
    gather(4 * (i - lane) + lane, groups);
    let at = lane * ROW_LENGTH + (i >> 2);
    for (const bits of groups) {
      paintEight(upper, lower, at, bits, painting);
      paintEight(upper, lower, (at += stride), bits >> 1, painting);
      paintEight(upper, lower, (at += stride), bits >> 2, painting);
      paintEight(upper, lower, (at += stride), bits >> 3, painting);
      at += stride;
    }
  }
}

/** @hot */
function paintOlder(): void {
  paint(Painting.Older);
}

/** @hot */
function paintOlderInCycles(): void {
  paint(Painting.OlderInCycles);
}

/** @hot */
function paintEdited(): void {
  paint(Painting.Edited);
}

/** @hot */
function paintPlain(): void {
  paint(Painting.Plain);
}

/** The bits of a lane's word that hold the rows above `y`. */
function rowsAbove(y: number, lane: number): number {
  return y + 3 - lane >= WIDE_HEIGHT ? -1 : ~(-1 << ((y + 3 - lane) >> 2));
}

/** Moves the covered cells' ages to or from the screen. Returns false if there are too many. @hot */
function moveHidden(toScreen: boolean): boolean {
  const screen = gb.display.indexBuffer;
  let count = 0;
  for (let lane = 0; lane < 4; lane++) {
    const covered = rowsAbove(clearTop, lane) | ~rowsAbove(clearBottom, lane);
    for (let x = 0; x < WIDE_WIDTH; x++) {
      for (let rest = cells[4 * x + lane] & covered; rest !== 0; rest = withoutFirst(rest)) {
        if (count === MOST_HIDDEN) return false;
        const pixel = (2 * firstRow(rest, ROWS[0]) + lane) * (WIDE_WIDTH >> 1) + (x >> 1);
        const half = 4 - 4 * (x & 1);
        const word = SCRATCH_AT + (count >> 3);
        const nibble = 4 * (count++ & 7);
        if (toScreen) screen[pixel] |= ((memory[word] >> nibble) & 15) << half;
        else memory[word] |= ((screen[pixel] >> half) & 15) << nibble;
      }
    }
  }
  return true;
}

/** By a sample. A dense run's cells are mostly young, so hiding them each frame is not worth its time. */
function isSparse(): boolean {
  let count = 0;
  for (let i = 0; i < WIDE_WORDS; i += SAMPLE_STRIDE) count += countBits(cells[i]);
  return count * SAMPLE_STRIDE < 2 * MOST_HIDDEN;
}

function isCovered(): boolean {
  return clearTop > 0 || clearBottom < WIDE_HEIGHT;
}

/** Call it before drawing on the rows above `top` and from `bottom` down. */
export function coverAges(top: number, bottom: number): void {
  if (top === 0 && bottom === WIDE_HEIGHT) return;
  const areCurrent = due === Due.Nothing && !isCovered();
  clearTop = Math.max(clearTop, top);
  clearBottom = Math.min(clearBottom, bottom);
  memory.fill(0, SCRATCH_AT, SCRATCH_AT + SCRATCH_WORDS);
  areHidden = areCurrent && (world.paused || isSparse()) && moveHidden(false);
}

/** Takes away what was drawn over the ages. Call it before the cells change, to get those back. */
export function uncoverAges(): void {
  if (!isCovered()) return;
  const screen = gb.display.buffer;
  screen.fill(0, 0, clearTop * ROW_LENGTH);
  screen.fill(0, clearBottom * ROW_LENGTH, WIDE_HEIGHT * ROW_LENGTH);
  if (areHidden) moveHidden(true);
  else recolorWide();
  areHidden = false;
  clearTop = 0;
  clearBottom = WIDE_HEIGHT;
}

/** Brings the whole screen up to date. */
export function paintWide(): void {
  uncoverAges();
  if (due === Due.Nothing) return;
  if (settings.coloring === Coloring.Plain) paintPlain();
  else if (due === Due.Edit) paintEdited();
  else if (settings.coloring === Coloring.Cycle) paintOlderInCycles();
  else paintOlder();
  due = Due.Nothing;
}
