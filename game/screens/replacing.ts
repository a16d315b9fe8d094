// The ways in which the player replaces the run, and takes that back.

import type { Size } from "../engine/board.ts";
import type { Edges } from "../engine/edges.ts";
import type { Rule } from "../engine/rule.ts";
import { magnify } from "../view/camera.ts";
import { repaintGrid } from "../view/grid.ts";
import { announceReplacement, hideNotice } from "../view/notices.ts";
import { refill } from "../world/refill.ts";
import { beginReplacement, resume, sow } from "../world/replacing.ts";
import { world, type Origin, type Run } from "../world/world.ts";
import { Screen, goTo } from "./navigation.ts";
import { abandonRewind, replayTo } from "./rewinding.ts";

export function refillGrid(automatic: boolean): void {
  const { rule, edges } = world;
  abandonRewind();
  refill(automatic);
  announceReplacement(rule, edges);
  repaintGrid();
}

/** Runs a pattern or a soup alone, under its own laws. */
export function startFrom(
  origin: Origin,
  seed: number,
  size: Size,
  rule: Rule,
  edges: Edges,
): void {
  const before = { rule: world.rule, edges: world.edges };
  beginReplacement(origin, size, rule, edges, false);
  sow(seed);
  world.paused = false;
  magnify(1);
  hideNotice();
  announceReplacement(before.rule, before.edges);
  goTo(Screen.Play);
}

/** Replays a run that was set aside, up to where it was. Returns whether that takes the grid. */
export function bringBack(run: Run): boolean {
  abandonRewind();
  const generation = resume(run);
  hideNotice();
  repaintGrid();
  if (generation > 0) replayTo(generation);
  return generation > 0;
}
