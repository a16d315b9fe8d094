// Runs patches to learn what they are, a generation at a call, so that the work can be shared out
// over frames. One trial goes on at a time, on trays A to C.

import type { i16, u8 } from "gamebuino-ts";
import { placeBox } from "../engine/box.ts";
import { CONWAY } from "../engine/rule.ts";
import { firstBit } from "../engine/strips.ts";
import {
  LONGEST_CODE,
  ObjectKind,
  TURN_COUNT,
  compareCodes,
  copyCode,
  encode,
  lengthOf,
  setPrefix,
} from "./apgcode.ts";
import { Tray, bench, patchOn } from "./bench.ts";
import {
  PATCH_WIDTH,
  addNearest,
  bounds,
  copyPatch,
  flood,
  isSamePatch,
  leavesMargin,
  measure,
  moveToCorner,
  populationOf,
  stepPatch,
  subtract,
  type Patch,
} from "./patch.ts";
import { addToTally, type Tally } from "./tally.ts";

export enum Verdict {
  Pending,
  Yes,
  No,
}

export interface Trial {
  /** How far the cells on tray A have moved. */
  dx: i16;
  dy: i16;
  /** Once a cycle is found, its period. */
  generation: u8;
  /** The generations that naming has looked at, and the next turn of this one. */
  phase: u8;
  turn: u8;
}

export const trial: Trial = { dx: 0, dy: 0, generation: 0, phase: 0, turn: 0 };

const PATCH_COST = 700;
/** No cell of a patch is further from where a ship may have got to. */
const FARTHEST = 300;

function run(patch: Patch): void {
  stepPatch(patch, bench.rule);
  const columnCost = bench.rule === CONWAY ? 110 : 330;
  bench.spent += 4 * PATCH_COST + (bounds.right - bounds.left + 3) * columnCost;
}

/** Brings tray A back to its corner after a step. Returns false if it is empty or too large. */
function recentre(): boolean {
  const running = patchOn(Tray.A);
  if (!measure(running) || !leavesMargin(1)) return false;
  trial.dx += bounds.left - 1;
  trial.dy += bounds.top - 1;
  moveToCorner(running);
  return true;
}

function begin(subject: Patch): void {
  copyPatch(patchOn(Tray.A), subject);
  recentre();
  trial.generation = 0;
  trial.dx = 0;
  trial.dy = 0;
  bench.spent += 6 * PATCH_COST;
}

export function beginCycleTrial(subject: Patch): void {
  begin(subject);
  copyPatch(patchOn(Tray.B), patchOn(Tray.A));
}

/** Do the cells come back when they run alone, in the same place or in another? */
export function continueCycleTrial(): Verdict {
  run(patchOn(Tray.A));
  trial.generation++;
  if (!recentre()) return Verdict.No;
  if (isSamePatch(patchOn(Tray.A), patchOn(Tray.B))) return Verdict.Yes;
  return trial.generation < bench.longestPeriod ? Verdict.Pending : Verdict.No;
}

/** The group must lie in its corner. */
export function beginPartTrial(): void {
  begin(patchOn(Tray.Group));
  copyPatch(patchOn(Tray.B), patchOn(Tray.Part));
  copyPatch(patchOn(Tray.C), patchOn(Tray.Group));
  subtract(patchOn(Tray.C), patchOn(Tray.Part));
}

/** Adds to the part whatever lay nearest to a cell that has gone wrong. */
function mendPart(x: number, y: number): Verdict {
  placeBox(bounds, x, y, x, y);
  addNearest(patchOn(Tray.Part), patchOn(Tray.Group), bounds, FARTHEST);
  bench.spent += 8 * PATCH_COST + flood(patchOn(Tray.Part), patchOn(Tray.Group), false);
  return Verdict.No;
}

/**
 * Do the part and the rest, each alone, go through the group's cycle as they do together? If not,
 * the part grows.
 */
export function continuePartTrial(period: number): Verdict {
  const whole = patchOn(Tray.A);
  const part = patchOn(Tray.B);
  const rest = patchOn(Tray.C);
  run(whole);
  run(part);
  run(rest);
  for (let x = 0; x < PATCH_WIDTH; x++) {
    const wrong = (whole[x] ^ (part[x] | rest[x])) | (part[x] & rest[x]);
    if (wrong !== 0) return mendPart(x + trial.dx, firstBit(wrong) + trial.dy);
  }
  recentre();
  moveToCorner(part);
  moveToCorner(rest);
  if (++trial.generation < period) return Verdict.Pending;
  // A spark runs along with its ship, but does not come back by itself.
  const start = patchOn(Tray.Part);
  for (let x = 0; x < PATCH_WIDTH; x++) {
    if (part[x] !== start[x]) return mendPart(x, firstBit(part[x] ^ start[x]));
  }
  return Verdict.Yes;
}

/** Follows a cycle trial that said yes. */
export function beginNaming(): void {
  trial.phase = 0;
  trial.turn = 0;
}

/** Tries one more turn of one phase. After the last, adds the object to the tally and says yes. */
export function continueNaming(tally: Tally): Verdict {
  const running = patchOn(Tray.A);
  const best = patchOn(Tray.B);
  const code = patchOn(Tray.C);
  if (trial.turn === 0) measure(running);
  encode(code, running, trial.turn);
  bench.spent += PATCH_COST + 55 * (bounds.right + 1) * (bounds.bottom + 1);
  if (trial.phase + trial.turn === 0 || compareCodes(code, best) < 0) copyCode(best, code);
  if (++trial.turn < TURN_COUNT) return Verdict.Pending;
  trial.turn = 0;
  if (++trial.phase < trial.generation) {
    run(running);
    measure(running);
    moveToCorner(running);
    return Verdict.Pending;
  }
  const population = populationOf(patchOn(Tray.Part));
  if (trial.dx !== 0 || trial.dy !== 0) setPrefix(best, ObjectKind.Spaceship, trial.generation);
  else if (trial.generation > 1) setPrefix(best, ObjectKind.Oscillator, trial.generation);
  else setPrefix(best, ObjectKind.StillLife, population);
  if (lengthOf(best) < LONGEST_CODE && addToTally(tally, best)) bench.namedCells += population;
  bench.spent += 4 * PATCH_COST;
  return Verdict.Yes;
}
