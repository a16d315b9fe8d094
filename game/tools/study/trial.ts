import { advance } from "../advance.ts";
import { drawRows, positionOf, sizeOf, type Pattern } from "../pattern.ts";
import { cellOf, sceneOf } from "../scene.ts";
import type { Behaviour } from "./behaviour.ts";
import { Plane } from "./plane.ts";
import { PROOF } from "./trends.ts";

/** Long enough for a glider to pass its gun twice on the wide torus, or for debris to grow back. */
const GUN_TRIAL = 6000;

/**
 * Makes a test of whether a periodic pattern goes on working with a given world, edges and position:
 * on the game's engine, its box must end as it does on an open plane.
 */
export function trialOf(
  pattern: Pattern,
  { kind, period, displacement: [dx, dy] = [0, 0] }: Behaviour,
): ((placed: Pattern) => boolean) | undefined {
  if (!period || !["still life", "oscillator", "spaceship", "gun"].includes(kind)) return undefined;
  const lasting = (generations: number): number =>
    kind === "gun" ? period * Math.ceil(generations / period) : period;
  const size = sizeOf(pattern.cells);
  const expected = Plane.of(pattern).after(lasting(PROOF)).rowsWithin([dx, dy], size).join();
  return (placed) => {
    const [scene, [left, top]] = [sceneOf(placed), positionOf(placed)];
    const { width, height } = scene.world;
    const wrapped = (place: number, length: number): number => ((place % length) + length) % length;
    advance(scene, lasting(GUN_TRIAL));
    const isAlive = (x: number, y: number): boolean =>
      cellOf(scene, wrapped(left + dx + x, width), wrapped(top + dy + y, height));
    return drawRows(size, isAlive).join() === expected;
  };
}
