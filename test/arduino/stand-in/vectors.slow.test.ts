import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { packagePath } from "../../../common/package-root.ts";
import { prepareSketch } from "../../../emulator/backends/index.ts";
import { needs } from "../../support/tools.ts";
import { playVectors, readVectors, vectorSketch } from "./vector-sketch.ts";

const topics = readdirSync(packagePath("test/fixtures/vectors"))
  .filter((file) => file.endsWith(".json"))
  .map((file) => file.replace(".json", ""));

describe.each([
  ["host", "g++"],
  ["arm", "arm-none-eabi-g++"],
] as const)("the stand-in on %s", (target, compiler) => {
  test.for(topics)("gives what the real library gave for %s", async (topic, context) => {
    needs(context, compiler);
    const vectors = readVectors(topic);
    const { backend } = await prepareSketch(target, vectorSketch(vectors), "GameOfLife");
    const outcomes = await playVectors(vectors, backend);
    expect(outcomes).toHaveLength(vectors.cases.length);
    for (const { expected, actual } of outcomes) expect.soft(actual).toMatchObject(expected);
  });
});
