import { readdirSync, readFileSync } from "node:fs";
import { Command } from "commander";
import { packagePath } from "../codegen/package-root.ts";
import { runProgram } from "./run-program.ts";

const { version } = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));

const program = new Command("gbts")
  .description("Build, run, verify and flash Gamebuino META games written in TypeScript.")
  .version(version)
  .exitOverride()
  .showHelpAfterError("Add --help to see the usage.");

// Each file of commands/ adds one command, and imports its heavy parts only when it runs.
const folder = new URL("commands/", import.meta.url);
for (const file of readdirSync(folder).filter((name) => /(?<!\.d)\.[jt]s$/.test(name))) {
  const command: { register(program: Command): void } = await import(new URL(file, folder).href);
  command.register(program);
}

await runProgram(program);
