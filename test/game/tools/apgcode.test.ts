import fc from "fast-check";
import { expect, test } from "vitest";
import { readPattern } from "../../../game/tools/formats/read.ts";
import { turned } from "../../../game/tools/pattern.ts";
import { apgcodeOf } from "../../../game/tools/study/apgcode.ts";
import { after, GLIDER, KNOWN, known, ruleOf } from "./support.ts";

const life = (cells) => ({ cells, rule: ruleOf("Life") });

test.for(KNOWN.filter(({ apgcode }) => apgcode))("$name is $apgcode, however it lies", (facts) => {
  const later = after(life(facts.cells), 1).cells;
  for (const cells of [facts.cells, turned(facts.cells), later.toReversed()])
    expect(apgcodeOf(life(cells))).toBe(facts.apgcode);
});

test("a gap of any length is written as it is read", () => {
  const property = fc.property(fc.integer({ min: 2, max: 150 }), (gap) => {
    const cells = Array(2).fill(`OO${".".repeat(gap)}OO`);
    const { pattern } = readPattern(apgcodeOf(life(cells)), { turn: "if-needed" });
    expect([cells, turned(cells)]).toContainEqual(pattern.cells);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
  expect(apgcodeOf(life(Array(2).fill(`OO${".".repeat(42)}OO`)))).toBe("xs8_33yzx33");
});

test("a ship is named across the torus's seams", () => {
  const split = after({ ...life(GLIDER), position: [77, 61] }, 4);
  expect([split.cells.length, split.cells[0].length]).toEqual([64, 80]);
  expect(apgcodeOf(split)).toBe("xq4_153");
});

test("the rule decides what a pattern is", () => {
  const moon = [".O", "O.", "O.", ".O"];
  expect(apgcodeOf({ cells: moon, rule: ruleOf("Seeds") })).toBe("xq1_69");
  for (const cells of [moon, known("Gosper glider gun").cells])
    expect(() => apgcodeOf(life(cells))).toThrow("has no apgcode");
});
