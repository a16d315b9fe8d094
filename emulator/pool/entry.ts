import type { PoolSite } from "../../common/pool.ts";

/** Reads a variable of the game. It throws if the variable is not declared yet. */
export type Reader = () => unknown;

/** A place that allocates, with what it has taken so far. */
export interface Account extends PoolSite {
  count: number;
  takenWords: number;
  /** The innermost thing that is still being made here. */
  unfinished?: Entry;
}

/** One cell of the console's pool, or the two that hold a map's keys and values. */
export class Entry {
  words = 0;
  /** What it is in JavaScript, once that exists. */
  value: object | string | undefined;
  /** What a closure captures, or a box holds. */
  readers: readonly Reader[] | undefined;
  /** For an array, a list or a map: the entry of its elements, and how many they have room for. */
  elements: Entry | undefined;
  capacity = 0;
  /** For elements: whose they are, or were until it grew. */
  owner: Entry | undefined;
  /** What was `unfinished` at its site when this was begun. */
  outer: Entry | undefined;
  /** The number of the last trace that reached it. */
  trace = 0;

  constructor(readonly account: Account) {}

  /** JavaScript does not show which closures share a box, so each counts its boxes in full. */
  get liveWords(): number {
    return this.words + (this.readers ? (this.account.boxWords ?? 0) : 0);
  }
}
