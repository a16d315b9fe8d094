// A box round some cells that lie close together.

import type { i16 } from "gamebuino-ts";
import type { Board, Size } from "./board.ts";
import { firstBit, lastBit, stripAt } from "./strips.ts";

/** Its edges are inside it. On a torus they may lie beyond the seam. */
export interface Box {
  left: i16;
  top: i16;
  right: i16;
  bottom: i16;
}

/** A ship's tail may be this far from its body. */
const REACH = 3;

/** It leaves a strip two rows on each side, in which cells could touch those inside. */
export const LARGEST_BOX = 28;

export function placeBox(box: Box, left: number, top: number, right: number, bottom: number): void {
  box.left = left;
  box.top = top;
  box.right = right;
  box.bottom = bottom;
}

/**
 * Fits a box, at most `LARGEST_BOX` high, round the live cells within `REACH` of it. Returns false,
 * and leaves it alone, if there are none.
 */
export function refit(box: Box, board: Board, size: Size, wraps: boolean): boolean {
  const upright = Math.min(REACH, (31 - box.bottom + box.top) >> 1);
  const top = box.top - upright;
  const inReach = ~(-2 << (box.bottom + upright - top));
  const last = box.right + REACH;
  let rows = 0;
  for (let x = box.left - REACH; x <= last; x++) {
    const strip = stripAt(board, size, wraps, x, top) & inReach;
    if (strip === 0) continue;
    if (rows === 0) box.left = x;
    box.right = x;
    rows |= strip;
  }
  if (rows === 0) return false;
  box.top = top + firstBit(rows);
  box.bottom = top + lastBit(rows);
  return true;
}

/** About the cycles that `refit` takes. */
export function refitCost(box: Box, size: Size): number {
  return 500 + (box.right - box.left + 1 + 2 * REACH) * (80 + 100 * size.laneBits);
}
