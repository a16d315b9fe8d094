// Takes the run forwards, and learns what it can of it on the way.

import type { u8 } from "gamebuino-ts";
import { UNKNOWN, cycle, forgetPeriod, observe, periodAt } from "../census/period.ts";
import { examine, forgetSettling, isSettlingSought, settling } from "../census/settling.ts";
import { forgetShip, isShipAt, watchForShip } from "../census/ship.ts";
import { CONWAY, type Rule } from "../engine/rule.ts";
import { step } from "../engine/step.ts";
import { JOURNAL_AT, SCRATCH_AT, memory } from "../memory.ts";
import { resetAges } from "./ages.ts";
import { forgetCheckpoint, remember } from "./history.ts";
import { forgetJournal } from "./journal.ts";
import { forgetPopulations } from "./populations.ts";
import { holdsWideOwn, recallStart } from "./starts.ts";
import { Store, swap } from "./stores.ts";
import { loseHiddenAges } from "./wide-ages.ts";
import { Origin, cells, isWide, world, wraps } from "./world.ts";

/** The counter has room for eight digits. A run that gets there goes on as a new one. */
const LAST_GENERATION = 99999999;

/** Until then a refill is not worth watching for a lone spaceship. */
const YOUNGEST_LONE_SURVIVOR = 128;

/** In the order in which they become known. */
export enum Outcome {
  None,
  Ship,
  Repeats,
  /** It repeats, and since when is known. */
  Settled,
}

let announced: u8 = Outcome.None;

/** Makes the cells as they are now generation 0. The caller sees to `world.origin`. */
export function startRun(): void {
  world.generation = 0;
  announced = Outcome.None;
  forgetCheckpoint(Store.Spare);
  forgetCheckpoint(Store.Journal);
  forgetPeriod();
  forgetSettling();
  forgetShip();
  forgetPopulations();
}

/** Goes on as a new run. Where storing its start would cost the player's board, it starts over. */
export function continueAsNewRun(): void {
  if (world.generation > 0 && world.origin !== Origin.Own && world.origin !== Origin.Empty) {
    if (holdsWideOwn()) {
      recallStart();
      resetAges();
    } else {
      world.origin = Origin.Kept;
    }
  }
  startRun();
}

function learn(): number {
  if (cycle.period !== 0 || world.generation <= cycle.observed) return 0;
  observe(cells, world.size, world.generation, cycle);
  if (world.random && world.generation < YOUNGEST_LONE_SURVIVOR) return 0;
  return watchForShip(cells, world.size, world.generation);
}

/**
 * About the least that a generation takes, in cycles, for work that must share out a frame.
 * @inline
 */
export function stepCostUnder(rule: Rule): number {
  if (isWide()) return rule === CONWAY ? 50000 : 131000;
  return rule === CONWAY ? 12800 : 39500;
}

/** @inline */
export function stepCost(): number {
  return stepCostUnder(world.rule);
}

/**
 * One generation of the cells alone: the caller brings the ages along when it wants them. Returns
 * about the cycles that it took.
 */
export function advance(withCheckpoints: boolean): number {
  let cost = stepCost();
  if (world.generation === LAST_GENERATION) continueAsNewRun();
  if (world.generation === 0) {
    forgetJournal();
    cost += learn();
  }
  if (withCheckpoints || world.generation === 0) remember(world.generation);
  cost += step(cells, world.rule, world.edges, world.size);
  world.generation++;
  return cost + learn();
}

/** Gives the spare cycles of a frame to the search for where a long period began. */
export function seekSettling(cycles: number): void {
  if (!isSettlingSought() || world.generation === 0) return;
  const samples = memory.subarray(isWide() ? JOURNAL_AT : SCRATCH_AT);
  let budget = cycles - 70 * world.size.words;
  forgetCheckpoint(Store.Spare);
  swap(Store.Spare);
  do {
    if (settling.generation === UNKNOWN) budget -= recallStart();
    else budget -= stepCost() + step(cells, world.rule, world.edges, world.size);
  } while (examine(cells, world.size, samples) && budget >= stepCost());
  swap(Store.Spare);
}

/** Call it before a census: it takes the memory of undo, a checkpoint and the hidden ages. */
export function lendWorkspace(): void {
  forgetJournal();
  forgetCheckpoint(Store.Journal);
  loseHiddenAges();
  settling.generation = UNKNOWN;
}

export function outcome(): Outcome {
  const repeats = periodAt(world.generation) !== 0;
  if (isShipAt(world.generation) && (wraps() || !repeats)) return Outcome.Ship;
  if (!repeats) return Outcome.None;
  return cycle.settledAt === UNKNOWN ? Outcome.Repeats : Outcome.Settled;
}

/** Whether more is known than at the last call. */
export function hasNews(): boolean {
  const before = announced;
  announced = outcome();
  return announced > before;
}
