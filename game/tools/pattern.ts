import type { Rule } from "./rule-text.ts";
import { holds, SMALL_WORLD, WIDE_WORLD, type Edges, type Point, type World } from "./world.ts";

/** What a pattern file says. Once read, its cells fit its world, and do so at `position`. */
export interface Pattern {
  rule: Rule;
  /** Rows of `.` and `O`, cut to the live cells. */
  cells: string[];
  name?: string;
  author?: string;
  comments?: string[];
  /** Where none is stated, `worldOf` chooses. */
  world?: World;
  edges?: Edges;
  /** The place in the world of the top left of `cells`. */
  position?: Point;
}

type Placed = Pick<Pattern, "cells" | "world" | "position">;

export function sizeOf(cells: string[]): Point {
  return [cells[0]?.length ?? 0, cells.length];
}

/** Row by row, from the top left. */
export function liveCells(rows: string[]): Point[] {
  return rows.flatMap((row, y) => [...row.matchAll(/O/g)].map(({ index }): Point => [index, y]));
}

export function drawRows(
  [width, height]: Point,
  isAlive: (x: number, y: number) => boolean,
): string[] {
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => (isAlive(x, y) ? "O" : ".")).join(""),
  );
}

/** A quarter turn clockwise. */
export function turned(cells: string[]): string[] {
  const [width, height] = sizeOf(cells);
  return drawRows([height, width], (x, y) => cells[height - 1 - x][y] === "O");
}

/** The one stated, or else the smallest that fits. */
export function worldOf({ cells, world }: Placed): World {
  return world ?? (holds(SMALL_WORLD, sizeOf(cells)) ? SMALL_WORLD : WIDE_WORLD);
}

/** The one stated, or else the middle. */
export function positionOf(pattern: Placed): Point {
  const [width, height] = sizeOf(pattern.cells);
  const world = worldOf(pattern);
  return pattern.position ?? [(world.width - width) >> 1, (world.height - height) >> 1];
}

export function staysInside(pattern: Placed): boolean {
  const [width, height] = sizeOf(pattern.cells);
  const [x, y] = positionOf(pattern);
  return x >= 0 && y >= 0 && holds(worldOf(pattern), [x + width, y + height]);
}

/** The whole world as rows. */
export function gridRows(pattern: Placed): string[] {
  const [left, top] = positionOf(pattern);
  const { width, height } = worldOf(pattern);
  return Array.from({ length: height }, (_, y) =>
    (".".repeat(left) + (pattern.cells[y - top] ?? "")).padEnd(width, "."),
  );
}
