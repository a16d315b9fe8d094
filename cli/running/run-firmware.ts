import { Refusal, UsageError } from "../../common/user-error.ts";
import { flashedBackend } from "../../emulator/backends/firmware/as-flashed.ts";
import { folderOf } from "../../emulator/hardware/game-folder.ts";
import { REPAINT } from "../../emulator/inputs.ts";
import { readCardFolder, readImage } from "./read-firmware.ts";
import { readInputsWithHome } from "./read-inputs.ts";
import { runBackend, type RunGameOptions } from "./run-game.ts";
import type { FirmwareChoice } from "./run-options.ts";

export type RunFirmwareOptions = RunGameOptions & FirmwareChoice;

export async function runFirmware(path: string, options: RunFirmwareOptions): Promise<void> {
  const { powerOn, sd, save, replay, card, lang, volume, mute } = options;
  if (card === false && (lang ?? volume ?? mute) !== undefined) {
    throw new UsageError(
      "A firmware reads its language and volume from the card. Leave --no-card out.",
    );
  }
  const { bin, symbols } = readImage(path);
  const files = sd === undefined ? undefined : readCardFolder(sd);
  const hasSave = (save ?? replay) !== undefined;
  const folder = hasSave ? (symbols?.sketchName ?? folderOf(bin)) : undefined;
  if (hasSave && folder === undefined) {
    throw new Refusal(
      `${path} makes no folder on the card, so it has no save. Leave --save and --replay out.`,
    );
  }
  const inputs = readInputsWithHome(options, folder ?? "");
  if (replay !== undefined) {
    console.error(
      "A firmware has boot frames, a seed of its own and no messages, so this run may differ from the recorded one.",
    );
    inputs.buttons = inputs.buttons.map((mask) => mask & ~REPAINT);
  }
  await runBackend(flashedBackend({ bin, symbols, powerOn, files, folder }), inputs, options);
}
