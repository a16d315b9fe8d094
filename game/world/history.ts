// The boards from which a run can be replayed: its start, and two checkpoints that take turns, so
// that the older one is always at least `CHECKPOINT_SPACING` generations back.

import { BOARD_WORDS, type Board } from "../engine/board.ts";

const SPACING_BITS = 7;
export const CHECKPOINT_SPACING = 1 << SPACING_BITS;

const start = new Int32Array(BOARD_WORDS);

/** They are idle while a run is at its start, and then hold what undo needs. */
export const checkpoints = Array.from({ length: 2 }, () => new Int32Array(BOARD_WORDS));

/** 0 for a checkpoint that holds nothing. */
const checkpointGenerations = new Int32Array(2);

export function forgetHistory(): void {
  checkpointGenerations.fill(0);
}

/** Call it before each step; it keeps the board if its turn has come. */
export function remember(board: Board, generation: number): void {
  if ((generation & (CHECKPOINT_SPACING - 1)) !== 0) return;
  if (generation === 0) {
    start.set(board);
    return;
  }
  const turn = (generation >> SPACING_BITS) & 1;
  checkpoints[turn].set(board);
  checkpointGenerations[turn] = generation;
}

/** The latest generation, up to `limit`, whose board is kept. */
export function latestKept(limit: number): number {
  let latest = 0;
  for (const generation of checkpointGenerations) {
    if (generation <= limit) latest = Math.max(latest, generation);
  }
  return latest;
}

/** `generation` is one that `latestKept` gave. */
export function recall(board: Board, generation: number): void {
  if (generation === 0) board.set(start);
  else board.set(checkpoints[(generation >> SPACING_BITS) & 1]);
}
