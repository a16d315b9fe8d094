import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { packagePath } from "../../../common/package-root.ts";
import { readPattern } from "../../../game/tools/formats/read.ts";
import { writeJson } from "../../../game/tools/formats/write.ts";
import { formatRule } from "../../../game/tools/rule-text.ts";
import { SMALL_WORLD } from "../../../game/tools/world.ts";
import { fixture, readJson, refusalOf } from "./support.ts";

const casesIn = (folder, expectations) =>
  Object.entries(readJson(expectations)).map(([name, expected]) => ({
    name,
    path: join(folder, name),
    expected,
  }));

// Other people's files are not in this repository, and are tested where a copy lies beside it.
const beside = packagePath("../shared/life/files");
const publicCases = existsSync(beside)
  ? casesIn(beside, join(beside, "expected.json")).filter(({ name }) => name.startsWith("public-"))
  : [];
const reported = casesIn(fixture("reported"), fixture("reported", "expected.json"));
const cases = [...casesIn(fixture("files"), fixture("expected.json")), ...publicCases];

test.for(cases.filter(({ expected }) => !expected.refuse))("reads $name", ({ path, expected }) => {
  const { pattern, format, warnings } = readPattern(readFileSync(path));
  const { rule, name, edges, position, population, cells, warn } = expected;
  const fields = { format: expected.format, rule, name, edges, position, population, cells };
  expect(JSON.parse(writeJson(pattern, format))).toEqual(fields);
  const warned = path.endsWith("lifehistory.rle") ? "boundary" : warn;
  expect(warnings).toEqual(warned ? [expect.stringContaining(warned)] : []);
});

test.for(reported.filter(({ expected }) => !expected.refuse))(
  "reads $name",
  ({ path, expected }) => {
    const { pattern, warnings } = readPattern(readFileSync(path));
    expect([formatRule(pattern.rule), pattern.cells]).toEqual([expected.rule, expected.cells]);
    const warned = path.endsWith("no-bang-then-prose.txt") ? "prose" : expected.warn;
    expect(warnings).toEqual(warned ? [expect.stringContaining(warned)] : []);
  },
);

// Their sizes are judged against 80x64.
test.for([...cases, ...reported].filter(({ expected }) => expected.refuse))(
  "refuses $name",
  ({ path, expected }) => {
    const error = refusalOf(readFileSync(path), { world: SMALL_WORLD });
    expect(error.problem).toBe(expected.refuse);
    for (const text of expected.mentions) expect(error.message).toContain(text);
  },
);
