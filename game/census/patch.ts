// A patch is a small piece of the open plane: a word for each of 40 columns, with the top row in
// bit 0. The census lifts objects off the board into patches, and runs them there.

import { carryOf, nextCells, sumOf } from "../engine/adders.ts";
import { countBits } from "../engine/board.ts";
import { placeBox, type Box } from "../engine/box.ts";
import { CONWAY, type Rule } from "../engine/rule.ts";
import { firstBit, lastBit } from "../engine/strips.ts";

export const PATCH_WIDTH = 40;
export const PATCH_HEIGHT = 32;

export type Patch = Int32Array;

/** What `measure` found last. */
export const bounds: Box = { left: 0, top: 0, right: 0, bottom: 0 };

/** Returns false, and leaves `bounds` alone, if the patch is empty. @hot */
export function measure(patch: Patch): boolean {
  let rows = 0;
  let left = 0;
  let right = 0;
  for (let x = 0; x < PATCH_WIDTH; x++) {
    if (patch[x] === 0) continue;
    if (rows === 0) left = x;
    right = x;
    rows |= patch[x];
  }
  if (rows !== 0) placeBox(bounds, left, firstBit(rows), right, lastBit(rows));
  return rows !== 0;
}

/** Whether what was measured would fit with that many empty lines on every side. */
export function leavesMargin(margin: number): boolean {
  const fitsAcross = bounds.right - bounds.left + 2 * margin < PATCH_WIDTH;
  return fitsAcross && bounds.bottom - bounds.top + 2 * margin < PATCH_HEIGHT;
}

export function copyPatch(to: Patch, from: Patch): void {
  for (let x = 0; x < PATCH_WIDTH; x++) to[x] = from[x];
}

export function subtract(from: Patch, cells: Patch): void {
  for (let x = 0; x < PATCH_WIDTH; x++) from[x] &= ~cells[x];
}

export function isSamePatch(a: Patch, b: Patch): boolean {
  for (let x = 0; x < PATCH_WIDTH; x++) if (a[x] !== b[x]) return false;
  return true;
}

export function populationOf(patch: Patch): number {
  let count = 0;
  for (let x = 0; x < PATCH_WIDTH; x++) if (patch[x] !== 0) count += countBits(patch[x]);
  return count;
}

/** @hot */
export function shift(patch: Patch, dx: number, dy: number): void {
  if (dx === 0 && dy === 0) return;
  for (let k = 0; k < PATCH_WIDTH; k++) {
    const x = dx > 0 ? PATCH_WIDTH - 1 - k : k;
    const column = x - dx >= 0 && x - dx < PATCH_WIDTH ? patch[x - dx] : 0;
    patch[x] = dy >= 0 ? column << dy : (column >>> -dy) | 0;
  }
}

/** Moves what was measured to where a step has just room: one line from the top left corner. */
export function moveToCorner(patch: Patch): void {
  shift(patch, 1 - bounds.left, 1 - bounds.top);
}

/** Leaves `to` with only the first cell of `from`: the top one of its leftmost column. */
export function takeFirstCell(to: Patch, from: Patch): void {
  to.fill(0, 0, PATCH_WIDTH);
  let x = 0;
  while (from[x] === 0) x++;
  to[x] = 1 << firstBit(from[x]);
}

/**
 * Adds the cells of `source` that can be reached in hops of 1 or, if `far`, 2. Returns about
 * the cycles that it took.
 * @hot
 */
export function flood(patch: Patch, source: Patch, far: boolean): number {
  const reach = far ? 2 : 1;
  let cost = 0;
  for (let grew = true; grew; cost += 20 * PATCH_WIDTH) {
    grew = false;
    for (let x = 0; x < PATCH_WIDTH; x++) {
      if (source[x] === patch[x]) continue;
      cost += 100;
      let near = 0;
      const last = Math.min(x + reach, PATCH_WIDTH - 1);
      for (let k = Math.max(x - reach, 0); k <= last; k++) near |= patch[k];
      while (near !== 0) {
        near |= (near << 1) | (near >>> 1);
        if (far) near |= (near << 1) | (near >>> 1);
        near &= source[x] & ~patch[x];
        patch[x] |= near;
        if (near !== 0) grew = true;
        cost += 40;
      }
    }
  }
  return cost;
}

/** Adds the cells of `source` that it lacks and that lie nearest to a box, up to `farthest` away. */
export function addNearest(patch: Patch, source: Patch, box: Box, farthest: number): boolean {
  let added = false;
  for (let distance = 0; distance <= farthest && !added; distance++) {
    const top = Math.max(box.top - distance, 0);
    const bottom = Math.min(box.bottom + distance, PATCH_HEIGHT - 1);
    const rows = top > bottom ? 0 : (-1 << top) & ~(-2 << bottom);
    const last = Math.min(box.right + distance, PATCH_WIDTH - 1);
    for (let x = Math.max(box.left - distance, 0); x <= last; x++) {
      const near = source[x] & rows & ~patch[x];
      patch[x] |= near;
      if (near !== 0) added = true;
    }
  }
  return added;
}

/** The patch's outermost lines must be empty. @hot */
export function stepPatch(patch: Patch, rule: Rule): void {
  let west = 0;
  for (let x = 0; x < PATCH_WIDTH; x++) {
    const own = patch[x];
    const east = x + 1 < PATCH_WIDTH ? patch[x + 1] : 0;
    if ((west | own | east) === 0) continue;
    const ones = sumOf(west, own, east);
    const twos = carryOf(west, own, east);
    const below1 = (ones >>> 1) | 0;
    const below2 = (twos >>> 1) | 0;
    patch[x] = nextCells(
      ones,
      twos,
      ones << 1,
      twos << 1,
      below1,
      below2,
      own,
      rule,
      rule === CONWAY,
    );
    west = own;
  }
}
