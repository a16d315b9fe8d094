import type { Point } from "../world.ts";
import { cellAt, pointOf, type Plane } from "./plane.ts";

/** A pattern is back after `period` generations. */
export interface Recurrence {
  period: number;
  copies: number;
  /** How far the first copy has moved. */
  displacement: Point;
}

/** `start` is sorted. */
export function recurrenceOf(
  start: Int32Array,
  plane: Plane,
  period: number,
): Recurrence | undefined {
  const copies = plane.cells.length / start.length;
  if (![1, 2, 3, 4, 8].includes(copies)) return undefined;
  const shifts = tiling(start, plane.sorted());
  return shifts && { period, copies, displacement: pointOf(cellAt(0, 0) + shifts[0]) };
}

/** Runs a copy until the pattern is back alone, for at most so many generations. */
export function cycleOf(start: Plane, longest: number): Recurrence | undefined {
  const [cells, plane] = [start.sorted(), start.after(0)];
  for (let period = 1; period <= longest; period++) {
    plane.step();
    const found = recurrenceOf(cells, plane, period);
    if (found?.copies === 1) return found;
  }
  return undefined;
}

/** The shifts of `tile` that make up `cells` exactly. */
function tiling(tile: Int32Array, cells: Int32Array): number[] | undefined {
  const left = new Set(cells);
  const shifts: number[] = [];
  for (const first of left) {
    const shift = first - tile[0];
    if (!tile.every((cell) => left.delete(cell + shift))) return undefined;
    shifts.push(shift);
  }
  return shifts;
}
