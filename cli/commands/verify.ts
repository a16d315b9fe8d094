import { InvalidArgumentError, Option, type Command } from "commander";
import type { Target } from "../../emulator/backends/index.ts";
import { resolveProject } from "../project/project.ts";
import { addInputOptions, VERIFY_FRAMES } from "../running/run-options.ts";
import type { VerifyOptions } from "../running/verify-game.ts";

export function register(program: Command): void {
  const command = program
    .command("verify")
    .description("compare a game's C++ with the emulator, and show the first difference")
    .addHelpText("after", "\nWithout --press or --replay, the seed also chooses random buttons.");
  addInputOptions(command, {
    frames: `how many frames to compare (default: ${VERIFY_FRAMES})`,
    save: "the card's SAVE.SAV, which is only read",
  })
    .option(
      "--on <backends>",
      "host, arm or host,arm (default: all that are installed)",
      parseTargets,
    )
    .option("--sketch <file>", "check this .ino in place of the generated one")
    .addOption(
      new Option(
        "--firmware <file>",
        "check this .elf or .bin, built with the real library",
      ).conflicts(["on", "sketch"]),
    )
    .option("--out <dir>", "where a difference's pictures and recording go (default: build/verify)")
    .action(async (entry: string | undefined, options: VerifyOptions) => {
      const project = resolveProject(entry);
      const { compileOrRefuse } = await import("../project/compile-project.ts");
      const { verifyGame } = await import("../running/verify-game.ts");
      await verifyGame(project, await compileOrRefuse(project), options);
    });
}

function parseTargets(text: string, earlier: Target[] = []): Target[] {
  // The emulator always runs, so naming it changes nothing.
  const names = text.split(",").filter((name) => name !== "emulator");
  const isTarget = (name: string): name is Target => name === "host" || name === "arm";
  if (names.length > 0 && names.every(isTarget)) return [...new Set([...earlier, ...names])];
  throw new InvalidArgumentError("Name what to compare with the emulator: host, arm or host,arm.");
}
