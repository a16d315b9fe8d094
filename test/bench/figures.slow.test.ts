import { expect, test } from "vitest";
import { CYCLE_GROUPS } from "../../bench/cycles.ts";
import { formatFigure, meetsTarget } from "../../bench/figure.ts";
import { needs } from "../support/tools.ts";

test.for(Object.keys(CYCLE_GROUPS))("%s: every target is met", async (title, context) => {
  needs(context, "arm-none-eabi-g++");
  const figures = await CYCLE_GROUPS[title]();
  expect(figures.filter(({ atMost, atLeast }) => atMost ?? atLeast)).not.toEqual([]);
  expect(figures.filter(({ value }) => !(value > 0))).toEqual([]);
  expect(figures.filter((figure) => !meetsTarget(figure)).map(formatFigure)).toEqual([]);
});

test("a figure past its bound is marked", () => {
  expect(formatFigure({ name: "step", value: 12_001, atMost: 12_000 })).toMatch(
    /step +12,001 +at most 12,000 +MISSED/,
  );
  expect(meetsTarget({ name: "step", value: 12_000, atMost: 12_000 })).toBe(true);
  expect(meetsTarget({ name: "speed", value: 4999, atLeast: 5000 })).toBe(false);
});
