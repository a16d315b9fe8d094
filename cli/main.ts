import { readFileSync } from "node:fs";
import { Command } from "commander";
import { packagePath } from "../common/package-root.ts";
import { register as addBuild } from "./commands/build.ts";
import { register as addBundle } from "./commands/bundle.ts";
import { register as addCheck } from "./commands/check.ts";
import { register as addDiff } from "./commands/diff.ts";
import { register as addDoctor } from "./commands/doctor.ts";
import { register as addFlash } from "./commands/flash.ts";
import { register as addGenerate } from "./commands/generate.ts";
import { register as addNew } from "./commands/new.ts";
import { register as addPackage } from "./commands/package.ts";
import { register as addPlay } from "./commands/play.ts";
import { register as addProfile } from "./commands/profile.ts";
import { register as addRun } from "./commands/run.ts";
import { register as addSetup } from "./commands/setup.ts";
import { register as addVerify } from "./commands/verify.ts";
import { runProgram } from "../common/run-program.ts";

const { version } = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));

const program = new Command("gbts")
  .description("Build, run, verify and flash Gamebuino META games written in TypeScript.")
  .version(version)
  .exitOverride()
  .showHelpAfterError("Add --help to see the usage.");

// In the order of the help. Each imports its heavy parts only when it runs.
const commands = [
  ...[addNew, addPlay, addBundle, addCheck, addBuild, addDiff, addGenerate],
  ...[addRun, addVerify, addProfile],
  ...[addDoctor, addSetup, addFlash, addPackage],
];
for (const add of commands) add(program);

await runProgram(program);
