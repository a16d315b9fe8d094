// Lifts groups off the board. A group is all the cells that can be reached from one in hops of two,
// and it belongs to its first cell: the top one of its leftmost column. So the census needs no
// marks on the board, and the torus's seam is no special case.

import type { u8 } from "gamebuino-ts";
import { wrapped, type Board } from "../engine/board.ts";
import { firstBit, stripAt } from "../engine/strips.ts";
import { memory } from "../memory.ts";
import { CLAIMS_AT, CLAIM_COUNT, Tray, bench, patchOn } from "./bench.ts";
import {
  PATCH_HEIGHT,
  PATCH_WIDTH,
  addNearest,
  bounds,
  copyPatch,
  flood,
  leavesMargin,
  measure,
  shift,
  subtract,
  takeFirstCell,
  type Patch,
} from "./patch.ts";

/** A cell's place is its column times 128, plus its row. */
export const PLACE_SHIFT = 7;
export const NOWHERE = -1;

/** Cells further apart than this have no neighbour in common. */
const REACH = 2;

/** Rows that are looked at together, with `REACH` above and below. */
const BAND = 16;

const STRIP_COST = 220;
const SWEEP_COST = 1500;

let claimCount: u8 = 0;

/**
 * The next cell from `place` on, in its column, that has none within reach before it. Only such a
 * cell can be the first of a group.
 */
export function nextCandidate(board: Board, place: number): number {
  const { size, wraps } = bench;
  const x = place >> PLACE_SHIFT;
  const y = place - (x << PLACE_SHIFT);
  for (let top = y; top < size.height; top += BAND) {
    bench.spent += STRIP_COST;
    const own = stripAt(board, size, wraps, x, top - REACH);
    if (own === 0) continue;
    bench.spent += 3 * STRIP_COST;
    let before = stripAt(board, size, wraps, x - 1, top - REACH);
    before |= stripAt(board, size, wraps, x - 2, top - REACH);
    before |= (before << 1) | (before >>> 1);
    before |= (before << 1) | (before >>> 1) | (own << 1) | (own << 2);
    const found = ((own & ~before) >> REACH) & ((1 << BAND) - 1);
    if (found === 0) continue;
    const row = top + firstBit(found);
    return row < size.height ? (x << PLACE_SHIFT) + row : NOWHERE;
  }
  return NOWHERE;
}

/** Puts the group in the middle of its patch, and what the board has there on tray A. */
function lookAround(board: Board): void {
  const dx = (PATCH_WIDTH - 1 - bounds.left - bounds.right) >> 1;
  const dy = (PATCH_HEIGHT - 1 - bounds.top - bounds.bottom) >> 1;
  shift(patchOn(Tray.Group), dx, dy);
  bench.left -= dx;
  bench.top -= dy;
  const around = patchOn(Tray.A);
  for (let x = 0; x < PATCH_WIDTH; x++) {
    around[x] = stripAt(board, bench.size, bench.wraps, bench.left + x, bench.top);
  }
  bench.spent += PATCH_WIDTH * STRIP_COST + 2 * SWEEP_COST;
}

/** Adds all that is within reach. Returns false if the group outgrows a patch. */
function complete(board: Board): boolean {
  const group = patchOn(Tray.Group);
  for (;;) {
    bench.spent += SWEEP_COST + flood(group, patchOn(Tray.A), true);
    measure(group);
    if (!leavesMargin(REACH)) return false;
    const isInside = bounds.left >= REACH && bounds.right < PATCH_WIDTH - REACH;
    if (isInside && bounds.top >= REACH && bounds.bottom < PATCH_HEIGHT - REACH) return true;
    lookAround(board);
  }
}

function placeOfFirstCell(patch: Patch): number {
  measure(patch);
  const x = wrapped(bench.left + bounds.left, bench.size.width);
  return (x << PLACE_SHIFT) + wrapped(bench.top + firstBit(patch[bounds.left]), bench.size.height);
}

/** Lifts the group that belongs to a cell, if there is one and it fits a patch. */
export function gather(board: Board, place: number): boolean {
  const group = patchOn(Tray.Group);
  group.fill(0, 0, PATCH_WIDTH);
  group[0] = 1;
  bench.left = place >> PLACE_SHIFT;
  bench.top = place & ((1 << PLACE_SHIFT) - 1);
  measure(group);
  lookAround(board);
  return complete(board) && placeOfFirstCell(group) === place;
}

/** Adds the nearest other groups: a shuttle's blocks are out of its reach for most of its cycle. */
export function widen(board: Board, farthest: number): boolean {
  const group = patchOn(Tray.Group);
  measure(group);
  lookAround(board);
  measure(group);
  bench.spent += (4 + farthest) * SWEEP_COST;
  return addNearest(group, patchOn(Tray.A), bounds, farthest) && complete(board);
}

export function forgetClaims(): void {
  claimCount = 0;
}

/** The first cell of the widened group that has taken in the group at `place`, or `NOWHERE`. */
export function claimantOf(place: number): number {
  for (let i = 0; i < claimCount; i++) {
    const claim = memory[CLAIMS_AT + i];
    if (claim >> 16 === place) return claim & 0xffff;
  }
  return NOWHERE;
}

/** Reserves each group of a widened one for `owner`. Returns false, reserving none, if it cannot. */
export function claim(owner: number): boolean {
  const rest = patchOn(Tray.B);
  const member = patchOn(Tray.C);
  const countBefore = claimCount;
  copyPatch(rest, patchOn(Tray.Group));
  while (measure(rest)) {
    const place = placeOfFirstCell(rest);
    const claimant = claimantOf(place);
    if (claimant === NOWHERE && claimCount < CLAIM_COUNT) {
      memory[CLAIMS_AT + claimCount++] = (place << 16) | owner;
    } else if (claimant !== owner) {
      claimCount = countBefore;
      return false;
    }
    takeFirstCell(member, rest);
    bench.spent += 2 * SWEEP_COST + flood(member, rest, true);
    subtract(rest, member);
  }
  return true;
}

export function hasClaims(): boolean {
  return claimCount > 0;
}
