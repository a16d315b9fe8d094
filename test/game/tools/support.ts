import { readFileSync } from "node:fs";
import fc from "fast-check";
import { packagePath } from "../../../common/package-root.ts";
import { shapeOfRows } from "../../../game/tools/formats/cell-collector.ts";
import { readPattern } from "../../../game/tools/formats/read.ts";
import { parseRule } from "../../../game/tools/rule-text.ts";

export const fixture = (...parts) => packagePath("test/fixtures/patterns", ...parts);
export const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));
export const KNOWN = readJson(fixture("known.json"));
export const known = (name) => KNOWN.find((pattern) => pattern.name === name);

export const GLIDER = [".O.", "..O", "OOO"];
export const GLIDER_RUNS = "bo$2bo$3o!";

export const ruleOf = (text) => parseRule(text, () => {}).rule;

/** The error that reading gives, or undefined. */
export function refusalOf(input) {
  try {
    readPattern(input);
  } catch (error) {
    return error;
  }
}

const place = (size) => fc.oneof(fc.nat(size - 1), fc.constantFrom(0, size - 1));

/** Any board that the console can hold, from one cell to long runs that touch the edges. */
export const anyBoard = fc
  .record({
    runs: fc.array(fc.tuple(place(80), place(64), fc.nat(30)), { minLength: 1, size: "large" }),
    birth: fc.nat(255),
    survival: fc.nat(511),
    edges: fc.constantFrom("torus", "walls"),
  })
  .map(({ runs, birth, survival, edges }) => {
    const rows = Array.from({ length: 64 }, () => Array(80).fill("."));
    for (const [x, y, more] of runs) rows[y].fill("O", x, x + 1 + more);
    const { cells, corner } = shapeOfRows(rows.map((row) => row.join("")));
    return { cells, position: corner, rule: { birth: birth << 1, survival }, edges };
  });
