import {
  GRID_HEIGHT,
  GRID_WIDTH,
  liveCells,
  type Edges,
  type Pattern,
  type Point,
} from "../pattern.ts";
import type { Rule } from "../rule-text.ts";

const SIDE_BITS = 13;
const SIDE = 1 << SIDE_BITS;
const ORIGIN = SIDE / 2;
const ALIVE = 16;

/** Ships travel at half a place a generation, so until then they do not reach the end of the plane. */
export const LAST_GENERATION = 8000;

/** A cell as one number. Adding `key(dx, dy) - key(0, 0)` moves it. */
export const key = (x: number, y: number): number => (y + ORIGIN) * SIDE + x + ORIGIN;
export const pointOf = (cell: number): Point => [
  (cell % SIDE) - ORIGIN,
  (cell >> SIDE_BITS) - ORIGIN,
];

const NEIGHBOURS = [-SIDE - 1, -SIDE, -SIDE + 1, -1, 1, SIDE - 1, SIDE, SIDE + 1];

/** All zero between steps. Only the pages that cells visit take memory. */
let tallies: Uint8Array | undefined;

/** A list of live cells, on an open plane or on the console's grid, for studying a pattern. */
export class Universe {
  cells: number[];
  private readonly rule: Rule;

  constructor(
    { cells, rule }: Pattern,
    [left, top]: Point = [0, 0],
    private readonly edges?: Edges,
  ) {
    this.rule = rule;
    this.cells = liveCells(cells).map(([x, y]) => key(left + x, top + y));
  }

  step(): void {
    const counts = (tallies ??= new Uint8Array(SIDE * SIDE));
    const touched = this.cells.slice();
    for (const cell of this.cells) counts[cell] = ALIVE;
    for (const cell of this.cells) {
      for (const offset of NEIGHBOURS) {
        const neighbour = this.edges ? onGrid(cell + offset, this.edges) : cell + offset;
        if (neighbour >= 0 && counts[neighbour]++ === 0) touched.push(neighbour);
      }
    }
    const { birth, survival } = this.rule;
    this.cells = touched.filter((cell) => {
      const tally = counts[cell];
      counts[cell] = 0;
      return ((tally & ALIVE ? survival : birth) >> (tally & ~ALIVE)) & 1;
    });
  }

  /** Row by row, from the top left. */
  sorted(): Int32Array {
    return Int32Array.from(this.cells).sort();
  }

  /** A hash of the cells inside a box, whatever their order. */
  hashWithin([left, top]: Point, [width, height]: Point): number {
    let hash = 0;
    for (const cell of this.cells) {
      const x = (cell % SIDE) - ORIGIN - left;
      const y = (cell >> SIDE_BITS) - ORIGIN - top;
      if (x < 0 || y < 0 || x >= width || y >= height) continue;
      const mixed = Math.imul(y * GRID_WIDTH + x + 1, 0x9e3779b1);
      hash = (hash + Math.imul(mixed ^ (mixed >>> 15), mixed | 1)) | 0;
    }
    return hash;
  }
}

/** Gives -1 for a cell beyond a wall. */
function onGrid(cell: number, edges: Edges): number {
  const [x, y] = pointOf(cell);
  if (x >= 0 && y >= 0 && x < GRID_WIDTH && y < GRID_HEIGHT) return cell;
  return edges === "walls"
    ? -1
    : key((x + GRID_WIDTH) % GRID_WIDTH, (y + GRID_HEIGHT) % GRID_HEIGHT);
}
