// What a census has counted: codes one after another, each with its count, and then a word of 0.

import { HEAD_BITS, compareCodes, copyCode, wordsOf, type Code } from "./apgcode.ts";

export type Tally = Int32Array;

export const NO_ENTRY = -1;

export function clearTally(tally: Tally): void {
  tally[0] = 0;
}

export function countAt(tally: Tally, entry: number): number {
  return tally[entry] >> HEAD_BITS;
}

/** The first entry is at 0, and the last is followed by one whose count is 0. */
export function nextEntry(tally: Tally, entry: number): number {
  return entry + wordsOf(tally.subarray(entry));
}

/** Returns false if it is of a new kind, and there is no room for that. */
export function addToTally(tally: Tally, code: Code): boolean {
  let entry = 0;
  for (; tally[entry] !== 0; entry = nextEntry(tally, entry)) {
    const samePrefix = (tally[entry] & ((1 << HEAD_BITS) - 1)) === code[0];
    if (samePrefix && compareCodes(tally.subarray(entry), code) === 0) break;
  }
  if (tally[entry] === 0) {
    if (entry + wordsOf(code) >= tally.length) return false;
    copyCode(tally.subarray(entry), code);
    tally[entry + wordsOf(code)] = 0;
  }
  tally[entry] += 1 << HEAD_BITS;
  return true;
}

export function kindsIn(tally: Tally): number {
  let kinds = 0;
  for (let entry = 0; tally[entry] !== 0; entry = nextEntry(tally, entry)) kinds++;
  return kinds;
}

function comesBefore(tally: Tally, a: number, b: number): boolean {
  const lead = countAt(tally, a) - countAt(tally, b);
  return lead > 0 || (lead === 0 && a < b);
}

/** Goes through the entries from the commonest on. Start from `NO_ENTRY`, which also ends it. */
export function nextCommonest(tally: Tally, after: number): number {
  let best = NO_ENTRY;
  for (let entry = 0; tally[entry] !== 0; entry = nextEntry(tally, entry)) {
    if (after !== NO_ENTRY && !comesBefore(tally, after, entry)) continue;
    if (best === NO_ENTRY || comesBefore(tally, entry, best)) best = entry;
  }
  return best;
}
