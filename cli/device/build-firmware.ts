import { basename, join, resolve } from "node:path";
import { requireArduinoCli } from "../../arduino/driver/arduino-cli.ts";
import { compileFirmware, type FirmwareBuild } from "../../arduino/driver/compile-firmware.ts";
import { readCompiled, type Firmware } from "../../arduino/driver/firmware-file.ts";
import { requireUsableName } from "../../arduino/driver/sketch-name.ts";
import type { CompiledGame } from "../../codegen/index.ts";
import { buildSketch } from "../project/build-sketch.ts";
import type { Project } from "../project/project.ts";

export interface FirmwareOptions {
  force?: boolean;
  buildPath?: string;
}

/** The library takes the sketch folder's name as that of its folder on the SD card. */
export function consoleName({ sketchFolder }: Project): string {
  const name = basename(sketchFolder);
  requireUsableName(name, 'In package.json, end "gamebuino.sketch" in');
  return name;
}

export function planFirmware(project: Project, { buildPath }: FirmwareOptions): FirmwareBuild {
  const name = consoleName(project);
  return {
    sketchFolder: project.sketchFolder,
    outputFolder: join(project.buildFolder, "firmware", name),
    // arduino-cli empties its build path, so it never gets a folder of the user's own.
    buildPath: buildPath && resolve(buildPath, `gbts-${name}`),
  };
}

/** Writes the sketch, and has arduino-cli compile it. */
export async function buildFirmware(
  game: CompiledGame,
  plan: FirmwareBuild,
  { force }: FirmwareOptions,
): Promise<Firmware & { elf: string }> {
  await requireArduinoCli();
  console.error(buildSketch(plan.sketchFolder, game, force));
  console.error("Compiling with arduino-cli. The first time takes about a minute...");
  const compiled = await compileFirmware(plan);
  return { ...readCompiled(compiled, game.staticRam.bytes), elf: compiled.elf };
}
