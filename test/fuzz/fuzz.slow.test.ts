import { expect, test } from "vitest";
import { needs } from "../support/tools.ts";
import { fuzz } from "./fuzz.ts";

const COUNT = 200;

test(`${COUNT} random programs mean the same in JavaScript, the emulator and C++`, async (context) => {
  needs(context, "g++", "arm-none-eabi-g++");
  const outcomes = [];
  const targetsOf = (at) => (at % 2 === 0 ? ["host", "arm"] : ["host"]);
  for await (const batch of fuzz({ count: COUNT, seed: 1, families: [], targetsOf })) {
    outcomes.push(...batch.outcomes);
  }
  expect(outcomes.filter(({ verdict }) => verdict === "failed")).toEqual([]);
  const agreed = outcomes.filter(({ verdict }) => verdict === "agreed");
  expect(agreed.length).toBeGreaterThan(0.9 * COUNT);
});
