// Counts the objects on a board, which it only reads. Each group of cells that comes back when it
// runs alone is split into the smallest parts that do so too, without changing what the others do.
// So a pulsar or a beacon is one object, and a traffic light is four blinkers.

import type { u8, u16 } from "gamebuino-ts";
import { countCells, type Board, type Size } from "../engine/board.ts";
import { Edges } from "../engine/edges.ts";
import type { Rule } from "../engine/rule.ts";
import { Tray, bench, patchOn } from "./bench.ts";
import {
  NOWHERE,
  PLACE_SHIFT,
  claim,
  claimantOf,
  forgetClaims,
  gather,
  hasClaims,
  nextCandidate,
  widen,
} from "./groups.ts";
import { flood, isSamePatch, measure, moveToCorner, subtract, takeFirstCell } from "./patch.ts";
import { clearTally, type Tally } from "./tally.ts";
import {
  Verdict,
  beginCycleTrial,
  beginNaming,
  beginPartTrial,
  continueCycleTrial,
  continueNaming,
  continuePartTrial,
  trial,
} from "./trials.ts";

enum Stage {
  Seeking,
  TryingGroup,
  Splitting,
  TryingPart,
  Naming,
  Done,
}

const LONGEST_PERIOD = 200;
const FARTHEST_HELPER = 14;
const MOST_WIDENINGS = 8;

// Most of a board that has not settled never comes back, so the census tries less hard there.
const LONGEST_PERIOD_UNSETTLED = 30;
const FARTHEST_HELPER_UNSETTLED = 6;

/** In place of a period, for a group that has none: its islands may still be passing each other. */
const LOOSE = 0;

let stage: u8 = Stage.Done;
/** The first cell of the group in hand. */
let place: u16 = 0;
let widenings: u8 = 0;
let groupPeriod: u8 = 0;
let recounting = false;

function startCounting(tally: Tally): void {
  clearTally(tally);
  bench.namedCells = 0;
  place = 0;
  stage = Stage.Seeking;
}

/** `period` is the whole board's, or 0 if it is not known to repeat. */
// prettier-ignore
export function beginCensus(
  tally: Tally, size: Size, rule: Rule, edges: Edges, period: number,
): void {
  bench.size = size;
  bench.rule = rule;
  bench.wraps = edges === Edges.Torus;
  bench.settled = period !== 0;
  bench.longestPeriod = period === 0 ? LONGEST_PERIOD_UNSETTLED : Math.min(period, LONGEST_PERIOD);
  recounting = false;
  forgetClaims();
  startCounting(tally);
}

function tryGroup(): void {
  beginCycleTrial(patchOn(Tray.Group));
  stage = Stage.TryingGroup;
}

function moveOn(): void {
  place++;
  stage = Stage.Seeking;
}

function seek(board: Board, tally: Tally): void {
  if (place >> PLACE_SHIFT === bench.size.width) {
    // A widened group may have taken in others that had been counted already.
    if (hasClaims() && !recounting) startCounting(tally);
    else stage = Stage.Done;
    recounting = true;
    return;
  }
  const candidate = nextCandidate(board, place);
  if (candidate === NOWHERE) {
    place = ((place >> PLACE_SHIFT) + 1) << PLACE_SHIFT;
    return;
  }
  place = candidate;
  widenings = 0;
  const claimant = claimantOf(place);
  if ((claimant === NOWHERE || claimant === place) && gather(board, place)) tryGroup();
  else moveOn();
}

function tryPart(): void {
  if (groupPeriod === LOOSE || isSamePatch(patchOn(Tray.Part), patchOn(Tray.Group))) {
    beginCycleTrial(patchOn(Tray.Part));
    stage = Stage.TryingPart;
  } else {
    beginPartTrial();
    stage = Stage.Splitting;
  }
}

/** Starts a part from the group's first island of touching cells. */
function takePart(): void {
  const group = patchOn(Tray.Group);
  if (!measure(group)) {
    moveOn();
    return;
  }
  moveToCorner(group);
  takeFirstCell(patchOn(Tray.Part), group);
  bench.spent += 3000 + flood(patchOn(Tray.Part), group, false);
  tryPart();
}

function dropPart(): void {
  subtract(patchOn(Tray.Group), patchOn(Tray.Part));
  takePart();
}

function judgeGroup(board: Board, verdict: Verdict): void {
  if (verdict === Verdict.Pending) return;
  const mayWiden = verdict === Verdict.No && widenings < (bench.settled ? MOST_WIDENINGS : 1);
  if (verdict === Verdict.Yes && (widenings === 0 || claim(place))) {
    groupPeriod = trial.generation;
    takePart();
  } else if (
    mayWiden &&
    widen(board, bench.settled ? FARTHEST_HELPER : FARTHEST_HELPER_UNSETTLED)
  ) {
    widenings++;
    tryGroup();
  } else if (bench.settled && gather(board, place)) {
    groupPeriod = LOOSE;
    takePart();
  } else {
    moveOn();
  }
}

function judgeSplit(verdict: Verdict): void {
  if (verdict === Verdict.No) tryPart();
  if (verdict !== Verdict.Yes) return;
  beginCycleTrial(patchOn(Tray.Part));
  stage = Stage.TryingPart;
}

/**
 * An island of a gun, or of what leans on a wall, may only look like an oscillator for a moment: half
 * a pulsar has four lines of three. It is believed if it accounts for the whole board's period.
 */
function isLookalike(): boolean {
  if (groupPeriod !== LOOSE || bench.wraps || trial.dx !== 0 || trial.dy !== 0) return false;
  return trial.generation > 1 && trial.generation < bench.longestPeriod;
}

function judgePart(verdict: Verdict): void {
  if (verdict === Verdict.Pending) return;
  if (verdict === Verdict.No || isLookalike()) {
    dropPart();
    return;
  }
  beginNaming();
  stage = Stage.Naming;
}

/** Works for about `budget` cycles, and returns how many it took. */
export function continueCensus(board: Board, tally: Tally, budget: number): number {
  bench.spent = 0;
  while (bench.spent < budget) {
    switch (stage) {
      case Stage.Seeking:
        seek(board, tally);
        break;
      case Stage.TryingGroup:
        judgeGroup(board, continueCycleTrial());
        break;
      case Stage.Splitting:
        judgeSplit(continuePartTrial(groupPeriod));
        break;
      case Stage.TryingPart:
        judgePart(continueCycleTrial());
        break;
      case Stage.Naming:
        if (continueNaming(tally) === Verdict.Yes) dropPart();
        break;
      case Stage.Done:
        return bench.spent;
    }
  }
  return bench.spent;
}

export function isCensusDone(): boolean {
  return stage === Stage.Done;
}

/** The column that the census has reached. */
export function censusColumn(): number {
  return place >> PLACE_SHIFT;
}

/** The cells of whatever is too large, leans on a wall, or is still changing. */
export function unnamedCells(board: Board): number {
  return countCells(board, bench.size) - bench.namedCells;
}
