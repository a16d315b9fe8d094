import { HEIGHT, WIDTH } from "../engine/board.ts";
import type { Rule } from "./rule-text.ts";

export const GRID_WIDTH: number = WIDTH;
export const GRID_HEIGHT: number = HEIGHT;

export const EDGES = ["torus", "walls"] as const;
export type Edges = (typeof EDGES)[number];

export type Point = [x: number, y: number];

/** What a pattern file says. Its cells always fit the grid, and do so at `position`. */
export interface Pattern {
  rule: Rule;
  /** Rows of `.` and `O`, cut to the live cells. */
  cells: string[];
  name?: string;
  author?: string;
  comments?: string[];
  edges?: Edges;
  /** The place on the grid of the top left of `cells`. */
  position?: Point;
}

export function sizeOf(cells: string[]): Point {
  return [cells[0]?.length ?? 0, cells.length];
}

/** Row by row, from the top left. */
export function liveCells(rows: string[]): Point[] {
  return rows.flatMap((row, y) => [...row.matchAll(/O/g)].map(({ index }): Point => [index, y]));
}

export function centred(cells: string[]): Point {
  const [width, height] = sizeOf(cells);
  return [(GRID_WIDTH - width) >> 1, (GRID_HEIGHT - height) >> 1];
}

export function fitsAt(cells: string[], [x, y]: Point): boolean {
  const [width, height] = sizeOf(cells);
  return x >= 0 && y >= 0 && x + width <= GRID_WIDTH && y + height <= GRID_HEIGHT;
}

/** The whole grid as rows, with the pattern at its position or else in the middle. */
export function gridRows({ cells, position }: Pick<Pattern, "cells" | "position">): string[] {
  const [left, top] = position ?? centred(cells);
  return Array.from({ length: GRID_HEIGHT }, (_, y) =>
    (".".repeat(left) + (cells[y - top] ?? "")).padEnd(GRID_WIDTH, "."),
  );
}
