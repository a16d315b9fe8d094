import fc from "fast-check";
import type { Target } from "../../emulator/backends/index.ts";
import { compare } from "./compare.ts";
import { programs } from "./generator/program.ts";

/** So many share the console's RAM with room to spare. */
const BATCH = 50;

/** Compares random programs batch by batch. Each batch has the next seed, so it can be rerun alone. */
export async function* fuzz(count: number, seed: number, targetsOf: (batch: number) => Target[]) {
  for (let batch = 0; batch * BATCH < count; batch++) {
    const numRuns = Math.min(BATCH, count - batch * BATCH);
    const targets = targetsOf(batch);
    const outcomes = await compare(fc.sample(programs, { seed: seed + batch, numRuns }), targets);
    yield { batchSeed: seed + batch, targets, outcomes };
  }
}
