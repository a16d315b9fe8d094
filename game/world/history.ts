// The boards from which a run can be replayed: its start, and checkpoints. The narrow world has two
// that take turns, so that the older is always at least `CHECKPOINT_SPACING` generations back. The
// wide world has room for one.

import { isSettlingSought } from "../census/settling.ts";
import { keepStart, recallStart } from "./starts.ts";
import { Store, keep, recall } from "./stores.ts";
import { isWide } from "./world.ts";

const SPACING_BITS = 7;
export const CHECKPOINT_SPACING = 1 << SPACING_BITS;

/** The generations in the two stores, or 0 for none. */
let inSpare = 0;
let inJournal = 0;

/** Call it when a store is put to another use. */
export function forgetCheckpoint(store: Store): void {
  if (store === Store.Spare) inSpare = 0;
  else inJournal = 0;
}

/** Call it before each step; it keeps the cells if their turn has come. */
export function remember(generation: number): void {
  if ((generation & (CHECKPOINT_SPACING - 1)) !== 0) return;
  if (generation === 0) {
    keepStart();
  } else if (!isWide() && (generation & CHECKPOINT_SPACING) === 0) {
    keep(Store.Journal);
    inJournal = generation;
  } else if (!isSettlingSought()) {
    keep(Store.Spare);
    inSpare = generation;
  }
}

/** The latest generation, up to `limit`, whose board is kept. */
export function latestKept(limit: number): number {
  return Math.max(inSpare <= limit ? inSpare : 0, inJournal <= limit ? inJournal : 0);
}

/** `generation` is one that `latestKept` gave. Returns about the cycles that it took. */
export function recallGeneration(generation: number): number {
  if (generation === 0) return recallStart();
  recall(generation === inSpare ? Store.Spare : Store.Journal);
  return isWide() ? 20000 : 3000;
}
