// Life cannot run backwards, so an earlier generation is reached by replaying from a board that
// was kept. The replay is shared out over as many frames as it needs.

import { cycle } from "../census/period.ts";
import { MAX_AGE, adoptEdit, age, resetAges } from "./ages.ts";
import { CHECKPOINT_SPACING, latestKept, recallGeneration } from "./history.ts";
import { forgetPopulations, recordPopulation } from "./populations.ts";
import { advance, stepCost } from "./run.ts";
import { isWide, population, world } from "./world.ts";

/** The cycles that a frame gives to the replay; the rest is for drawing. */
const FRAME_BUDGET = 380000;
const WIDE_FRAME_BUDGET = 440000;
/** What the last frame of a wide replay draws beyond the others. */
const WIDE_PAINTING_COST = 250000;
const AGEING_COST = 14000;
const AGEING_COST_A_CELL = 45;

const NEAR = 32;

const NOT_REPLAYING = -1;

let origin = 0;
let target = NOT_REPLAYING;

export function isReplaying(): boolean {
  return target !== NOT_REPLAYING;
}

/**
 * No age counts further back than this, so the replay follows ages only from here on. The wide
 * world's are on the screen, where that would show, so they stay as they are.
 */
function firstAged(): number {
  return isWide() ? target : Math.max(0, target - (MAX_AGE - 1));
}

function beginAgeing(): void {
  if (isWide()) adoptEdit();
  else resetAges();
  forgetPopulations();
  recordPopulation(population());
}

/** Returns about the cycles that it took. */
export function beginReplay(generation: number): number {
  target = generation;
  origin = latestKept(firstAged());
  // At generation 0 the cells are the start, which is only copied by the first step.
  const cost = world.generation !== 0 ? recallGeneration(origin) : 0;
  if (world.generation === 0) origin = 0;
  world.generation = origin;
  if (origin === firstAged()) beginAgeing();
  return cost;
}

/** Call it when the cells are replaced. */
export function abandonReplay(): void {
  target = NOT_REPLAYING;
}

/** Once the run repeats, whole periods need no replaying, but for those that leave checkpoints. */
function skipPeriods(): void {
  const spare = target - world.generation - 2 * CHECKPOINT_SPACING;
  if (cycle.period === 0 || world.generation < cycle.observed || spare < cycle.period) return;
  world.generation += spare - (spare % cycle.period);
}

/** Does one frame's share, of which `spent` cycles are gone. */
export function continueReplay(spent: number): void {
  let budget = (isWide() ? WIDE_FRAME_BUDGET : FRAME_BUDGET) - spent;
  skipPeriods();
  while (world.generation < target) {
    const aged = world.generation + 1 >= firstAged();
    if (aged && isWide()) budget -= WIDE_PAINTING_COST;
    else if (aged) budget -= AGEING_COST + AGEING_COST_A_CELL * population();
    if (budget < stepCost()) return;
    // Far from the target the old checkpoints stay, so that giving up can return to them. The wide
    // world's only one is put where it serves the most steps back.
    const left = target - world.generation;
    budget -= advance(left <= 2 * CHECKPOINT_SPACING && !(isWide() && left < NEAR));
    if (world.generation === firstAged()) {
      beginAgeing();
    } else if (aged) {
      age(false);
      recordPopulation(population());
    }
  }
  target = NOT_REPLAYING;
}

/** Whether the replay has had to start from further back than the checkpoints ever are. */
export function isLongReplay(): boolean {
  return isReplaying() && target - origin > (isWide() ? 2 : 4) * CHECKPOINT_SPACING;
}

/** From 0 to `full`. */
export function replayProgress(full: number): number {
  const share = Math.trunc((target - origin) / full) + 1;
  if (share > 100) return Math.trunc((world.generation - origin) / share);
  return Math.trunc(((world.generation - origin) * full) / Math.max(1, target - origin));
}
