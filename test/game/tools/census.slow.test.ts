import { expect, test } from "vitest";
import { takeCensus } from "../../../game/tools/census.ts";
import { drawRows } from "../../../game/tools/pattern.ts";
import { sceneOf } from "../../../game/tools/scene.ts";
import { EDGES, SMALL_WORLD, WIDE_WORLD } from "../../../game/tools/world.ts";
import { plainCensus } from "../support/plain-census.ts";
import { seededRandom } from "../support/reference.ts";
import { ruleOf } from "./support.ts";

/** Mirrored soups leave the rarer objects, and those in a corner leave theirs on the seams. */
function soupOf(seed) {
  const random = seededRandom(Math.imul(seed, 0x9e3779b1));
  const world = seed % 5 === 0 ? WIDE_WORLD : SMALL_WORLD;
  const [width, height] = seed % 11 === 0 ? [80, 64] : [16, 16];
  const rows = drawRows([width, height], () => random() < 0.5);
  const mirrored = (place, length) => Math.min(place, length - 1 - place);
  const cells =
    seed % 3 === 0
      ? drawRows([width, height], (x, y) => rows[mirrored(y, height)][mirrored(x, width)] === "O")
      : rows;
  return {
    seed,
    cells,
    world,
    rule: ruleOf(seed % 13 === 0 ? "HighLife" : "Life"),
    edges: seed % 4 === 0 ? "walls" : "torus",
    position: seed % 7 < 3 ? [0, 0] : undefined,
  };
}

const SOUPS = Array.from({ length: 200 }, (_, index) => soupOf(index + 1));

test.for(SOUPS)("the game's census of soup $seed is the plain one", (soup) => {
  const { board, world, rule, edges } = sceneOf(soup);
  expect(takeCensus(board, world, rule, EDGES.indexOf(edges))).toEqual(plainCensus(soup));
});
