// A long run of the fuzzer: npx tsx test/fuzz/run.ts --count 20000 --seed 1
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { fuzz } from "./fuzz.ts";

const { values } = parseArgs({
  options: {
    count: { type: "string", default: "1000" },
    seed: { type: "string", default: "1" },
    on: { type: "string", default: "host" },
    /** One batch in this many also runs on arm; 0 for none. */
    "arm-every": { type: "string", default: "5" },
    out: { type: "string", default: "build/fuzz" },
    keep: { type: "string", default: "failed" },
  },
});

const totals = { agreed: 0, agreedOnArm: 0, faulted: 0, refused: 0, failed: 0 };
const [count, seed, armEvery] = [values.count, values.seed, values["arm-every"]].map(Number);
const targetsOf = (batch: number) =>
  values.on === "none" ? [] : armEvery && batch % armEvery === 0 ? ["host", "arm"] : ["host"];
mkdirSync(values.out, { recursive: true });

for await (const { batchSeed, targets, outcomes } of fuzz(count, seed, targetsOf)) {
  for (const [index, { program, verdict, detail }] of outcomes.entries()) {
    totals[verdict]++;
    if (verdict === "agreed" && targets.includes("arm")) totals.agreedOnArm++;
    if (!values.keep.includes(verdict)) continue;
    const path = join(values.out, `${verdict}-${batchSeed}-${index}`);
    writeFileSync(`${path}.ts`, program);
    writeFileSync(`${path}.txt`, `${detail}\n`);
  }
  console.log(`seed ${batchSeed}: ${JSON.stringify(totals)}`);
}
process.exitCode = totals.failed > 0 ? 1 : 0;
