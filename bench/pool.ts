// What lists, callbacks and the pool's collector cost.
import { readFileSync } from "node:fs";
import { packagePath } from "../common/package-root.ts";
import type { Figure } from "./figure.ts";
import { compiled, cyclesIn, defaultRun, measure, requireSameFrames } from "./subjects.ts";
import type { Measured } from "./subjects.ts";

const FRAMES = 300;
/** In the order of pool/callbacks.ts. */
const METHODS = ["forEach", "some", "find", "reduce"];
/** All that the collector runs, with the zeroing of what it frees. */
const COLLECTOR = /^gbts::(Collection::|collect|copyWords|releaseFrom)/;

const path = (file: string): string => packagePath("bench", "pool", file);
const measureGame = (file: string): Promise<Measured> =>
  measure(compiled(path(file)).sketch, defaultRun(FRAMES));

export async function callbacks(): Promise<Figure[]> {
  const { frameCycles } = await measureGame("callbacks.ts");
  const round = frameCycles.slice(2 * METHODS.length + 1);
  const idle = round[2 * METHODS.length];
  return METHODS.map((name, at) => {
    const [method, byHand] = [round[2 * at] - idle, round[2 * at + 1] - idle];
    return { name: `${name} (${method}, ${byHand})`, value: method / byHand, atMost: 1.05 };
  });
}

export async function pool(): Promise<Figure[]> {
  const collecting = await measureGame("collection.ts");
  const generated = await measureGame("entities.ts");
  const plain = await measure(readFileSync(path("entities.ino"), "utf8"), defaultRun(FRAMES));
  requireSameFrames("bench/pool/entities.ts", generated, plain);
  const value = cyclesIn(collecting, COLLECTOR) / FRAMES;
  return [
    { name: "a collection of 4 KB in 200 objects", value, atMost: 40_000 },
    { name: "entities, plain C++", value: plain.meanCycles },
    { name: "entities", value: generated.meanCycles },
    { name: "ratio", value: generated.meanCycles / plain.meanCycles, atMost: 1.2 },
  ];
}
