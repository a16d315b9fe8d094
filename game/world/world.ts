import type { u8 } from "gamebuino-ts";
import { NARROW, WIDE_WORDS, countCells, type Size } from "../engine/board.ts";
import { Edges } from "../engine/edges.ts";
import { CONWAY, type Rule } from "../engine/rule.ts";
import { memory } from "../memory.ts";

/** Where a run's start can be had again. Only the first two take memory. */
export enum Origin {
  /** The player drew, stamped, loaded or dropped it. */
  Own,
  /** Any other board that must be stored: see stores.ts. */
  Kept,
  /** A random fill of the wide world. */
  Fill,
  Pattern,
  Soup,
  Empty,
  /** There is no such run. */
  None,
}

export interface Run {
  size: Size;
  rule: Rule;
  /** Counted from the run's start. */
  generation: number;
  /** The seed of a fill or a soup, or a pattern's place in the library. */
  seed: number;
  /** An `Edges` and an `Origin`, in a byte each. */
  edges: u8;
  origin: u8;
  /** Whether it comes from a refill, and so is of no value to the player. */
  random: boolean;
  paused: boolean;
}

export const world: Run = {
  size: NARROW,
  rule: CONWAY,
  generation: 0,
  seed: 0,
  edges: Edges.Torus,
  origin: Origin.None,
  random: false,
  paused: false,
};

/** The first `world.size.words` of the memory. */
export { memory as cells };

/** @inline */
export function isWide(): boolean {
  return world.size.words === WIDE_WORDS;
}

export function wraps(): boolean {
  return world.edges === Edges.Torus;
}

export function population(): number {
  return countCells(memory, world.size);
}

export function clearCells(): void {
  memory.fill(0, 0, world.size.words);
}
