// Every figure on a card, against Golly.

import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { packagePath } from "../../../common/package-root.ts";
import { PatternKind, PATTERNS } from "../../../game/library/patterns.generated.ts";
import { readEntry } from "../../../game/tools/library/entry.ts";
import generate from "../../../game/tools/library/generate.ts";
import { needs } from "../../support/tools.ts";
import { temporaryFolder } from "../../support/workspace.ts";
import { gollyPopulations } from "./golly.ts";
import { startsOf } from "./support.ts";

test("the generator gives the committed table", async () => {
  const root = temporaryFolder();
  cpSync(packagePath("game/patterns"), join(root, "game/patterns"), { recursive: true });
  await generate(root);
  const tableIn = (folder) =>
    readFileSync(join(folder, "game/library/patterns.generated.ts"), "utf8");
  expect(tableIn(root)).toBe(tableIn(packagePath()));
});

test.for([
  ["methuselah", "o3b3o$3o2bo$bo!"],
  ["other", "x = 2, y = 2, rule = B234/S\n2o$2o!"],
])("a pattern that outlasts the study may be of the kind %s", ([kind, text]) => {
  expect(readEntry("a.rle", Buffer.from(text), () => {}).kind).toBe(kind);
});

const ofKind = (...kinds) => PATTERNS.filter(({ kind }) => kinds.includes(kind));

function onOpenPlane(record, generations) {
  const [{ cells, rule }] = startsOf(record);
  return gollyPopulations({ cells, rule }, generations);
}

test.for(ofKind(PatternKind.Methuselah))("$name lasts $lifespan", (record, context) => {
  needs(context, "bgolly");
  const { lifespan } = record;
  const populations = onOpenPlane(record, lifespan + 600);
  const changes = populations.map((count, at) => count !== (populations[at + 30] ?? count));
  // The number of cells may be final one generation before the cells are.
  expect([lifespan - 1, lifespan]).toContain(changes.lastIndexOf(true) + 1);
});

test.for(ofKind(PatternKind.Gun, PatternKind.Puffer))(
  "$name grows by the same amount every three periods of $period",
  (record, context) => {
    needs(context, "bgolly");
    // The puffer train's first debris takes 5,533 generations to settle.
    const populations = onOpenPlane(record, record.name === "puffer train" ? 7000 : 3000).slice(
      -1200,
    );
    // Debris may hold pulsars.
    const growths = populations
      .slice(3 * record.period)
      .map((count, at) => count - populations[at]);
    expect(growths.slice(record.period)).toEqual(growths.slice(0, -record.period));
    expect(growths[0]).toBeGreaterThan(0);
  },
);
