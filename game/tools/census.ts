import { PREFIXES, figureOf, kindOf, lengthOf, symbolAt, type Code } from "../census/apgcode.ts";
import { beginCensus, continueCensus, isCensusDone, unnamedCells } from "../census/census.ts";
import { cycle, forgetPeriod, observe } from "../census/period.ts";
import { SAMPLE_COUNT, examine, forgetSettling, isSettlingSought } from "../census/settling.ts";
import { NO_ENTRY, countAt, nextCommonest } from "../census/tally.ts";
import type { Board, Size } from "../engine/board.ts";
import type { Edges } from "../engine/edges.ts";
import type { Rule } from "../engine/rule.ts";
import { step } from "../engine/step.ts";

export interface Census {
  /** The first generation of the cycle. */
  settledAt: number;
  period: number;
  /** From apgcode to count, the commonest first. */
  objects: Record<string, number>;
  /** The cells of whatever is too large to name, or is no object: a gun, or what leans on a wall. */
  unnamedCells: number;
}

/** The longest period that the game finds shows within twice its length of the run's settling. */
export const USUAL_LIMIT = 600_000;
const TALLY_WORDS = 16_384;
const SHARE = 1_000_000;

/** Runs the game's own code on a copy of the board. Gives nothing if it has not repeated by `limit`. */
export function takeCensus(
  start: Board,
  size: Size,
  rule: Rule,
  edges: Edges,
  limit: number = USUAL_LIMIT,
): Census | undefined {
  const board = start.slice();
  forgetPeriod();
  observe(board, size, 0);
  for (let generation = 1; cycle.period === 0; generation++) {
    if (generation > limit) return undefined;
    step(board, rule, edges, size);
    observe(board, size, generation);
  }

  const samples = new Int32Array(SAMPLE_COUNT);
  forgetSettling();
  while (isSettlingSought()) {
    const replayed = start.slice();
    while (examine(replayed, size, samples)) step(replayed, rule, edges, size);
  }

  // A long period is noticed in some later phase, and the census is of the cycle's first.
  const lag = (cycle.observed - cycle.settledAt) % cycle.period;
  for (let phase = lag; phase % cycle.period !== 0; phase++) step(board, rule, edges, size);
  const tally = new Int32Array(TALLY_WORDS);
  beginCensus(tally, size, rule, edges, cycle.period);
  while (!isCensusDone()) continueCensus(board, tally, SHARE);
  const objects: Record<string, number> = {};
  for (let at = nextCommonest(tally, NO_ENTRY); at !== NO_ENTRY; at = nextCommonest(tally, at)) {
    objects[textOf(tally.subarray(at))] = countAt(tally, at);
  }
  const { settledAt, period } = cycle;
  return { settledAt, period, objects, unnamedCells: unnamedCells(board) };
}

function textOf(code: Code): string {
  const symbols = Array.from({ length: lengthOf(code) }, (_, at) =>
    symbolAt(code, at).toString(36),
  );
  return `${PREFIXES[kindOf(code)]}${figureOf(code)}_${symbols.join("")}`;
}
