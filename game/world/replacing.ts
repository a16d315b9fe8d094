// Replaces the run with another, and brings an earlier one back.

import { WIDE_WORDS, type Size } from "../engine/board.ts";
import type { Edges } from "../engine/edges.ts";
import type { Rule } from "../engine/rule.ts";
import { overspend } from "../frame.ts";
import { resetAges } from "./ages.ts";
import { beginJournal, hasEntries, isJournalComplete } from "./journal.ts";
import { continueAsNewRun, startRun } from "./run.ts";
import {
  copyRun,
  holdsWideOwn,
  own,
  previous,
  recallStart,
  retireStart,
  setAsideAs,
  setOwnAside,
  takeOwnBack,
} from "./starts.ts";
import { Origin, clearCells, isWide, world, type Run } from "./world.ts";

export function setLaws(rule: Rule, edges: Edges): void {
  if (rule === world.rule && edges === world.edges) return;
  retireStart();
  world.rule = rule;
  world.edges = edges;
  continueAsNewRun();
}

/** The narrow world needs `grid` for its ages, and so has no room for a wide board. */
export function wouldLoseOwn(size: Size): boolean {
  return isWide() && size.words !== WIDE_WORDS && (world.origin === Origin.Own || holdsWideOwn());
}

/** The caller sees to the cells and the ages. */
export function resize(size: Size): void {
  if (size.words === world.size.words) return;
  if (holdsWideOwn()) own.origin = Origin.None;
  const wasOwn = previous.origin === Origin.Own && previous.size.words === WIDE_WORDS;
  if (wasOwn || previous.origin === Origin.Kept) previous.origin = Origin.None;
  world.size = size;
}

/** Keeps the run that is about to be replaced, so that it can be brought back. */
function setAside(byRefill: boolean): void {
  if (world.origin === Origin.Own) setOwnAside();
  if (world.origin === Origin.Own || world.origin === Origin.Empty) copyRun(previous, own);
  else if (!(byRefill && world.random)) setAsideAs(previous);
  // A refill of the narrow world is about to take that store.
  if (byRefill && previous.origin === Origin.Kept) previous.origin = Origin.None;
}

/** Starts a run whose cells, and then ages, the caller fills in. */
// prettier-ignore
export function beginReplacement(
  origin: Origin, size: Size, rule: Rule, edges: Edges, random: boolean,
): void {
  setAside(random);
  resize(size);
  world.origin = origin;
  world.rule = rule;
  world.edges = edges;
  world.random = random;
  beginJournal();
  startRun();
  clearCells();
}

/** Fills in a run whose start needs no store. */
export function sow(seed: number): void {
  world.seed = seed;
  overspend(recallStart());
  resetAges();
}

/** Whether `previous` can be had back at no loss: this run is not the player's, or is untouched. */
export function canUndoReplacement(): boolean {
  if (previous.origin === Origin.None) return false;
  return world.origin !== Origin.Own || (!hasEntries() && isJournalComplete());
}

export function canReturnToOwn(): boolean {
  return own.origin !== Origin.None && world.origin !== Origin.Own;
}

/** Goes to the start of `own` or `previous`. Returns the generation at which it was set aside. */
export function resume(run: Run): number {
  const { origin, generation } = run;
  resize(run.size);
  copyRun(world, run);
  world.origin = origin;
  world.paused = true;
  previous.origin = Origin.None;
  if (origin === Origin.Own) takeOwnBack();
  beginJournal();
  startRun();
  sow(world.seed);
  return generation;
}
