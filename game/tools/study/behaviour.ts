import { sizeOf, type Pattern } from "../pattern.ts";
import type { Point } from "../world.ts";
import { LAST_GENERATION, Plane, shiftOf } from "./plane.ts";
import { cycleOf, recurrenceOf, type Recurrence } from "./recurrence.ts";
import { LONGEST_PERIOD, PROOF, Trends } from "./trends.ts";

/** In the library's order. */
export const KINDS = [
  "still life",
  "oscillator",
  "spaceship",
  "gun",
  "puffer",
  "reflector",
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
  /** The generation from which a methuselah is only still lifes, oscillators and escaping ships. */
  lifespan?: number;
}

const SHORTEST_LIFESPAN = 50;
/** Live cells summed over the generations: it bounds the time, and alike on every machine. */
const MOST_WORK = 8_000_000;
/** A seed that is still changing after so long, yet has not used up the work, is a methuselah. */
const GREAT_AGE = 4000;
/** A soup of 20x20 has fewer cells. */
const LARGEST_SEED = 250;
const MOST_SHOTS = 8;
const SMALLEST_MACHINE = 16;

export function observe(pattern: Pattern, mostWork = MOST_WORK): Behaviour {
  const start = Plane.of(pattern);
  const [cells, plane] = [start.sorted(), start.after(0)];
  const trends = new Trends(sizeOf(pattern.cells));
  let [generation, work] = [0, 0];
  while (generation < LAST_GENERATION && work < mostWork) {
    trends.record(plane);
    work += plane.cells.length;
    plane.step();
    generation++;
    const recurrence = recurrenceOf(cells, plane, generation);
    if (recurrence) return periodic(recurrence);
    if (generation % (PROOF / 4) !== 0) continue;
    const settling = trends.settling();
    if (settling)
      return settled(start, plane.after(ticksToPhase(generation, settling.period)), settling);
    const period = trends.growthPeriod();
    if (period)
      return growing(plane, period, trends.homePeriod() ?? longHomePeriod(plane, pattern, period));
  }
  return { kind: generation >= GREAT_AGE && isSeed(start, plane) ? "methuselah" : "other" };
}

function ticksToPhase(generation: number, period: number): number {
  return (period - (generation % period)) % period;
}

function periodic({ period, copies, displacement }: Recurrence): Behaviour {
  if (copies > 1) return { kind: "replicator", period };
  const moves = displacement.some((cells) => cells !== 0);
  const kind = moves ? "spaceship" : period === 1 ? "still life" : "oscillator";
  return { kind, period, displacement };
}

/** The cells of `plane` that are, or are not, in `other` too. */
function part(plane: Plane, other: Plane, isShared: boolean): Plane {
  const others = new Set(other.cells);
  return new Plane(
    plane.cells.filter((cell) => others.has(cell) === isShared),
    plane.rule,
  );
}

/** A machine outlives what passes through it, and a seed does not. Tiny ones may do so by chance. */
function isSeed(start: Plane, end: Plane): boolean {
  const [count, kept] = [start.cells.length, part(start, end, true).cells.length];
  return count <= LARGEST_SEED && (2 * kept < count || count < SMALLEST_MACHINE);
}

/** `end` is a whole number of periods after `start`. */
function settled(
  start: Plane,
  end: Plane,
  { lifespan, period }: { lifespan: number; period: number },
): Behaviour {
  // After so many periods, no ship overlaps the place that it had.
  const ash = part(end, end.after(period * Math.ceil(200 / period)), true);
  if (ash.cells.length === 0 || part(ash, start, false).cells.length > 0) {
    const isMethuselah = lifespan >= SHORTEST_LIFESPAN && isSeed(start, ash);
    return isMethuselah ? { kind: "methuselah", lifespan } : { kind: "other" };
  }
  // All that stays was there from the start, so it is a machine.
  const [comes, goes] = [part(start, ash, false), part(end, ash, false)].map((ships) =>
    cycleOf(ships, period),
  );
  const turns = comes && goes && headingOf(comes) !== headingOf(goes) && headingOf(comes) !== "0,0";
  return turns ? { kind: "reflector", period: cycleOf(ash, period)?.period } : { kind: "other" };
}

function headingOf({ displacement }: Recurrence): string {
  return displacement.map(Math.sign).join();
}

/** The gun may take several shots to come back, and so longer than the trends can see. */
function longHomePeriod(start: Plane, { cells }: Pattern, shot: number): number | undefined {
  const homeOf = (plane: Plane): string => plane.rowsWithin([0, 0], sizeOf(cells)).join();
  let plane = start;
  for (let shots = 1; shots <= MOST_SHOTS; shots++) {
    plane = plane.after(shot);
    // The trends would have seen a period of one shot, unless the box holds only settling debris.
    if (homeOf(plane) === homeOf(start)) return shots > 1 ? shots * shot : undefined;
  }
  return undefined;
}

function growing(plane: Plane, period: number, homePeriod = 0): Behaviour {
  // What a puffer leaves behind repeats too, but not in step with its growth.
  if (homePeriod > 2 && homePeriod % period === 0) return { kind: "gun", period: homePeriod };
  // The population repeats before the cells do if the puffer turns into its mirror image.
  const strides = [1, 2, 4]
    .filter((times) => times * period <= LONGEST_PERIOD)
    .map((times) => strideOf(plane, times * period));
  const most = Math.max(...strides.map(({ overlap }) => overlap));
  const best = strides.find(({ overlap }) => overlap >= most)!;
  return { kind: "puffer", period: best.period, displacement: best.displacement };
}

const DIRECTIONS = [-1, 0, 1]
  .flatMap((y) => [-1, 0, 1].map((x): Point => [x, y]))
  .filter(([x, y]) => x !== 0 || y !== 0);

/** A period on, a puffer and its trail are a moved copy of themselves, but for the trail's old end. */
export function strideOf(
  plane: Plane,
  period: number,
): { period: number; displacement: Point; overlap: number } {
  const later = new Set(plane.after(period).cells);
  // Cells that stay where they are say nothing of the speed.
  const moving = plane.cells.filter((cell) => !later.has(cell));
  let best = { period, displacement: [0, 0] as Point, overlap: 0 };
  for (let distance = 1; distance <= period; distance++) {
    for (const [x, y] of DIRECTIONS) {
      const shift = distance * shiftOf(x, y);
      const overlap = moving.filter((cell) => later.has(cell + shift)).length / moving.length;
      if (overlap > best.overlap)
        best = { period, displacement: [x * distance, y * distance], overlap };
    }
  }
  return best;
}
