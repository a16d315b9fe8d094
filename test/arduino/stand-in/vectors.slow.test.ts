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
  ["the stand-in", "host", "g++", false],
  ["the stand-in", "arm", "arm-none-eabi-g++", false],
  ["the sketch's own drawing", "arm", "arm-none-eabi-g++", true],
] as const)("%s on %s", (_, target, compiler, own) => {
  test.for(topics)("gives what the real library gave for %s", async (topic, context) => {
    needs(context, compiler);
    const vectors = readVectors(topic);
    const { backend } = await prepareSketch(target, vectorSketch(vectors, own), "GameOfLife");
    const outcomes = await playVectors(vectors, backend);
    expect(outcomes).toHaveLength(vectors.cases.length);
    for (const { expected, actual } of outcomes) expect.soft(actual).toMatchObject(expected);
  });
});
