import {
  centred,
  EDGES,
  fitsAt,
  sizeOf,
  type Edges,
  type Pattern,
  type Point,
} from "../pattern.ts";
import type { Behaviour } from "./behaviour.ts";
import { Universe } from "./universe.ts";

export interface Placement {
  edges: Edges;
  position: Point;
}

/** Long enough for a gun's shots to cross the grid, and for their debris to come back. */
const GUN_TRIAL = 1500;
const NUDGES = [0, 1, -1, 2, -2, 3, -3];

/** Where the pattern works alone on the grid, or undefined if no place that was tried does. */
export function findPlacement(pattern: Pattern, behaviour: Behaviour): Placement | undefined {
  const usual = usualPlacement(pattern, behaviour);
  const { kind, period } = behaviour;
  if (pattern.edges || !period || !["still life", "oscillator", "gun"].includes(kind)) return usual;
  const [x, y] = usual.position;
  const candidates = NUDGES.flatMap((dy) => NUDGES.map((dx): Point => [x + dx, y + dy]))
    .filter((position) => fitsAt(pattern.cells, position))
    .flatMap((position) =>
      (kind === "gun" ? [usual.edges] : EDGES).map((edges) => ({ edges, position })),
    );
  const generations = period * (kind === "gun" ? Math.ceil(GUN_TRIAL / period) : 1);
  const homeAfter = (universe: Universe, position: Point): number => {
    for (let generation = 0; generation < generations; generation++) universe.step();
    return universe.hashWithin(position, sizeOf(pattern.cells));
  };
  const onOpenPlane = homeAfter(new Universe(pattern), [0, 0]);
  return candidates.find(
    ({ edges, position }) =>
      homeAfter(new Universe(pattern, position, edges), position) === onOpenPlane,
  );
}

/** What the file says, else the middle. On the torus, whatever is emitted comes round to wreck its source. */
export function usualPlacement(pattern: Pattern, { kind }: Behaviour): Placement {
  return {
    edges: pattern.edges ?? (kind === "gun" || kind === "puffer" ? "walls" : "torus"),
    position: pattern.position ?? centred(pattern.cells),
  };
}
