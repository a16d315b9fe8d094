import { BOARD_WORDS, NARROW } from "../engine/board.ts";
import { CONWAY, type Rule } from "../engine/rule.ts";
import { step } from "../engine/step.ts";
import { forgetPopulations } from "./populations.ts";
import { forgetHistory, remember } from "./history.ts";
import { forgetPeriod, observe } from "../census/period.ts";

/** The counter has room for eight digits. A run that gets there goes on as a new one. */
const LAST_GENERATION = 99999999;

export interface World {
  rule: Rule;
  /** Counted from the run's start. */
  generation: number;
  walls: boolean;
  paused: boolean;
  /** Whether the checkpoints hold undo's data, which the run's first step ends. */
  undoable: boolean;
}

export const world: World = {
  rule: CONWAY,
  generation: 0,
  walls: false,
  paused: false,
  undoable: false,
};

export const cells = new Int32Array(BOARD_WORDS);

/** Makes the cells as they are now generation 0. Every change that is not a step calls it. */
export function startRun(): void {
  world.generation = 0;
  forgetHistory();
  forgetPeriod();
  forgetPopulations();
}

export function setLaws(rule: Rule, walls: boolean): void {
  if (rule === world.rule && walls === world.walls) return;
  world.rule = rule;
  world.walls = walls;
  startRun();
}

/** One generation of the cells alone: the caller brings the ages along when it wants them. */
export function advance(): void {
  if (world.generation === LAST_GENERATION) startRun();
  if (world.generation === 0) {
    world.undoable = false;
    observe(cells, NARROW, 0);
  }
  remember(cells, world.generation);
  step(cells, world.rule, world.walls ? 1 : 0);
  world.generation++;
  observe(cells, NARROW, world.generation);
}

/** The cycles that `advance` takes, rounded up, for work that must share out a frame. */
export function stepCost(): number {
  return world.rule === CONWAY ? 13000 : 39000;
}
