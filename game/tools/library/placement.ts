import { settle } from "../advance.ts";
import { positionOf, sizeOf, staysInside, worldOf, type Pattern } from "../pattern.ts";
import type { Warn } from "../pattern-error.ts";
import { sceneOf } from "../scene.ts";
import type { Behaviour, Kind } from "../study/behaviour.ts";
import { trialOf } from "../study/trial.ts";
import { fromGolly, SMALL_WORLD, toGolly, WORLDS } from "../world.ts";
import type { Edges, Point, World } from "../world.ts";

/** How a pattern is started alone in one world. */
export interface Start {
  edges: Edges;
  position: Point;
  /** The generation at which a methuselah settles there. */
  lifespan?: number;
}

const LONGEST_RUN = 0xffff;
const NUDGES = [0, 1, -1, 2, -2, 3, -3];

/** In order of preference. On the torus, whatever is emitted comes round to wreck its source. */
function edgesFor(kind: Kind, world: World): Edges[] {
  if (kind === "gun") return ["absorbing", "walls"];
  if (kind === "puffer" || kind === "reflector") return ["absorbing"];
  // Only the wide world gives a methuselah the room to end as it does on an open plane.
  if (kind === "methuselah" && world !== SMALL_WORLD) return ["absorbing"];
  return ["torus", "walls"];
}

/** A world is left out if the pattern does not fit it, or works only in the other. */
export function findStarts(pattern: Pattern, behaviour: Behaviour, warn: Warn): Map<World, Start> {
  // Edges that the file states are taken on trust.
  const works = pattern.edges ? undefined : trialOf(pattern, behaviour);
  const tries = WORLDS.slice(WORLDS.indexOf(worldOf(pattern))).map((world) => {
    const position = usualPosition(pattern, behaviour, world);
    const placings = (pattern.edges ? [pattern.edges] : edgesFor(behaviour.kind, world)).flatMap(
      (edges) => nudged({ ...pattern, world, edges, position }),
    );
    return { world, usual: placings[0], working: works ? placings.find(works) : placings[0] };
  });
  if (!tries.some(({ working }) => working))
    warn(`No place was found where this ${behaviour.kind} keeps working.`);
  const first = tries.findIndex(({ working }) => working);
  return new Map(
    tries
      .slice(Math.max(first, 0))
      .map(({ world, usual, working }) => [world, startOf(working ?? usual, behaviour)]),
  );
}

/** What the file says, else the middle. A puffer starts far back, to have the longest run. */
function usualPosition(pattern: Pattern, { kind, displacement }: Behaviour, world: World): Point {
  if (pattern.position) return fromGolly(world, toGolly(worldOf(pattern), pattern.position));
  const [x, y] = positionOf({ ...pattern, world });
  const [dx, dy] = (kind === "puffer" && displacement) || [0, 0];
  const [width, height] = sizeOf(pattern.cells);
  const back = (room: number, heading: number): number => Math.sign(heading) * Math.floor(room / 3);
  return [x - back(world.width - width, dx), y - back(world.height - height, dy)];
}

function nudged(pattern: Pattern): Pattern[] {
  const [x, y] = positionOf(pattern);
  return NUDGES.flatMap((dy) => NUDGES.map((dx): Point => [x + dx, y + dy]))
    .map((position) => ({ ...pattern, position }))
    .filter(staysInside);
}

function startOf(placed: Pattern, { kind }: Behaviour): Start {
  const cycle = kind === "methuselah" ? settle(sceneOf(placed), LONGEST_RUN) : undefined;
  return { edges: placed.edges!, position: positionOf(placed), lifespan: cycle?.settledAt };
}

/** A board may owe its period to the edges that its file states. */
export function behaviourInWorld(pattern: Pattern): Behaviour | undefined {
  const cycle = pattern.edges && settle(sceneOf(pattern), 1000);
  if (!cycle || cycle.settledAt > 0) return undefined;
  return { kind: cycle.period === 1 ? "still life" : "oscillator", period: cycle.period };
}
