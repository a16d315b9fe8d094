import { readFileSync } from "node:fs";
import { packagePath } from "../../../common/package-root.ts";
import { parseRule, picture } from "./reference.ts";

export const fixture = (name: string) =>
  readFileSync(packagePath("test", "fixtures", "life", name));

export const ORACLE = JSON.parse(fixture("oracle.json").toString()).map((run) => ({
  name: run.name,
  rule: parseRule(run.rule),
  walls: run.edges === "walls",
  alive: (x, y) => (parseInt(run.start[y][x >> 2], 16) >> (3 - (x & 3))) & 1,
  checkpoints: run.checkpoints.map(({ generation, population, hash }) => ({
    generation,
    population,
    hash,
  })),
}));

/** What the oracle records of a board. */
export function checkpointOf(generation: number, alive) {
  const text = picture(alive);
  let hash = 0x811c9dc5;
  for (const letter of text) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return {
    generation,
    population: text.split("O").length - 1,
    hash: (hash >>> 0).toString(16).padStart(8, "0"),
  };
}
