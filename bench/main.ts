import { execFileSync } from "node:child_process";
import { availableParallelism, cpus } from "node:os";
import { Command } from "commander";
import { runProgram } from "../common/run-program.ts";
import { Refusal } from "../common/user-error.ts";
import { requireCompiler } from "../emulator/backends/compilers.ts";
import { compileTimes, speedUpsOver } from "./compile-times.ts";
import { CYCLE_GROUPS } from "./cycles.ts";
import { formatFigure, meetsTarget, type Figure } from "./figure.ts";
import { times } from "./times.ts";
import { wholeConsoleSpeeds } from "./whole-console.ts";

interface Options {
  times: boolean;
  against?: string;
  firmware?: string;
}

function groupsFor({
  times: hasTimes,
  against,
  firmware,
}: Options): Record<string, () => Promise<Figure[]>> {
  const compiling = "Compiling, in seconds of processor time";
  const wholeConsole = {
    "The whole console, in times real time": () => wholeConsoleSpeeds(firmware),
  };
  if (firmware !== undefined) return wholeConsole;
  if (against !== undefined) return { [compiling]: () => speedUpsOver(against) };
  return {
    ...CYCLE_GROUPS,
    ...(hasTimes && { [compiling]: compileTimes, "Times on this machine": times, ...wholeConsole }),
  };
}

async function bench(options: Options): Promise<void> {
  const version = execFileSync(requireCompiler("arm"), ["--version"], { encoding: "utf8" });
  console.log(version.split("\n")[0]);
  console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
  let missed = 0;
  for (const [title, measure] of Object.entries(groupsFor(options))) {
    const figures = await measure();
    console.log(["", title, ...figures.map(formatFigure)].join("\n"));
    missed += figures.filter((figure) => !meetsTarget(figure)).length;
  }
  if ((options.against ?? options.firmware) === undefined)
    console.log("\nThe sketches that are compared drew the same frames.");
  if (missed > 0) throw new Refusal(`${missed} of the figures missed their targets.`);
}

await runProgram(
  new Command("bench")
    .description("Measure Life and the tutorial beside hand-written C++.")
    .option("--no-times", "only the cycles and sizes, which do not depend on the machine")
    .option("--against <checkout>", "only the compiler's speed, beside that of another checkout")
    .option("--firmware <file>", "only the whole console's speed, on this .bin or .elf")
    .exitOverride()
    .action(bench),
);
