import { commandLine } from "../../arduino/driver/arduino-cli.ts";
import { compileArguments } from "../../arduino/driver/compile-firmware.ts";
import { checkFit } from "../../arduino/driver/firmware-file.ts";
import { canonicalPort, LIST_PORTS } from "../../arduino/driver/ports.ts";
import { sketchState } from "../../arduino/driver/sketch-folder.ts";
import { findConsole, upload, uploadArguments } from "../../arduino/driver/upload.ts";
import { buildFirmware, planFirmware, type FirmwareOptions } from "./build-firmware.ts";
import { compileOrRefuse, compileWithoutWriting } from "../project/compile-project.ts";
import type { Project } from "../project/project.ts";
import { verifyGame } from "../running/verify-game.ts";

export interface FlashOptions extends FirmwareOptions {
  port?: string;
  verify?: boolean;
  dryRun?: boolean;
}

export async function flashGame(project: Project, options: FlashOptions): Promise<void> {
  const plan = planFirmware(project, options);
  const game = await compileOrRefuse(project);
  const firmware = await buildFirmware(game, plan, options);
  console.log(checkFit(firmware));
  if (options.verify) await verifyGame(project, game, { firmware: firmware.elf });
  const port = await findConsole(options.port);
  console.error(`Uploading to ${port}...`);
  await upload(plan, port);
  console.log(`Flashed ${project.name} to the console on ${port}.`);
}

/** Runs nothing and writes nothing, so it needs neither arduino-cli nor a console. */
export async function printFlashCommands(project: Project, options: FlashOptions): Promise<void> {
  const plan = planFirmware(project, options);
  const { sketch } = await compileWithoutWriting(project);
  if (sketchState(plan.sketchFolder, sketch).state !== "current") {
    console.error('The sketch is not up to date. Run "gbts build" before these commands.');
  }
  if (options.port === undefined) console.error("PORT stands for the console's port in the list.");
  const port = options.port === undefined ? "PORT" : canonicalPort(options.port);
  const commands = [compileArguments(plan), [...LIST_PORTS, "--json"], uploadArguments(plan, port)];
  for (const args of commands) console.log(commandLine(args));
}
