import type { Command } from "commander";
import type { FlashOptions } from "../device/flash-game.ts";
import { resolveProject } from "../project/project.ts";

export function register(program: Command): void {
  program
    .command("flash")
    .description("build a game, check that it fits, and upload it to the console over USB")
    .argument("[entry]", "the game's entry file")
    .option("-p, --port <port>", "the console's port, such as /dev/ttyACM0 or COM5")
    .option("--verify", "first run the firmware on an emulated core, and compare its frames")
    .option("--dry-run", "print arduino-cli's commands, and run none")
    .option("--force", "overwrite a sketch edited by hand")
    .option("--build-path <dir>", "where arduino-cli keeps its object files")
    .action(async (entry: string | undefined, options: FlashOptions) => {
      const project = resolveProject(entry);
      const { flashGame, printFlashCommands } = await import("../device/flash-game.ts");
      await (options.dryRun ? printFlashCommands : flashGame)(project, options);
    });
}
