// Notices that a run repeats, without keeping its boards. Each generation's hash is compared with
// the latest ones, which finds a short period the first time that it comes round, and with a few
// anchors: the hashes at the last multiples of 64, 256, 1,024 and so on. The first match is always
// the shortest period.

import type { Board, Size } from "../engine/board.ts";

const RECENT = 32;
const FIRST_ANCHOR_BITS = 6;
/** The last anchor moves every 262,144 generations, so that is the longest period found. */
const ANCHOR_COUNT = 7;

/** The latest hashes, each at its generation modulo `RECENT`, and then the anchors. */
const hashes = new Int32Array(RECENT + ANCHOR_COUNT + 1);

export const UNKNOWN = -1;

export interface Cycle {
  /** 0 until it is found. A still run's is 1. */
  period: number;
  /** The latest generation that has been looked at: once there is a period, the one that showed it. */
  observed: number;
  /** The cycle's first generation. After a long period it is `UNKNOWN`: see settling.ts. */
  settledAt: number;
  /** Whether another run has had the hashes meanwhile, so that the first repeat may be missed. */
  interrupted: boolean;
}

/** That of the run on the grid. */
export const cycle: Cycle = { period: 0, observed: -1, settledAt: UNKNOWN, interrupted: false };

/** @inline */
function mix(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, 0x2c1b3c6d);
  return (product >>> 15) | (product << 17);
}

export function mixIn(hash: number, word: number): number {
  return mix(hash, word);
}

/**
 * The empty board, and in practice no other, gives 0.
 * @hot
 */
export function hashOf(board: Board, size: Size): number {
  let hash = 0;
  const words = size.words;
  for (let i = 0; i < words; i += 8) {
    const next = board.subarray(i);
    hash = mix(mix(mix(mix(hash, next[0]), next[1]), next[2]), next[3]);
    hash = mix(mix(mix(mix(hash, next[4]), next[5]), next[6]), next[7]);
  }
  return hash;
}

export function forgetPeriod(watched: Cycle = cycle): void {
  watched.observed = -1;
  watched.period = 0;
  watched.settledAt = UNKNOWN;
  watched.interrupted = false;
}

/** Call it after observing other runs, to go on with the one on the grid. */
export function resumeObserving(): void {
  hashes.fill(0);
  cycle.interrupted = cycle.observed >= 0;
}

/**
 * One less than the generations for which an anchor stays.
 * @inline
 */
function spanMask(level: number): number {
  return (1 << (FIRST_ANCHOR_BITS + 2 * level)) - 1;
}

/** @inline */
function placeOf(hash: number): number {
  for (let i = 0; i < hashes.length; i += 4) {
    const next = hashes.subarray(i);
    if (next[0] === hash || next[1] === hash || next[2] === hash || next[3] === hash) {
      return hashes.indexOf(hash);
    }
  }
  return -1;
}

/**
 * Call it for every generation of a run, from 0 on. A replay may pass earlier ones again.
 * @hot
 */
export function observe(
  board: Board,
  size: Size,
  generation: number,
  watched: Cycle = cycle,
): void {
  if (watched.period !== 0 || generation <= watched.observed) return;
  watched.observed = generation;
  if (generation === 0) hashes.fill(0);
  const hash = hashOf(board, size);
  const place = placeOf(hash);
  if (hash === 0) {
    watched.period = 1;
    watched.settledAt = generation;
  } else if (place >= RECENT) {
    watched.period = ((generation - 1) & spanMask(place - RECENT)) + 1;
  } else if (place >= 0) {
    watched.period = ((generation - 1 - place) & (RECENT - 1)) + 1;
    if (!watched.interrupted) watched.settledAt = generation - watched.period;
  }
  if (watched.period === generation && generation > 0 && hash !== 0) watched.settledAt = 0;
  hashes[generation & (RECENT - 1)] = hash;
  for (let level = 0; level < ANCHOR_COUNT && (generation & spanMask(level)) === 0; level++) {
    hashes[RECENT + level] = hash;
  }
}

/** The run's period, if it has been found by that generation, or else 0. */
export function periodAt(generation: number): number {
  return generation >= cycle.observed ? cycle.period : 0;
}
