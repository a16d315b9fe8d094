import { accessSync, constants, existsSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Command } from "commander";
import { Refusal, UsageError } from "../../../common/user-error.ts";
import { writeAtomically } from "../../../common/write-atomically.ts";
import { SLOT_COUNT } from "../../storage/format.ts";
import { MAX_FILE_BYTES } from "../formats/limits.ts";
import { readLimited } from "../read-limited.ts";
import { describe, patternOf, sceneOf } from "../scene.ts";
import { GAME_FOLDER, Slots } from "../slots.ts";
import {
  edgesOption,
  fileArgument,
  loadPattern,
  overridden,
  ruleOption,
  wholeNumber,
} from "./input.ts";
import type { WorldOptions } from "./input.ts";
import { chosenFormat, deliver, outOption, patternText, TEXT_FORMATS, toOption } from "./output.ts";
import type { OutputOptions, TextFormat } from "./output.ts";

interface SlotOptions {
  save: string;
  slot: number;
}

export function registerPut(program: Command): void {
  slotCommand(program, "put")
    .description("store a pattern in a slot of the console's save, and keep all else in it")
    .addArgument(fileArgument())
    .addOption(ruleOption())
    .addOption(edgesOption())
    .option("--force", "replace a board that is damaged or from a newer version")
    .action(put);
}

export function registerGet(program: Command): void {
  slotCommand(program, "get")
    .description("write out the board in a slot of the console's save")
    .addOption(toOption(TEXT_FORMATS))
    .addOption(outOption())
    .action(get);
}

function slotCommand(program: Command, name: string): Command {
  return program
    .command(name)
    .requiredOption("--save <file>", `${GAME_FOLDER}/SAVE.SAV on the SD card`, saveFileAt)
    .requiredOption("--slot <n>", `from 1 to ${SLOT_COUNT}`, wholeNumber("--slot", 1, SLOT_COUNT));
}

/** The card's root and the game's folder stand for the save within. */
function saveFileAt(path: string): string {
  if (!existsSync(path) || !statSync(path).isDirectory()) return path;
  const folder = join(path, GAME_FOLDER);
  return join(existsSync(folder) ? folder : path, "SAVE.SAV");
}

async function put(
  file: string | undefined,
  options: SlotOptions & WorldOptions & { force?: boolean },
): Promise<void> {
  const { save, slot, force = false } = options;
  const scene = sceneOf(overridden((await loadPattern(file)).pattern, options));
  const isNew = !existsSync(save);
  if (isNew && !existsSync(dirname(save))) {
    throw new UsageError(
      `There is no folder ${dirname(save)}. Check the path, and that the SD card is in.`,
    );
  }
  if (!isNew) accessSync(save, constants.W_OK);
  const slots = isNew ? new Slots(save) : openSlots(save);
  const verb = slots.holds(slot) ? "Replaced" : "Filled";
  slots.put(slot, scene, force);
  writeAtomically(save, slots.toBytes());
  console.log(
    `${verb} slot ${slot} of ${save}${isNew ? " (a new file)" : ""}: ${describe(scene)}.`,
  );
}

function get(options: SlotOptions & OutputOptions<TextFormat>): void {
  const { save, slot, out } = options;
  const pattern = patternOf(openSlots(save).get(slot));
  if (out !== undefined && existsSync(out) && isSameFile(out, save)) {
    throw new UsageError(`--out ${out} is the save itself. Name another file.`);
  }
  deliver(patternText(pattern, chosenFormat(options, TEXT_FORMATS)), out);
}

function isSameFile(...paths: [string, string]): boolean {
  const [a, b] = paths.map((path) => statSync(path, { bigint: true }));
  return a.dev === b.dev && a.ino === b.ino;
}

function openSlots(path: string): Slots {
  const bytes = readLimited(path);
  if (bytes.length <= MAX_FILE_BYTES) return new Slots(path, bytes);
  throw new Refusal(
    `${path} is too large to be Life's save. Give ${GAME_FOLDER}/SAVE.SAV from the SD card.`,
  );
}
