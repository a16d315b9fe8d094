import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { defaultIcon, defaultTitleScreen } from "../../arduino/driver/art/default-art.ts";
import { ICON, readArt, TITLE_SCREEN } from "../../arduino/driver/art/read-art.ts";
import { checkFit, readFirmware } from "../../arduino/driver/firmware-file.ts";
import { writeSdGame, type SdGame } from "../../arduino/driver/sd-card.ts";
import type { CompiledGame } from "../../codegen/index.ts";
import { Refusal } from "../../common/user-error.ts";
import { gameFromScript } from "../../emulator/checks/load.ts";
import { HeadlessConsole, Machine, modeOf, pictureOf } from "../../emulator/console/index.ts";
import { Fault } from "../../common/fault.ts";
import { BUTTON_NAMES } from "../../emulator/inputs.ts";
import { buildFirmware, consoleName, planFirmware } from "./build-firmware.ts";
import type { FirmwareOptions } from "./build-firmware.ts";
import { compileOrRefuse } from "../project/compile-project.ts";
import type { Project } from "../project/project.ts";
import { shownPath } from "../../common/shown-path.ts";

export interface PackageOptions extends FirmwareOptions {
  out?: string;
  firmware?: string;
}

/** The default title screen shows a second of play. A tap of A gets past a game's own title. */
const TITLE_FRAME = 25;
const TAP = { frame: 2, buttons: 1 << BUTTON_NAMES.indexOf("A") };

export async function packageGame(project: Project, options: PackageOptions): Promise<void> {
  const name = consoleName(project);
  const given = options.firmware === undefined ? undefined : readFirmware(options.firmware);
  if (options.firmware) warnIfRenamed(options.firmware, name);
  const own = ownArt(project);
  let compiled: CompiledGame | undefined;
  const game = async (): Promise<CompiledGame> => (compiled ??= await compileOrRefuse(project));

  const firmware =
    given ?? (await buildFirmware(await game(), planFirmware(project, options), options));
  console.log(checkFit(firmware));
  const { folder, zip } = writeSdGame(resolve(options.out ?? join(project.buildFolder, "sd")), {
    name,
    bin: firmware.bin,
    icon: own.icon ?? defaultIcon(name),
    titleScreen: own.titleScreen ?? defaultTitleScreen(name, screenOf(await game())),
  });
  console.log(`Wrote ${shownPath(folder)} and ${shownPath(zip)}.`);
  console.error(`Copy the folder ${name} to the top of the SD card, and keep its name.`);
}

/** A firmware looks for its save and its title screen in the folder named after its sketch. */
function warnIfRenamed(firmware: string, name: string): void {
  const sketch = /^(.+)\.ino\./.exec(basename(firmware))?.[1] ?? name;
  if (sketch === name) return;
  console.error(
    `warning: ${firmware} was built as ${sketch}, and will look for its files in a folder of that ` +
      `name, not in ${name}. Build it from a sketch folder named ${name}.`,
  );
}

function ownArt({ artFolder }: Project): Partial<Pick<SdGame, "icon" | "titleScreen">> {
  if (!artFolder) return {};
  const [icon, titleScreen] = [ICON, TITLE_SCREEN].map((kind) =>
    existsSync(artFolder) ? readArt(artFolder, kind) : undefined,
  );
  if (icon || titleScreen) return { icon, titleScreen };
  throw new Refusal(
    `There is no icon.png or titlescreen.png (or .bmp) in ${shownPath(artFolder)}. ` +
      'Add one, or take "gamebuino.art" out of package.json.',
  );
}

function screenOf(game: CompiledGame): Uint16Array {
  const machine = new Machine();
  try {
    const running = new HeadlessConsole(gameFromScript(game.script()), machine);
    for (let frame = 1; frame <= TITLE_FRAME; frame++) {
      running.step(frame === TAP.frame ? TAP.buttons : 0);
    }
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    console.error(`warning: The game faults in its first second: ${error.message}`);
  }
  const mode = modeOf(machine);
  const picture = pictureOf(machine.screen.pixels, mode);
  // A title screen is 80x64, so of the full screen it takes every second pixel and row.
  const step = mode.width / TITLE_SCREEN.width;
  return picture.filter((_, at) => at % step === 0 && Math.floor(at / mode.width) % step === 0);
}
