// The best soups that the search has seen.

import { ObjectKind, figureOf, kindOf, type Code } from "./apgcode.ts";
import { UNNAMED, findName } from "./names.ts";

export const FINDS_A_LIST = 5;

/** Each is the place in `finds` of that many pairs of a score and a soup's seed, the best first. */
export enum List {
  /** The score is the generation at which the soup settled. */
  Longest = 1,
  /** The score is the rarity of an object that it left, and no two are the same. */
  Rarest = 1 + 2 * FINDS_A_LIST,
}

/** The place of the next soup's number. */
export const NEXT_SOUP = 0;

/** A score of 0 stands for no find. Saves hold these words as they are. */
export const finds = new Int32Array(1 + 4 * FINDS_A_LIST);

const KIND_SHIFT = 10;

export function scoreOf(list: List, rank: number): number {
  return finds[list + 2 * rank];
}

export function seedOf(list: List, rank: number): number {
  return finds[list + 2 * rank + 1];
}

export function countFinds(list: List): number {
  let count = 0;
  while (count < FINDS_A_LIST && scoreOf(list, count) > 0) count++;
  return count;
}

/** Named objects go by their table. Any other is rarer: the larger still life, then the longer period. */
export function rarityOf(code: Code): number {
  const place = findName(code);
  return place === UNNAMED ? ((kindOf(code) + 1) << KIND_SHIFT) | figureOf(code) : place + 1;
}

/** The place in `NAMED_OBJECTS` that a rarity stands for, or `UNNAMED`. */
export function nameOfRarity(rarity: number): number {
  return rarity >> KIND_SHIFT === 0 ? rarity - 1 : UNNAMED;
}

export function kindOfRarity(rarity: number): ObjectKind {
  return (rarity >> KIND_SHIFT) - 1;
}

export function figureOfRarity(rarity: number): number {
  return rarity & ((1 << KIND_SHIFT) - 1);
}

/** Returns whether it has entered the list. */
export function offer(list: List, score: number, seed: number): boolean {
  let rank = 0;
  while (rank < FINDS_A_LIST && scoreOf(list, rank) > score) rank++;
  if (rank === FINDS_A_LIST || scoreOf(list, rank) === score) return false;
  for (let i = list + 2 * FINDS_A_LIST - 1; i >= list + 2 * rank + 2; i--) finds[i] = finds[i - 2];
  finds[list + 2 * rank] = score;
  finds[list + 2 * rank + 1] = seed;
  return true;
}
