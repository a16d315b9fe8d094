import { isAlive, setCell, type Board } from "../engine/board.ts";
import { birthOf, makeRule, survivalOf, type Rule } from "../engine/rule.ts";
import { step } from "../engine/step.ts";
import { shapeOfRows } from "./formats/cell-collector.ts";
import { drawRows, gridRows, liveCells, worldOf, type Pattern } from "./pattern.ts";
import { formatRule } from "./rule-text.ts";
import { EDGES, SMALL_WORLD, type Edges, type World } from "./world.ts";

/** A pattern in a world, in the game's own terms. */
export interface Scene {
  world: World;
  board: Board;
  rule: Rule;
  edges: Edges;
}

/** Where the pattern does not say, it goes in the middle of a torus. */
export function sceneOf(pattern: Pattern): Scene {
  const world = worldOf(pattern);
  const board = new Int32Array(world.words);
  for (const [x, y] of liveCells(gridRows(pattern))) setCell(board, x, y, true, world);
  const { birth, survival } = pattern.rule;
  return { world, board, rule: makeRule(birth, survival), edges: pattern.edges ?? "torus" };
}

export function cellOf({ board, world }: Scene, x: number, y: number): boolean {
  return isAlive(board, x, y, world);
}

export function stepScene({ board, rule, edges, world }: Scene): void {
  step(board, rule, EDGES.indexOf(edges), world);
}

export function patternOf(scene: Scene): Pattern {
  const { world, rule, edges } = scene;
  const rows = drawRows([world.width, world.height], (x, y) => cellOf(scene, x, y));
  const { cells, corner } = shapeOfRows(rows);
  return {
    rule: { birth: birthOf(rule), survival: survivalOf(rule) },
    cells,
    world,
    edges,
    position: cells.length > 0 ? corner : undefined,
  };
}

export const WHERE: Record<Edges, string> = {
  torus: "on the torus",
  walls: "between walls",
  absorbing: "between absorbing edges",
};

export function describe(scene: Scene): string {
  const { cells, rule } = patternOf(scene);
  const count = liveCells(cells).length;
  const world = scene.world === SMALL_WORLD ? "" : " in the wide world";
  return `${count} ${count === 1 ? "cell" : "cells"}, ${formatRule(rule)}, ${WHERE[scene.edges]}${world}`;
}
