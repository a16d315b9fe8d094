import { centred, sizeOf, type Pattern, type Point } from "../pattern.ts";
import { key, LAST_GENERATION, pointOf, Universe } from "./universe.ts";

/** In the library's order. */
export const KINDS = [
  "still life",
  "oscillator",
  "spaceship",
  "gun",
  "puffer",
  "methuselah",
  "replicator",
  "other",
] as const;
export type Kind = (typeof KINDS)[number];

/** What a pattern does on an open plane. */
export interface Behaviour {
  kind: Kind;
  period?: number;
  /** How far it moves in a period. */
  displacement?: Point;
  /** The generation from which a methuselah's population only cycles. */
  lifespan?: number;
}

/** A trend counts once it has held for this many generations, and for three periods. */
const PROOF = 1200;
const SHORTEST_LIFESPAN = 50;
/** Live cells summed over the generations: it bounds the time, and alike on every machine. */
const MOST_WORK = 8_000_000;
/** A seed that is still changing after so long, yet has not used up the work, is a methuselah. */
const GREAT_AGE = 4000;
const LARGEST_SEED = 100;

export function observe(pattern: Pattern): Behaviour {
  const onOpenPlane = observeOnPlane(pattern);
  return onOpenPlane.period ? onOpenPlane : (observeOnGrid(pattern) ?? onOpenPlane);
}

/** A board may owe its period to the edges that its file states. */
function observeOnGrid(pattern: Pattern): Behaviour | undefined {
  if (!pattern.edges) return undefined;
  const universe = new Universe(pattern, pattern.position ?? centred(pattern.cells), pattern.edges);
  const start = universe.sorted().join();
  for (let period = 1; period <= PROOF / 3; period++) {
    universe.step();
    if (universe.sorted().join() === start)
      return { kind: period === 1 ? "still life" : "oscillator", period };
  }
  return undefined;
}

function observeOnPlane(pattern: Pattern): Behaviour {
  const universe = new Universe(pattern);
  const start = universe.sorted();
  const populations: number[] = [];
  const homes: number[] = [];
  let work = 0;
  for (let generation = 1; generation <= LAST_GENERATION && work < MOST_WORK; generation++) {
    populations.push(universe.cells.length);
    homes.push(universe.hashWithin([0, 0], sizeOf(pattern.cells)));
    work += universe.cells.length;
    universe.step();
    const found =
      recurrence(start, universe, generation) ??
      (generation % (PROOF / 4) === 0 ? trend(populations, homes) : undefined);
    if (found) return found;
  }
  const isAncient = populations.length >= GREAT_AGE && start.length <= LARGEST_SEED;
  return { kind: isAncient ? "methuselah" : "other" };
}

/** The pattern is back, once or as several copies. */
function recurrence(start: Int32Array, universe: Universe, period: number): Behaviour | undefined {
  const copies = universe.cells.length / start.length;
  if (![1, 2, 3, 4, 8].includes(copies)) return undefined;
  const shifts = tiling(start, universe.sorted());
  if (!shifts) return undefined;
  if (copies > 1) return { kind: "replicator", period };
  const displacement = pointOf(key(0, 0) + shifts[0]);
  const kind = shifts[0] !== 0 ? "spaceship" : period === 1 ? "still life" : "oscillator";
  return { kind, period, displacement };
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

/** Judges by the population, and by the hashes of the box that the pattern started in. */
function trend(populations: number[], homes: number[]): Behaviour | undefined {
  const last = populations.length - 1;
  const growth = (period: number, at = last): number => populations[at] - populations[at - period];
  const growsEvenly = (period: number): boolean =>
    holdsLately(last, period, (at) => growth(period, at) === growth(period));
  const period = leastPeriod(growsEvenly);
  if (!period) return undefined;
  if (growth(period) > 0) {
    const homePeriod = leastPeriod((period) =>
      holdsLately(last, period, (at) => homes[at] === homes[at - period]),
    );
    // What a puffer leaves behind repeats too, but not in step with its growth.
    const isGun = homePeriod !== undefined && homePeriod > 2 && homePeriod % period === 0;
    return isGun ? { kind: "gun", period: homePeriod } : { kind: "puffer", period };
  }
  const lifespan =
    populations.findLastIndex(
      (count, at) => at + period <= last && count !== populations[at + period],
    ) + 1;
  return lifespan >= SHORTEST_LIFESPAN ? { kind: "methuselah", lifespan } : { kind: "other" };
}

function leastPeriod(fits: (period: number) => boolean): number | undefined {
  for (let period = 1; period <= PROOF / 3; period++) if (fits(period)) return period;
  return undefined;
}

function holdsLately(
  last: number,
  period: number,
  holds: (generation: number) => boolean,
): boolean {
  if (last < PROOF) return false;
  for (let at = last; at >= last - PROOF + period; at--) if (!holds(at)) return false;
  return true;
}
