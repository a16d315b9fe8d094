import { sizeOf, staysInside, turned, worldOf, type Pattern } from "./pattern.ts";
import { PatternError, shortened, type Warn } from "./pattern-error.ts";
import { fromGolly, holds, toGolly, WIDE_WORLD, type Point, type World } from "./world.ts";

/** What the user asks for, over what the file says. */
export interface Fitting {
  world?: World;
  /** A quarter turn clockwise. */
  turn?: boolean | "if-needed";
}

export function tooLarge(
  size: (number | bigint)[],
  world = WIDE_WORLD,
  remedy = "Use a smaller one.",
): PatternError {
  const span = size.map((side) => shortened(String(side), 40)).join("x");
  const which = world === WIDE_WORLD ? "the wide world" : "its world";
  return new PatternError(
    "too-large",
    `The pattern is too large: its live cells span ${span}, and ${which} is ${world.name}. ${remedy}`,
  );
}

/** Gives the pattern a world that holds it, or refuses it. */
export function fitted(read: Pattern, fitting: Fitting, warn: Warn): Pattern {
  const world = fitting.world ?? read.world;
  const room = world ?? WIDE_WORLD;
  const upright = sizeOf(read.cells);
  const mustTurn = !holds(room, upright) && holds(room, swapped(upright));
  const turns = fitting.turn === "if-needed" ? mustTurn : fitting.turn === true;
  const cells = turns ? turned(read.cells) : read.cells;
  const size = sizeOf(cells);
  if (!holds(room, size)) throw tooLarge(size, room, remedyFor(size, room, turns));
  if (turns && fitting.turn === "if-needed") warn("It was turned by 90 degrees to fit.");

  const centred = { ...read, cells, world: worldOf({ cells, world }), position: undefined };
  if (!read.position || turns || cells.length === 0) return centred;
  // In another world, a pattern keeps its distance from the middle.
  const position = fromGolly(centred.world, toGolly(worldOf(read), read.position));
  if (staysInside({ ...centred, position })) return { ...centred, position };
  warn(
    `At its position (${position.join(", ")}) the pattern would leave the grid, so it goes in the middle.`,
  );
  return centred;
}

function swapped([width, height]: Point): Point {
  return [height, width];
}

function remedyFor(size: Point, room: World, isTurned: boolean): string | undefined {
  const turning = isTurned ? "without --turn" : "turned by 90 degrees, with --turn";
  const widening = `in the wide world, with --world ${WIDE_WORLD.name}`;
  if (holds(room, swapped(size))) return `It fits ${turning}.`;
  if (holds(WIDE_WORLD, size)) return `It fits ${widening}.`;
  return holds(WIDE_WORLD, swapped(size)) ? `It fits ${widening}, ${turning}.` : undefined;
}
