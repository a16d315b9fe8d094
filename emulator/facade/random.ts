import type { i32, u32 } from "./integers.ts";
import { machine } from "./machine.ts";

// The halves of 6364136223846793005.
const MULTIPLIER_HIGH = 0x5851f42d;
const MULTIPLIER_LOW = 0x4c957f2d;

/**
 * A number from 0 up to, but not including, `limit`.
 * @cpp gbts::random($limit)
 */
export function random(limit: i32): i32;
/**
 * A number from `low` up to, but not including, `limit`; or `low`, if there is none.
 * @cpp gbts::random($low, $limit)
 */
export function random(low: i32, limit: i32): i32;
export function random(first: i32, second?: i32): i32 {
  if (second === undefined) return below(first | 0);
  const low = first | 0;
  const limit = second | 0;
  return low >= limit ? low : (low + below((limit - low) | 0)) | 0;
}

/**
 * Restarts the sequence of `random`. A seed of 0 is ignored.
 * @cpp gbts::randomSeed($seed)
 */
export function randomSeed(seed: u32): void {
  if ((seed | 0) === 0) return;
  machine.randomHigh = 0;
  machine.randomLow = seed | 0;
}

/** What `Math.random` means in a game: `gbts::randomFraction()` on the console. */
export function randomFraction(): number {
  return (draw() * 2 ** 22 + (draw() >>> 9)) / 2 ** 53;
}

function below(limit: number): number {
  return limit === 0 ? 0 : draw() % Math.abs(limit);
}

/** Advances the 64-bit state and takes its bits 32 to 62. */
function draw(): number {
  const state = machine;
  const { randomHigh: high, randomLow: low } = state;
  // The low halves' product has 63 bits, too many for a double, so it is made in two steps.
  const bottom = (low & 0xffff) * MULTIPLIER_LOW + 1;
  const carry = ((low >>> 16) * MULTIPLIER_LOW + Math.floor(bottom / 0x10000)) / 0x10000;
  const crossed = Math.imul(high, MULTIPLIER_LOW) + Math.imul(low, MULTIPLIER_HIGH);
  state.randomHigh = (crossed + Math.floor(carry)) | 0;
  state.randomLow = (Math.imul(low, MULTIPLIER_LOW) + 1) | 0;
  return state.randomHigh & 0x7fffffff;
}
