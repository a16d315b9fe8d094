import { NARROW, WIDE, type Size } from "../engine/board.ts";

export type Point = [x: number, y: number];

/** One of the game's two grids. */
export interface World extends Size {
  /** As in `--world 80x64`. */
  name: string;
}

const world = (size: Size): World => ({ ...size, name: `${size.width}x${size.height}` });

export const SMALL_WORLD = world(NARROW);
export const WIDE_WORLD = world(WIDE);

/** Smallest first. */
export const WORLDS = [SMALL_WORLD, WIDE_WORLD];

/** In the order of the game's `Edges`. */
export const EDGES = ["torus", "walls", "absorbing"] as const;
export type Edges = (typeof EDGES)[number];

export function worldOfSize(width?: number, height?: number): World | undefined {
  return WORLDS.find((each) => each.width === width && each.height === height);
}

export function holds(world: World, [width, height]: Point): boolean {
  return width <= world.width && height <= world.height;
}

/** Golly counts from the middle of a grid, and the game from its top left. */
export function fromGolly(world: World, [x, y]: Point): Point {
  return [x + world.width / 2, y + world.height / 2];
}

export function toGolly(world: World, [x, y]: Point): Point {
  return [x - world.width / 2, y - world.height / 2];
}
