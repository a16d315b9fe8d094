import { drawRows, liveCells, type Pattern } from "../pattern.ts";
import type { Rule } from "../rule-text.ts";
import type { Point } from "../world.ts";

/** With a power of two, the rows would compete for the same lines of the cache. */
const SIDE = 8264;
const ORIGIN = SIDE / 2;
const ALIVE = 16;

/** Ships travel at half a place a generation, so until then they do not reach the end of the plane. */
export const LAST_GENERATION = 7800;

/** A place as one number. Adding `shiftOf(dx, dy)` moves it. */
export type Cell = number;

export const shiftOf = (dx: number, dy: number): number => dy * SIDE + dx;
export const cellAt = (x: number, y: number): Cell => shiftOf(x + ORIGIN, y + ORIGIN);
export const xOf = (cell: Cell): number => (cell % SIDE) - ORIGIN;
export const yOf = (cell: Cell): number => Math.floor(cell / SIDE) - ORIGIN;
export const pointOf = (cell: Cell): Point => [xOf(cell), yOf(cell)];

/** All zero between steps. Only the pages that cells visit take memory. */
let tallies: Uint8Array | undefined;
let touched = new Int32Array(0);

/** A list of live cells on an open plane, where a pattern shows what it is without any edges. */
export class Plane {
  constructor(
    public cells: Cell[],
    readonly rule: Rule,
  ) {}

  static of({ cells, rule }: Pattern): Plane {
    return new Plane(
      liveCells(cells).map(([x, y]) => cellAt(x, y)),
      rule,
    );
  }

  step(): void {
    const counts = (tallies ??= new Uint8Array(SIDE * SIDE));
    const { cells, rule } = this;
    if (touched.length < 9 * cells.length) touched = new Int32Array(18 * cells.length);
    let length = 0;
    for (const cell of cells) counts[(touched[length++] = cell)] = ALIVE;
    for (const cell of cells) {
      for (let row = cell - SIDE; row <= cell + SIDE; row += SIDE) {
        for (let place = row - 1; place <= row + 1; place++) {
          if (place !== cell && counts[place]++ === 0) touched[length++] = place;
        }
      }
    }
    this.cells = [];
    for (let index = 0; index < length; index++) {
      const cell = touched[index];
      const tally = counts[cell];
      counts[cell] = 0;
      if (((tally & ALIVE ? rule.survival : rule.birth) >> (tally & ~ALIVE)) & 1)
        this.cells.push(cell);
    }
  }

  /** A copy, so many generations on. */
  after(generations: number): Plane {
    const later = new Plane(this.cells, this.rule);
    for (let generation = 0; generation < generations; generation++) later.step();
    return later;
  }

  rowsWithin([left, top]: Point, size: Point): string[] {
    const alive = new Set(this.cells);
    return drawRows(size, (x, y) => alive.has(cellAt(left + x, top + y)));
  }

  /** Row by row, from the top left. */
  sorted(): Int32Array {
    return Int32Array.from(this.cells).sort();
  }
}
