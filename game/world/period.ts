// Notices that a run repeats, without keeping its boards. Each generation's hash is compared with
// a few anchors: the hashes at the last multiples of 1, 4, 16 and so on. Short periods show within
// a few generations, and the first match is always the shortest period.

import { BOARD_WORDS, type Board } from "../engine/board.ts";

/** The last anchor moves every 4^9 = 262,144 generations, so that is the longest period found. */
const ANCHOR_COUNT = 10;
const anchors = new Int32Array(ANCHOR_COUNT);

/** The latest generation that has been looked at. A replay passes earlier ones again. */
let observed = -1;
let period = 0;

/** @inline */
function mix(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, 0x2c1b3c6d);
  return product ^ (product >>> 15);
}

/**
 * The empty board, and in practice no other, gives 0.
 * @hot
 */
function hashOf(board: Board): number {
  let hash = 0;
  for (let i = 0; i < BOARD_WORDS; i += 4) {
    hash = mix(mix(mix(mix(hash, board[i]), board[i + 1]), board[i + 2]), board[i + 3]);
  }
  return hash;
}

export function forgetPeriod(): void {
  observed = -1;
  period = 0;
}

/**
 * One less than the generations for which an anchor stays.
 * @inline
 */
function spanMask(level: number): number {
  return (1 << (2 * level)) - 1;
}

/**
 * The generations since the latest anchor with that hash, or 0.
 * @inline
 */
function distanceTo(hash: number, generation: number): number {
  for (let level = 0; level < ANCHOR_COUNT; level++) {
    if (anchors[level] === hash) return ((generation - 1) & spanMask(level)) + 1;
  }
  return 0;
}

/**
 * Call it for every generation of a run, from 0 on.
 * @hot
 */
export function observe(board: Board, generation: number): void {
  if (period !== 0 || generation <= observed) return;
  observed = generation;
  const hash = hashOf(board);
  if (hash === 0) period = 1;
  else if (generation > 0) period = distanceTo(hash, generation);
  for (let level = 0; level < ANCHOR_COUNT && (generation & spanMask(level)) === 0; level++) {
    anchors[level] = hash;
  }
}

/** The run's period, if it has been found by that generation, or else 0. A still run's is 1. */
export function periodAt(generation: number): number {
  return generation >= observed ? period : 0;
}
