import { Option, type Command } from "commander";
import { resolveProject } from "../project/project.ts";
import type { RunFirmwareOptions } from "../running/run-firmware.ts";
import {
  addInputOptions,
  chosenFirmware,
  pictureFile,
  wholeNumber,
} from "../running/run-options.ts";

export function register(program: Command): void {
  const command = program.command("run").description("run a game headless and print its log");
  addInputOptions(command, {
    frames: "how many frames to run; needed unless --replay is given",
    save: "the card's SAVE.SAV, written back if the run changes it",
  })
    .addOption(
      new Option("--on <backend>", "what runs the game")
        .choices(["emulator", "host", "arm"])
        .default("emulator"),
    )
    .addOption(
      new Option(
        "--firmware <file>",
        "run this .bin or .elf on the whole console, where HOME can be pressed",
      ).conflicts(["on", "repaint"]),
    )
    .option("--power-on", "start the firmware cold, with its title screen")
    .addOption(
      new Option("--sd <dir>", "put this folder's files on the firmware's card").conflicts("card"),
    )
    .option("--hashes", "print FRAME HASH after each frame")
    .option("--png <file>", "write the last frame as a PNG", pictureFile("png"))
    .option("--gif <file>", "write the whole run as a GIF", pictureFile("gif"))
    .option("--scale <n>", "enlarge the PNG and the GIF", wholeNumber(1, 16), 1)
    .action(async (entry: string | undefined, options: RunFirmwareOptions) => {
      const firmware = chosenFirmware(entry, options);
      if (firmware !== undefined) {
        const { runFirmware } = await import("../running/run-firmware.ts");
        return runFirmware(firmware, options);
      }
      const project = resolveProject(entry);
      const { runGame } = await import("../running/run-game.ts");
      await runGame(project, options);
    });
}
