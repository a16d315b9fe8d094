// Life cannot run backwards, so an earlier generation is reached by replaying from a board that
// was kept. The replay is shared out over as many frames as it needs.

import { countCells } from "../engine/board.ts";
import { step } from "../engine/step.ts";
import { MAX_AGE, ageUnseen, resetAges } from "./ages.ts";
import { forgetPopulations, recordPopulation } from "./populations.ts";
import { CHECKPOINT_SPACING, latestKept, recall } from "./history.ts";
import { advance, cells, stepCost, world } from "./world.ts";

/** The cycles that a frame gives to the replay; the rest is for drawing. */
const FRAME_BUDGET = 380000;
const AGEING_COST = 14000;
const AGEING_COST_A_CELL = 45;

const NOT_REPLAYING = -1;

let origin = 0;
let target = NOT_REPLAYING;

export function isReplaying(): boolean {
  return target !== NOT_REPLAYING;
}

/** No age counts further back than this, so the replay follows ages only from here on. */
function firstAged(): number {
  return Math.max(0, target - (MAX_AGE - 1));
}

function beginAgeing(): void {
  resetAges(cells);
  forgetPopulations();
  recordPopulation(countCells(cells));
}

export function beginReplay(generation: number): void {
  target = generation;
  origin = latestKept(firstAged());
  // At generation 0 the cells are the start, which is only copied by the first step.
  if (world.generation !== 0) recall(cells, origin);
  world.generation = origin;
  if (origin === firstAged()) beginAgeing();
}

/** Call it when the cells are replaced. */
export function abandonReplay(): void {
  target = NOT_REPLAYING;
}

/** Does one frame's share. */
export function continueReplay(): void {
  let budget = FRAME_BUDGET;
  while (world.generation < target) {
    const aged = world.generation + 1 >= firstAged();
    budget -= stepCost();
    if (aged) budget -= AGEING_COST + AGEING_COST_A_CELL * countCells(cells);
    if (budget < 0) return;
    if (target - world.generation > 2 * CHECKPOINT_SPACING) {
      // Far from the target the old checkpoints stay, so that giving up can return to them.
      step(cells, world.rule, world.walls ? 1 : 0);
      world.generation++;
    } else {
      advance();
    }
    if (world.generation === firstAged()) {
      beginAgeing();
    } else if (aged) {
      ageUnseen(cells);
      recordPopulation(countCells(cells));
    }
  }
  target = NOT_REPLAYING;
}

/** Whether the replay has had to start from further back than the checkpoints ever are. */
export function isLongReplay(): boolean {
  return isReplaying() && target - origin > 4 * CHECKPOINT_SPACING;
}

/** From 0 to `full`. */
export function replayProgress(full: number): number {
  const share = Math.trunc((target - origin) / full) + 1;
  if (share > 100) return Math.trunc((world.generation - origin) / share);
  return Math.trunc(((world.generation - origin) * full) / Math.max(1, target - origin));
}
