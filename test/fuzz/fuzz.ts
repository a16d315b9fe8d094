import fc from "fast-check";
import type { Target } from "../../emulator/backends/index.ts";
import { compare } from "./compare.ts";
import { FAMILY_NAMES, type FamilyName } from "./generator/families/index.ts";
import { programs } from "./generator/program.ts";

export interface Plan {
  count: number;
  seed: number;
  families?: FamilyName[];
  /** How many programs share one game, and so the console's RAM. */
  batch?: number;
  targetsOf(batch: number): Target[];
}

/** Compares random programs batch by batch. Each batch has the next seed, so it can be rerun alone. */
export async function* fuzz({ count, seed, families = FAMILY_NAMES, batch = 25, targetsOf }: Plan) {
  for (let at = 0; at * batch < count; at++) {
    const numRuns = Math.min(batch, count - at * batch);
    const targets = targetsOf(at);
    const outcomes = await compare(
      fc.sample(programs(families), { seed: seed + at, numRuns }),
      targets,
    );
    yield { batchSeed: seed + at, targets, outcomes };
  }
}
