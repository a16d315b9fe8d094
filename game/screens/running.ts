// How the run moves on from frame to frame while the grid is shown.

import { gb, type u8 } from "gamebuino-ts";
import { countCells } from "../engine/board.ts";
import { followPopulation } from "../feedback.ts";
import { SPEEDS, settings } from "../settings.ts";
import { ageAndPaint, ageUnseen } from "../world/ages.ts";
import { populationCount, recordPopulation } from "../world/populations.ts";
import { periodAt } from "../census/period.ts";
import { advance, cells, stepCost, world } from "../world/world.ts";

const FRAME_RATE = 25;

/** The cycles that a frame gives to generations; the rest is for ages and drawing. */
const FRAME_BUDGET = 312000;

/** The lights and the sound move on every eighth frame. */
const BEAT_MASK = 7;

const FRAMES_BEFORE_REFILL = 75;

/** The part of a generation that is owed, in 25ths. */
let owed: u8 = 0;
let framesSinceOutcome: u8 = 0;

/** How many generations this frame takes at the chosen speed. */
export function generationsDue(): number {
  let due = 0;
  let left = owed + SPEEDS[settings.speed];
  for (; left >= FRAME_RATE; left -= FRAME_RATE) due++;
  owed = left;
  return due;
}

/** Takes as many of them as fit, and may paint the last. Ages count once for them all. */
export function runGenerations(count: number, forGraph: boolean, paint: boolean): void {
  if (count === 0) return;
  if (forGraph && populationCount === 0) recordPopulation(countCells(cells));
  let budget = FRAME_BUDGET - stepCost();
  for (let i = 0; i < count && budget >= 0; i++) {
    advance();
    budget -= stepCost();
  }
  if (paint) ageAndPaint(cells);
  else ageUnseen(cells);
  if (forGraph) recordPopulation(countCells(cells));
}

export function keepBeat(audible: boolean): void {
  if ((gb.frameCount & BEAT_MASK) !== 1 || !(settings.lights || settings.sound)) return;
  followPopulation(countCells(cells), audible);
}

/** Whether a run that has died out, gone still or become periodic has been shown long enough. */
export function isTimeToRefill(): boolean {
  if (!settings.autoRefill || world.paused || periodAt(world.generation) === 0) {
    framesSinceOutcome = 0;
    return false;
  }
  if (++framesSinceOutcome <= FRAMES_BEFORE_REFILL) return false;
  framesSinceOutcome = 0;
  return true;
}
