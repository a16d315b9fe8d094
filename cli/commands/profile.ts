import type { Command } from "commander";
import type { ProfileOptions } from "../running/profile-game.ts";
import { resolveProject } from "../project/project.ts";
import { addInputOptions, PROFILE_FRAMES } from "../running/run-options.ts";

export function register(program: Command): void {
  const command = program
    .command("profile")
    .description("measure a game's cycles, RAM, stack and flash on an emulated Cortex-M0+");
  addInputOptions(command, {
    frames: `how many frames to measure (default: ${PROFILE_FRAMES})`,
    save: "the card's SAVE.SAV, which is only read",
  })
    .option("--firmware <file>", "measure this .elf or .bin, built with the real library")
    .option("--json", "print every figure as JSON")
    .action(async (entry: string | undefined, options: ProfileOptions) => {
      const project = resolveProject(entry);
      const { profileGame } = await import("../running/profile-game.ts");
      await profileGame(project, options);
    });
}
