import { Option, type Command } from "commander";
import type { PackageOptions } from "../device/package-game.ts";
import { resolveProject } from "../project/project.ts";

export function register(program: Command): void {
  const firmware = new Option("--firmware <file>", "a .bin or .elf that was built elsewhere");
  program
    .command("package")
    .description("write a game's folder for the SD card, and a zip of it")
    .argument("[entry]", "the game's entry file")
    .option("--out <dir>", "where the folder and the zip go (default: build/sd)")
    .addOption(firmware.conflicts(["force", "buildPath"]))
    .option("--force", "overwrite a sketch edited by hand")
    .option("--build-path <dir>", "where arduino-cli keeps its object files")
    .action(async (entry: string | undefined, options: PackageOptions) => {
      const project = resolveProject(entry);
      const { packageGame } = await import("../device/package-game.ts");
      await packageGame(project, options);
    });
}
