import { execFileSync } from "node:child_process";
import { availableParallelism, cpus } from "node:os";
import { Command } from "commander";
import { runProgram } from "../common/run-program.ts";
import { Refusal } from "../common/user-error.ts";
import { requireCompiler } from "../emulator/backends/compilers.ts";
import { CYCLE_GROUPS } from "./cycles.ts";
import { formatFigure, meetsTarget } from "./figure.ts";
import { times } from "./times.ts";

async function bench(options: { times: boolean }): Promise<void> {
  const version = execFileSync(requireCompiler("arm"), ["--version"], { encoding: "utf8" });
  console.log(version.split("\n")[0]);
  console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
  let missed = 0;
  for (const [title, measure] of Object.entries({
    ...CYCLE_GROUPS,
    ...(options.times && { "Times on this machine": times }),
  })) {
    const figures = await measure();
    console.log(["", title, ...figures.map(formatFigure)].join("\n"));
    missed += figures.filter((figure) => !meetsTarget(figure)).length;
  }
  console.log("\nThe sketches that are compared drew the same frames.");
  if (missed > 0) throw new Refusal(`${missed} of the figures missed their targets.`);
}

await runProgram(
  new Command("bench")
    .description("Measure Life and the tutorial beside hand-written C++.")
    .option("--no-times", "only the cycles and sizes, which do not depend on the machine")
    .exitOverride()
    .action(bench),
);
