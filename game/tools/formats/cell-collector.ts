import { GRID_HEIGHT, GRID_WIDTH, type Point } from "../pattern.ts";
import { PatternError, shortened } from "../pattern-error.ts";

export interface Shape {
  cells: string[];
  /** The top left of `cells`, in the coordinates that the cells were added in. */
  corner: Point;
}

export function requireFit(width: number | bigint, height: number | bigint): void {
  if (width <= GRID_WIDTH && height <= GRID_HEIGHT) return;
  const size = [width, height].map((side) => shortened(String(side), 40)).join("x");
  const fitsTurned = height <= GRID_WIDTH && width <= GRID_HEIGHT;
  const remedy = fitsTurned ? "It would fit if saved turned by 90 degrees." : "Use a smaller one.";
  throw new PatternError(
    "too-large",
    `The pattern is too large: its live cells span ${size}, and the grid is ${GRID_WIDTH}x${GRID_HEIGHT}. ${remedy}`,
  );
}

const wrap = (value: number, size: number): number => ((value % size) + size) % size;

/**
 * Gathers live cells at any coordinates in fixed memory. They are kept modulo the grid's size,
 * where the cells of a pattern that fits cannot collide.
 */
export class CellCollector {
  private readonly alive = new Uint8Array(GRID_WIDTH * GRID_HEIGHT);
  private left = Infinity;
  private top = Infinity;
  private right = -Infinity;
  private bottom = -Infinity;

  add(x: number, y: number, run = 1): void {
    this.left = Math.min(this.left, x);
    this.top = Math.min(this.top, y);
    this.right = Math.max(this.right, x + run - 1);
    this.bottom = Math.max(this.bottom, y);
    if (this.right - this.left >= GRID_WIDTH || this.bottom - this.top >= GRID_HEIGHT) return;
    for (let step = 0; step < run; step++) this.alive[this.indexOf(x + step, y)] = 1;
  }

  /** Adds a row in which `.` is dead and all else alive. */
  addRow(row: string, x: number, y: number): void {
    for (const run of row.matchAll(/[^.]+/g)) this.add(x + run.index, y, run[0].length);
  }

  /** Refuses cells that do not fit the grid. */
  shape(): Shape {
    if (this.left === Infinity) return { cells: [], corner: [0, 0] };
    const width = this.right - this.left + 1;
    const height = this.bottom - this.top + 1;
    requireFit(width, height);
    const cell = (x: number, y: number): string =>
      this.alive[this.indexOf(this.left + x, this.top + y)] ? "O" : ".";
    const cells = Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (_, x) => cell(x, y)).join(""),
    );
    return { cells, corner: [this.left, this.top] };
  }

  private indexOf(x: number, y: number): number {
    return wrap(y, GRID_HEIGHT) * GRID_WIDTH + wrap(x, GRID_WIDTH);
  }
}

export function shapeOfRows(rows: string[]): Shape {
  const collector = new CellCollector();
  rows.forEach((row, y) => collector.addRow(row, 0, y));
  return collector.shape();
}
