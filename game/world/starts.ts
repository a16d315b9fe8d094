// The start of this run, and of two earlier ones that the player may want back. A run is set aside
// as its start and its generation, and replayed from there.

import { NARROW, WIDE_WORDS } from "../engine/board.ts";
import { Edges } from "../engine/edges.ts";
import { CONWAY } from "../engine/rule.ts";
import { sowAll, sowSoup } from "../engine/sowing.ts";
import { placePattern } from "../library/placing.ts";
import { Store, keep, recall } from "./stores.ts";
import { Origin, cells, clearCells, world, type Run } from "./world.ts";

/** The last run that the player made. No refill, pattern or soup takes its store. */
export const own: Run = {
  size: NARROW,
  rule: CONWAY,
  generation: 0,
  seed: 0,
  edges: Edges.Torus,
  origin: Origin.None,
  random: false,
  paused: false,
};

/** The run that this one replaced. */
export const previous: Run = {
  size: NARROW,
  rule: CONWAY,
  generation: 0,
  seed: 0,
  edges: Edges.Torus,
  origin: Origin.None,
  random: false,
  paused: false,
};

/** Whether the player has edited their board since it was last saved, loaded or dropped. */
let edited = false;
/** The same of `own`. */
let ownEdited = false;
/** Whether `own` may lose its store with no more ado: it is backed up, or the player gave it up. */
let ownReleased = false;

export function setEdited(isEdited: boolean): void {
  edited = isEdited;
}

export function hasUnsavedBoard(): boolean {
  return world.origin === Origin.Own ? edited : own.origin !== Origin.None && ownEdited;
}

/** Whether `own` is the only copy of a board that the player edited. */
export function isOwnUnsaved(): boolean {
  return own.origin !== Origin.None && ownEdited && !ownReleased;
}

export function releaseOwn(): void {
  ownReleased = true;
}

export function copyRun(to: Run, from: Run): void {
  to.size = from.size;
  to.rule = from.rule;
  to.generation = from.generation;
  to.seed = from.seed;
  to.edges = from.edges;
  to.origin = from.origin;
  to.random = from.random;
  to.paused = from.paused;
}

/** Call it before the cells leave generation 0. Until then they are the only copy of the start. */
export function keepStart(): void {
  if (world.origin === Origin.Own) {
    keep(Store.Own);
    own.origin = Origin.None;
    previous.origin = Origin.None;
  } else if (world.origin === Origin.Kept) {
    keep(Store.Kept);
    if (previous.origin === Origin.Kept) previous.origin = Origin.None;
  }
}

/** Replaces the cells, and leaves the generation to the caller. Returns about the cycles taken. */
export function recallStart(): number {
  const { origin, size, seed } = world;
  if (origin === Origin.Own || origin === Origin.Kept) {
    recall(origin === Origin.Own ? Store.Own : Store.Kept);
    return 35 * size.words;
  }
  clearCells();
  if (origin === Origin.Pattern) return placePattern(cells, size, seed);
  if (origin === Origin.Soup) sowSoup(cells, size, seed);
  if (origin === Origin.Fill) sowAll(cells, size, seed);
  return origin === Origin.Fill ? 160000 : 90000;
}

export function setAsideAs(run: Run): void {
  if (world.generation === 0) keepStart();
  copyRun(run, world);
}

export function setOwnAside(): void {
  setAsideAs(own);
  ownEdited = edited;
  ownReleased = false;
}

/** Call it when `own` is the run on the grid again. */
export function takeOwnBack(): void {
  edited = ownEdited;
  own.origin = Origin.None;
}

/**
 * Call it before the run goes on as a new one with no edit, so that what the player drew is backed
 * up. Returns whether there was such a start.
 */
export function retireStart(): boolean {
  if (world.origin !== Origin.Own || world.generation === 0 || !edited) return false;
  setOwnAside();
  edited = false;
  return true;
}

/** Whether the store that the wide world has for its start is taken. */
export function holdsWideOwn(): boolean {
  return own.origin !== Origin.None && own.size.words === WIDE_WORDS;
}
