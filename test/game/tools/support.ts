import { readFileSync } from "node:fs";
import fc from "fast-check";
import { packagePath } from "../../../common/package-root.ts";
import { PATTERN_BITS } from "../../../game/library/patterns.generated.ts";
import { advance } from "../../../game/tools/advance.ts";
import { shapeOfRows } from "../../../game/tools/formats/cell-collector.ts";
import { readPattern } from "../../../game/tools/formats/read.ts";
import { drawRows } from "../../../game/tools/pattern.ts";
import { parseRule } from "../../../game/tools/rule-text.ts";
import { patternOf, sceneOf } from "../../../game/tools/scene.ts";
import { EDGES, SMALL_WORLD, WIDE_WORLD, WORLDS } from "../../../game/tools/world.ts";

export const fixture = (...parts) => packagePath("test/fixtures/patterns", ...parts);
export const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));
export const KNOWN = readJson(fixture("known.json"));
export const known = (name) => KNOWN.find((pattern) => pattern.name === name);

export const GLIDER = [".O.", "..O", "OOO"];
export const GLIDER_RUNS = "bo$2bo$3o!";

export const ruleOf = (text) => parseRule(text, () => {}).rule;

/** The error that reading gives, or undefined. */
export function refusalOf(input, overrides = {}) {
  try {
    readPattern(input, overrides);
  } catch (error) {
    return error;
  }
}

export function after(pattern, generations) {
  const scene = sceneOf(pattern);
  advance(scene, generations);
  return patternOf(scene);
}

/** A record of the console's table as it is started alone, in each world that it has. */
export function startsOf(record, bits = PATTERN_BITS) {
  const { width, height, birth, survival } = record;
  const bit = (index) => (bits[record.bits + (index >> 3)] >> (index & 7)) & 1;
  const cells = drawRows([width, height], (x, y) => bit(y * width + x) === 1);
  return [
    [SMALL_WORLD, record.edges, [record.x, record.y]],
    [WIDE_WORLD, record.wideEdges, [record.wideX, record.wideY]],
  ]
    .slice(record.wide ? 1 : 0)
    .map(([world, edges, position]) => ({
      cells,
      rule: { birth, survival },
      world,
      edges: EDGES[edges],
      position,
    }));
}

const place = (size) => fc.oneof(fc.nat(size - 1), fc.constantFrom(0, size - 1));

/** Any board of that world, from one cell to long runs that touch the edges. */
export const anyBoardOf = (world) =>
  fc
    .record({
      runs: fc.array(fc.tuple(place(world.width), place(world.height), fc.nat(30)), {
        minLength: 1,
        size: "large",
      }),
      birth: fc.nat(255),
      survival: fc.nat(511),
      edges: fc.constantFrom(...EDGES),
    })
    .map(({ runs, birth, survival, edges }) => {
      const rows = Array.from({ length: world.height }, () => Array(world.width).fill("."));
      for (const [x, y, more] of runs) rows[y].fill("O", x, x + 1 + more);
      const { cells, corner } = shapeOfRows(rows.map((row) => row.join("")));
      return { cells, position: corner, rule: { birth: birth << 1, survival }, world, edges };
    });

export const anyBoard = fc.oneof(...WORLDS.map(anyBoardOf));
