// How the run moves on from frame to frame while the grid is shown.

import { gb, type u8 } from "gamebuino-ts";
import { periodAt } from "../census/period.ts";
import { isSettlingSought } from "../census/settling.ts";
import { followPopulation } from "../feedback.ts";
import { isFrameFull } from "../frame.ts";
import { Counters, SPEEDS, settings } from "../settings.ts";
import { camera, follow, isZoomed, pickFollowed } from "../view/camera.ts";
import { isStale } from "../view/grid.ts";
import { age } from "../world/ages.ts";
import { populationCount, recordPopulation } from "../world/populations.ts";
import { advance, seekSettling, stepCost } from "../world/run.ts";
import { isWide, population, world } from "../world/world.ts";

const FRAME_RATE = 25;

// The cycles that a frame gives to generations; the rest is for ages and drawing.
const FRAME_BUDGET = 325000;
const ZOOMED_BUDGET = 200000;
const WIDE_BUDGET = 380000;
const COVERED_WIDE_BUDGET = 170000;

/** The lights and the sound move on every eighth frame. */
const BEAT_MASK = 7;

const FRAMES_BEFORE_REFILL = 75;
/** Blinkers, toads and beacons. */
const PERIOD_OF_ASH = 2;

/** The generations that are owed, in 25ths. */
let owed: u8 = 0;
let framesSinceOutcome: u8 = 0;

/**
 * How many generations this frame takes at the chosen speed. An even number would show blinkers
 * standing still, so one of those is left for the next frame.
 */
export function generationsDue(): number {
  let due = 0;
  let left = owed + SPEEDS[settings.speed];
  for (; left >= FRAME_RATE; left -= FRAME_RATE) due++;
  const putOff = due > 0 && (due & 1) === 0 ? 1 : 0;
  owed = left + putOff * FRAME_RATE;
  return due - putOff;
}

/** Returns about the cycles that it took. */
export function followPattern(): number {
  if (!camera.following) return 0;
  const cost = follow();
  if (cost >= 0) return cost;
  camera.following = population() > 0;
  return camera.following ? pickFollowed() : 0;
}

function frameBudget(covered: boolean): number {
  if (isZoomed()) return ZOOMED_BUDGET;
  if (!isWide()) return FRAME_BUDGET;
  return covered ? COVERED_WIDE_BUDGET : WIDE_BUDGET;
}

/**
 * Takes as many generations as fit, an odd number again, and ages count once for them all. `watched`
 * is whether the graph and the outcome may be shown, and `covered` whether anything will be drawn
 * over the grid.
 */
export function runGenerations(count: number, watched: boolean, covered: boolean): void {
  if (isFrameFull()) return;
  const seeking = watched && isSettlingSought();
  let budget = frameBudget(covered);
  // The search for where the run settled takes what it leaves, or else every other frame.
  const isBusy = 2 * count * stepCost() > budget;
  if (count > 0 && !(seeking && (gb.frameCount & 1) === 0 && isBusy)) {
    const graphed = isWide() ? settings.counters === Counters.Graph : watched;
    if (graphed && populationCount === 0) recordPopulation(population());
    for (let done = 1; ; done++) {
      const cost = advance(true) + followPattern();
      budget -= cost;
      if (done === count || budget < cost << (done & 1)) break;
    }
    age(!isStale);
    if (graphed) recordPopulation(population());
  }
  if (seeking && budget >= stepCost()) seekSettling(budget);
}

export function keepBeat(audible: boolean): void {
  if ((gb.frameCount & BEAT_MASK) !== 1 || !(settings.lights || settings.sound)) return;
  followPopulation(population(), audible);
}

/** A gun, a ship or a pulsar that did not come from a refill is there to be watched. */
function isOver(): boolean {
  const period = periodAt(world.generation);
  return period !== 0 && (world.random || period <= PERIOD_OF_ASH);
}

/** Whether a run that is over has been shown long enough. */
export function isTimeToRefill(): boolean {
  if (!settings.autoRefill || world.paused || !isOver()) {
    framesSinceOutcome = 0;
    return false;
  }
  if (++framesSinceOutcome <= FRAMES_BEFORE_REFILL) return false;
  framesSinceOutcome = 0;
  return true;
}
