import { tooLarge } from "../fit.ts";
import { drawRows } from "../pattern.ts";
import { WIDE_WORLD, type Point } from "../world.ts";

export interface Shape {
  cells: string[];
  /** The top left of `cells`, in the coordinates that the cells were added in. */
  corner: Point;
}

/** A square of this side holds whatever fits a world, turned or not. */
const SIDE = WIDE_WORLD.width;

export function requireFit(width: number | bigint, height: number | bigint): void {
  if (width > SIDE || height > SIDE) throw tooLarge([width, height]);
}

const wrap = (value: number): number => ((value % SIDE) + SIDE) % SIDE;

/**
 * Gathers live cells at any coordinates in fixed memory. They are kept modulo `SIDE`, where
 * the cells of a pattern that fits cannot collide.
 */
export class CellCollector {
  private readonly alive = new Uint8Array(SIDE * SIDE);
  private left = Infinity;
  private top = Infinity;
  private right = -Infinity;
  private bottom = -Infinity;

  add(x: number, y: number, run = 1): void {
    this.left = Math.min(this.left, x);
    this.top = Math.min(this.top, y);
    this.right = Math.max(this.right, x + run - 1);
    this.bottom = Math.max(this.bottom, y);
    if (this.right - this.left >= SIDE || this.bottom - this.top >= SIDE) return;
    for (let step = 0; step < run; step++) this.alive[this.indexOf(x + step, y)] = 1;
  }

  /** Adds a row in which `.` is dead and all else alive. */
  addRow(row: string, x: number, y: number): void {
    for (const run of row.matchAll(/[^.]+/g)) this.add(x + run.index, y, run[0].length);
  }

  /** Refuses cells that span more than `SIDE`. */
  shape(): Shape {
    if (this.left === Infinity) return { cells: [], corner: [0, 0] };
    const width = this.right - this.left + 1;
    const height = this.bottom - this.top + 1;
    requireFit(width, height);
    const cells = drawRows(
      [width, height],
      (x, y) => this.alive[this.indexOf(this.left + x, this.top + y)] === 1,
    );
    return { cells, corner: [this.left, this.top] };
  }

  private indexOf(x: number, y: number): number {
    return wrap(y) * SIDE + wrap(x);
  }
}

export function shapeOfRows(rows: string[]): Shape {
  const collector = new CellCollector();
  rows.forEach((row, y) => collector.addRow(row, 0, y));
  return collector.shape();
}
