import type { u8, u16 } from "gamebuino-ts";
import { Edges } from "./engine/edges.ts";
import { CONWAY, type Rule } from "./engine/rule.ts";
import { Symmetry } from "./engine/sowing.ts";

export enum Coloring {
  /** By age, which stops at 15. */
  Age,
  /** By age, which goes from 15 back to 1. */
  Cycle,
  Plain,
}
export const COLORING_COUNT = 3;

export enum Counters {
  Off,
  Numbers,
  Graph,
}
export const COUNTERS_COUNT = 3;

/** Generations a second. The last is cut down to what fits in a frame. */
export const SPEEDS: readonly u16[] = [1, 2, 5, 12, 25, 50, 100, 200, 600];
const NORMAL_SPEED = 4;

/** The share of live cells in a refill, in per cent. */
export const DENSITIES: readonly u8[] = [5, 10, 20, 30, 40, 50, 60, 70, 80, 90];
export const NORMAL_DENSITY = 5;

export const NO_RULE = -1;

export interface Settings {
  /** The player's rule, edges and world. A pattern or a soup has its own until the next refill. */
  rule: Rule;
  /** The last rule with no name that the player made, or `NO_RULE`. */
  ownRule: Rule;
  /** An `Edges`. */
  edges: u8;
  wide: boolean;
  /** A place in `SPEEDS`. */
  speed: u8;
  /** A place in `DENSITIES`. */
  density: u8;
  /** A `Coloring`. */
  coloring: u8;
  /** A `Counters`. */
  counters: u8;
  /** The soup search's `Symmetry`. */
  symmetry: u8;
  autoRefill: boolean;
  lights: boolean;
  sound: boolean;
  /** Whether the player has changed something that could not be written to the card. */
  unsaved: boolean;
}

export const settings: Settings = {
  rule: CONWAY,
  ownRule: NO_RULE,
  edges: Edges.Torus,
  wide: false,
  speed: NORMAL_SPEED,
  density: NORMAL_DENSITY,
  coloring: Coloring.Age,
  counters: Counters.Off,
  symmetry: Symmetry.None,
  autoRefill: false,
  lights: true,
  sound: true,
  unsaved: false,
};
