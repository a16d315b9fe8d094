// What the census works on, and with.

import type { i16, u8, u16 } from "gamebuino-ts";
import { NARROW, type Size } from "../engine/board.ts";
import { CONWAY, type Rule } from "../engine/rule.ts";
import { JOURNAL_AT, memory } from "../memory.ts";
import { PATCH_WIDTH, type Patch } from "./patch.ts";

export interface Bench {
  size: Size;
  rule: Rule;
  /** About the cycles that the census has taken in this frame. */
  spent: number;
  /** Where the corner of `group` lies on the board, while it is being gathered. */
  left: i16;
  top: i16;
  /** The cells of all the objects that are in the tally. */
  namedCells: u16;
  /** No object is run for longer. */
  longestPeriod: u8;
  wraps: boolean;
  /** Whether the whole board is known to repeat. */
  settled: boolean;
}

export const bench: Bench = {
  size: NARROW,
  rule: CONWAY,
  spent: 0,
  left: 0,
  top: 0,
  namedCells: 0,
  longestPeriod: 0,
  wraps: false,
  settled: false,
};

export enum Tray {
  /** Cells that lie close together, and are not counted yet. */
  Group,
  /** Those of them that may be one object. */
  Part,
  A,
  B,
  C,
}
const TRAY_COUNT = 5;

export const CLAIMS_AT = JOURNAL_AT + TRAY_COUNT * PATCH_WIDTH;
export const CLAIM_COUNT = 10;

/** The rest of the memory may hold the tally. */
export const TALLY_AT = CLAIMS_AT + CLAIM_COUNT;

/** @inline */
export function patchOn(tray: Tray): Patch {
  return memory.subarray(JOURNAL_AT + tray * PATCH_WIDTH);
}
