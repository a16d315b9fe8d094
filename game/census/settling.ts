// Finds the generation at which a run with a long period settled. There is no room for two boards
// a period apart, so one board replays the run, and its hashes at evenly spaced generations are
// compared with those a period later. Each replay narrows the answer down to one of those spaces.

import type { Board, Size } from "../engine/board.ts";
import { SCRATCH_WORDS } from "../memory.ts";
import { UNKNOWN, cycle, hashOf } from "./period.ts";

export const SAMPLE_COUNT = SCRATCH_WORDS;

export interface Settling {
  /** The generation of the board that replays, or `UNKNOWN` if it must go back to the start. */
  generation: number;
  /** The latest generation that is known to lie before the cycle, and the first known in it. */
  before: number;
  within: number;
}

export const settling: Settling = { generation: UNKNOWN, before: -1, within: 0 };

/** Whether the period is known, but not yet where it began. */
export function isSettlingSought(): boolean {
  return cycle.period !== 0 && cycle.settledAt === UNKNOWN;
}

export function forgetSettling(): void {
  settling.generation = UNKNOWN;
  settling.before = -1;
  settling.within = 0;
}

/** The sample that is taken at a generation, or -1. */
function sampleAt(generation: number, spacing: number): number {
  const distance = generation - settling.before;
  if (distance <= 0 || generation >= settling.within || distance % spacing !== 0) return -1;
  return Math.trunc(distance / spacing) - 1;
}

/** Call it with the run's start, and then after each step, for as long as it returns true. */
export function examine(board: Board, size: Size, samples: Int32Array): boolean {
  if (settling.within === 0) settling.within = cycle.observed - cycle.period;
  const generation = ++settling.generation;
  const spacing = Math.trunc((settling.within - settling.before) / SAMPLE_COUNT) + 1;
  const taken = sampleAt(generation, spacing);
  if (taken >= 0) samples[taken] = hashOf(board, size);
  const earlier = generation - cycle.period;
  const due = sampleAt(earlier, spacing);
  if (due < 0) return true;
  if (samples[due] === hashOf(board, size)) {
    settling.within = earlier;
    settling.before = earlier - spacing;
  } else if (earlier + spacing >= settling.within) {
    settling.before = earlier;
  } else {
    return true;
  }
  if (settling.within - settling.before === 1) cycle.settledAt = settling.within;
  settling.generation = UNKNOWN;
  return false;
}
