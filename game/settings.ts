import type { u8, u16 } from "gamebuino-ts";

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

export interface Settings {
  /** A place in `SPEEDS`. */
  speed: u8;
  /** A place in `DENSITIES`. */
  density: u8;
  coloring: Coloring;
  counters: Counters;
  autoRefill: boolean;
  lights: boolean;
  sound: boolean;
  /** Whether the player has changed anything since the card was last read or written. */
  changed: boolean;
}

export const settings: Settings = {
  speed: NORMAL_SPEED,
  density: NORMAL_DENSITY,
  coloring: Coloring.Age,
  counters: Counters.Off,
  autoRefill: false,
  lights: true,
  sound: true,
  changed: false,
};
