// Runs one soup after another, under Conway's rule and between absorbing edges, and counts what each
// leaves. The run on the grid waits in the spare board meanwhile.

import type { u8, u16 } from "gamebuino-ts";
import { TALLY_AT } from "../census/bench.ts";
import { beginCensus, continueCensus, isCensusDone } from "../census/census.ts";
import { List, NEXT_SOUP, finds, offer, rarityOf } from "../census/finds.ts";
import { UNKNOWN, forgetPeriod, observe, resumeObserving, type Cycle } from "../census/period.ts";
import { nextEntry } from "../census/tally.ts";
import { Edges } from "../engine/edges.ts";
import { CONWAY } from "../engine/rule.ts";
import { SOUP_COUNT, soupSeed, sowSoup, type Symmetry } from "../engine/sowing.ts";
import { step } from "../engine/step.ts";
import { memory } from "../memory.ts";
import { forgetCheckpoint } from "./history.ts";
import { lendWorkspace, stepCostUnder } from "./run.ts";
import { Store, keep, recall } from "./stores.ts";
import { cells, clearCells, world } from "./world.ts";

/** No soup of this size is known to last so long, even on an open plane. */
const LAST_GENERATION = 60000;
const SOWING_COST = 100000;
const NAMING_COST = 12000;

enum Stage {
  Off,
  Sowing,
  Running,
  Counting,
  Judging,
}

let stage: u8 = Stage.Off;
const soupCycle: Cycle = { period: 0, observed: -1, settledAt: UNKNOWN, interrupted: false };
/** The next entry of the tally to be judged. */
let entry: u16 = 0;

export function beginSearch(): void {
  lendWorkspace();
  forgetCheckpoint(Store.Spare);
  keep(Store.Spare);
  stage = Stage.Sowing;
}

/** Brings the run on the grid back. A soup that is half done is the next search's first. */
export function endSearch(): void {
  if (stage === Stage.Off) return;
  stage = Stage.Off;
  recall(Store.Spare);
  resumeObserving();
}

export function soupGeneration(): number {
  return Math.max(soupCycle.observed, 0);
}

/** Works for about `cycles`. Returns whether a list of finds has changed. */
export function continueSearch(symmetry: Symmetry, cycles: number): boolean {
  const tally = memory.subarray(TALLY_AT);
  const size = world.size;
  let changed = false;
  for (let budget = cycles; budget > stepCostUnder(CONWAY);) {
    const seed = soupSeed(finds[NEXT_SOUP], symmetry);
    if (stage === Stage.Sowing) {
      if (budget < SOWING_COST) break;
      budget -= SOWING_COST;
      clearCells();
      sowSoup(cells, size, seed);
      forgetPeriod(soupCycle);
      observe(cells, size, 0, soupCycle);
      stage = Stage.Running;
    } else if (stage === Stage.Running) {
      budget -= stepCostUnder(CONWAY) + step(cells, CONWAY, Edges.Absorbing, size);
      observe(cells, size, soupCycle.observed + 1, soupCycle);
      if (soupCycle.period === 0 && soupCycle.observed < LAST_GENERATION) continue;
      beginCensus(tally, size, CONWAY, Edges.Absorbing, soupCycle.period);
      stage = Stage.Counting;
    } else if (stage === Stage.Counting) {
      budget -= continueCensus(cells, tally, budget - stepCostUnder(CONWAY));
      entry = 0;
      if (isCensusDone()) stage = Stage.Judging;
    } else if (tally[entry] !== 0) {
      budget -= NAMING_COST;
      if (offer(List.Rarest, rarityOf(tally.subarray(entry)), seed)) changed = true;
      entry = nextEntry(tally, entry);
    } else {
      if (soupCycle.settledAt > 0 && offer(List.Longest, soupCycle.settledAt, seed)) changed = true;
      finds[NEXT_SOUP] = (finds[NEXT_SOUP] + 1) % SOUP_COUNT;
      stage = Stage.Sowing;
    }
  }
  return changed;
}
