// The wide world's ages. They are the screen's pixels, four bits each, and exist nowhere else. So
// before anything is drawn over them, those of the live cells are packed away in the order of the
// board. That has room for ash, but not for a boiling soup, whose cells come back as newborn.

import { gb, type u8 } from "gamebuino-ts";
import { WIDE_HEIGHT, WIDE_WIDTH, WIDE_WORDS } from "../engine/board.ts";
import { firstRow, withoutFirst } from "../engine/rows.ts";
import { SCRATCH_AT, SCRATCH_WORDS, memory } from "../memory.ts";
import { Coloring, settings } from "../settings.ts";
import { cells } from "./world.ts";

/** `gb.display.buffer` has four pixels an element. */
const ROW_LENGTH = WIDE_WIDTH >> 2;
const EACH_PIXEL = 0x1111;
const PLAIN_INDEX = 2;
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

/**
 * Four pixels' next ages. `alive` has a 1 in the lowest bit of each whose cell lives.
 * @inline
 */
function nextAges(pixels: number, alive: number, older: boolean, setting: number): number {
  const ages = pixels & (alive * 15);
  if (older) {
    // An age of 15 takes one step back, or 15 if ages cycle, before all go one on.
    const pairs = ages & (ages >> 1);
    return ages + alive - (pairs & (pairs >> 2) & alive) * setting;
  }
  if (setting === PLAIN_INDEX) return alive * PLAIN_INDEX;
  const pairs = ages | (ages >> 1);
  return ages + (alive & ~(pairs | (pairs >> 2)));
}

/** @inline */
function paintFour(
  pixels: Uint16Array,
  at: number,
  bits: number,
  older: boolean,
  setting: number,
): void {
  const alive = bits & EACH_PIXEL;
  pixels[at] = alive === 0 ? 0 : nextAges(pixels[at], alive, older, setting);
}

/** Takes four columns at a time, and four bits of a lane from each. @inline */
function paint(older: boolean, setting: number): void {
  const screen = gb.display.buffer;
  for (let i = 0; i < WIDE_WORDS >> 2; i++) {
    const lane = i & 3;
    const words = cells.subarray(4 * (i - lane) + lane);
    for (let first = 0; first < 32; first += 4) {
      // The screen has the left pixel of each pair in the higher bits.
      let bits = (words[4] >> first) & 15;
      bits |= ((words[0] >> first) & 15) << 4;
      bits |= ((words[12] >> first) & 15) << 8;
      bits |= ((words[8] >> first) & 15) << 12;
      const pixels = screen.subarray((4 * first + lane) * ROW_LENGTH + (i >> 2));
      paintFour(pixels, 0, bits, older, setting);
      paintFour(pixels, 4 * ROW_LENGTH, bits >> 1, older, setting);
      paintFour(pixels, 8 * ROW_LENGTH, bits >> 2, older, setting);
      paintFour(pixels, 12 * ROW_LENGTH, bits >> 3, older, setting);
    }
  }
}

/** @hot */
function paintWideGeneration(stepsBack: number): void {
  paint(true, stepsBack);
}

/** @hot */
function paintWideEdit(newborn: number): void {
  paint(false, newborn);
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
        const pixel = (2 * firstRow(rest) + lane) * (WIDE_WIDTH >> 1) + (x >> 1);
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
  areHidden = areCurrent && moveHidden(false);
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
  if (settings.coloring === Coloring.Plain) paintWideEdit(PLAIN_INDEX);
  else if (due === Due.Edit) paintWideEdit(1);
  else paintWideGeneration(settings.coloring === Coloring.Cycle ? 15 : 1);
  due = Due.Nothing;
}
