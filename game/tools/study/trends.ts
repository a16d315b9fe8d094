// Judges a long run by three numbers a generation, without keeping its cells.

import type { Point } from "../world.ts";
import { xOf, yOf, type Plane } from "./plane.ts";

/** A trend counts once it has held for this many generations. */
export const PROOF = 1200;
export const LONGEST_PERIOD = PROOF / 3;

type Test = (generation: number, period: number) => boolean;

export class Trends {
  private readonly populations: number[] = [];
  /** Hashes of the box that the pattern started in. */
  private readonly homes: number[] = [];
  private readonly moments: number[] = [];

  constructor(private readonly home: Point) {}

  /** Takes each generation in turn, from 0. */
  record({ cells }: Plane): void {
    const [width, height] = this.home;
    let [home, moment] = [0, 0];
    for (const cell of cells) {
      const x = xOf(cell);
      const y = yOf(cell);
      const cubic = cubicAt(x, y);
      moment = (moment + cubic) | 0;
      if (x >= 0 && y >= 0 && x < width && y < height)
        home = (home + Math.imul(cubic ^ (cubic >>> 15), cubic | 1)) | 0;
    }
    this.populations.push(cells.length);
    this.homes.push(home);
    this.moments.push(moment);
  }

  /**
   * The period in which the population grows by the same amount each time, if it does grow. The
   * amount may depend on the phase: a lightweight spaceship has 9 cells, and then 12.
   */
  growthPeriod(): number | undefined {
    const growth = (at: number, period: number): number =>
      this.populations[at] - this.populations[at - period];
    const period = this.leastPeriod(2, (at, span) => growth(at, span) === growth(at - span, span));
    return period && growth(this.last, period) > 0 ? period : undefined;
  }

  homePeriod(): number | undefined {
    return this.leastPeriod(1, (at, period) => this.homes[at] === this.homes[at - period]);
  }

  /**
   * The first generation from which there are only still lifes, oscillators and ships that never
   * meet, and a period common to them all.
   *
   * Seen once a period, each of their cells stands still or moves evenly. So a cubic in x and y,
   * summed over the cells, is a cubic in time, and its fourth difference is zero. The population
   * alone would not do: the thunderbird's repeats one generation before its cells do.
   */
  settling(): { lifespan: number; period: number } | undefined {
    const isSettled: Test = (at, period) =>
      this.populations[at] === this.populations[at - period] &&
      [1, -4, 6, -4, 1].reduce(
        (sum, weight, k) => sum + weight * this.moments[at - k * period],
        0,
      ) %
        2 ** 32 ===
        0;
    const period = this.leastPeriod(4, isSettled);
    if (!period) return undefined;
    let at = this.last;
    while (at >= 4 * period && isSettled(at, period)) at--;
    return { lifespan: at + 1 - 4 * period, period };
  }

  private get last(): number {
    return this.populations.length - 1;
  }

  /** The test looks `reach` periods back, and must hold for at least one more. */
  private leastPeriod(reach: number, holds: Test): number | undefined {
    if (this.last < PROOF) return undefined;
    for (let period = 1; (reach + 1) * period <= PROOF; period++) {
      const first = this.last - PROOF + reach * period;
      let at = this.last;
      while (at >= first && holds(at, period)) at--;
      if (at < first) return period;
    }
    return undefined;
  }
}

/** Modulo 2^32, with coefficients that mean nothing. */
function cubicAt(x: number, y: number): number {
  const a = Math.imul(x, 0x9e3779b1) + Math.imul(y, 0x85ebca6b) + 0x27d4eb2f;
  const b = Math.imul(x, 0xc2b2ae35) + Math.imul(y, 0x165667b2) + 0x2c1b3c6d;
  const c = Math.imul(x, 0x297a2d3a) + Math.imul(y, 0x7feb352d) + 0x68e31da5;
  return (Math.imul(Math.imul(a, b), c) + a) | 0;
}
