import { readFileSync } from "node:fs";
import { Command } from "commander";
import { runProgram } from "../../common/run-program.ts";
import { packagePath } from "../../common/package-root.ts";
import { registerGet, registerPut } from "./commands/card.ts";
import { registerCensus } from "./commands/census.ts";
import { registerConvert } from "./commands/convert.ts";
import { registerEvolve } from "./commands/evolve.ts";

const { version } = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));

const program = new Command("gblife")
  .description(
    "Convert, run and identify Life patterns, and move them to and from the console's SD card.",
  )
  .version(version)
  .exitOverride()
  .showHelpAfterError("Add --help to see the usage.")
  .addHelpText(
    "afterAll",
    "\nA pattern is RLE, plaintext, Life 1.05 or 1.06, two-state Macrocell, MCell, dblife or an apgcode." +
      "\nIts live cells must fit 160x128, and its file may take up to 4 MiB.",
  );

registerConvert(program);
registerEvolve(program);
registerCensus(program);
registerPut(program);
registerGet(program);

await runProgram(program);
