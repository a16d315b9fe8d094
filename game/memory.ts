// The game's RAM, apart from `grid`. Too little is left for each job to have its own, so those that
// never run together share it:
//
//   words         narrow world              wide world            during a census
//   0 to 159      the cells                 the cells
//   160 to 319    what the ages know        the cells
//   320 to 479    a random start            the cells
//   480 to 639    the spare board           the cells
//   640 to 799    the player's own start    the same, if narrow
//   800 to 959    journal, or checkpoint    journal, or samples   patches
//   960 to 1063   samples                   hidden ages           patches, and the tally
//
// The wide world keeps its start and its spare board in `grid`: see world/stores.ts.

import { BOARD_WORDS, WIDE_WORDS } from "./engine/board.ts";

export const KNOWN_AT = BOARD_WORDS;
export const KEPT_AT = 2 * BOARD_WORDS;
export const SPARE_AT = 3 * BOARD_WORDS;
export const OWN_AT = WIDE_WORDS;
export const JOURNAL_AT = OWN_AT + BOARD_WORDS;
export const SCRATCH_AT = JOURNAL_AT + BOARD_WORDS;
export const SCRATCH_WORDS = 104;

export const memory = new Int32Array(SCRATCH_AT + SCRATCH_WORDS);
