import { accessSync, constants, existsSync, mkdirSync, statSync } from "node:fs";
import { dirname } from "node:path";
import type { Command } from "commander";
import { Refusal, UsageError } from "../../../common/user-error.ts";
import { writeAtomically } from "../../../common/write-atomically.ts";
import { BACKUP_SLOT, SLOT_COUNT } from "../../storage/format.ts";
import { MAX_FILE_BYTES } from "../formats/limits.ts";
import { readLimited } from "../read-limited.ts";
import { describe, patternOf, sceneOf } from "../scene.ts";
import { GAME_FOLDER, Slots } from "../slots.ts";
import { gunWarning } from "../study/guns.ts";
import { loadPattern, takingPattern, wholeNumber, type PatternOptions } from "./input.ts";
import {
  chosenFormat,
  deliver,
  outOption,
  patternText,
  TEXT_FORMATS,
  toOption,
  warn,
} from "./output.ts";
import type { OutputOptions, TextFormat } from "./output.ts";
import { saveToRead, saveToWrite } from "./save-path.ts";

interface SlotOptions {
  save: string;
  slot: number;
}

export function registerPut(program: Command): void {
  takingPattern(slotCommand(program, "put", SLOT_COUNT))
    .description("store a pattern in a slot of the console's save, and keep all else in it")
    .option("--force", "replace a board that is damaged or from a newer version")
    .action(put);
}

export function registerGet(program: Command): void {
  slotCommand(program, "get", BACKUP_SLOT)
    .description("write out the board in a slot of the console's save")
    .addOption(toOption(TEXT_FORMATS))
    .addOption(outOption())
    .action(get);
}

function slotCommand(program: Command, name: string, lastSlot: number): Command {
  const backup = lastSlot === BACKUP_SLOT ? `, or ${BACKUP_SLOT} for the game's backup` : "";
  return program
    .command(name)
    .requiredOption("--save <file>", `the SD card, or ${GAME_FOLDER}/SAVE.SAV on it`)
    .requiredOption(
      "--slot <n>",
      `from 1 to ${SLOT_COUNT}${backup}`,
      wholeNumber("--slot", 1, lastSlot),
    );
}

async function put(
  file: string | undefined,
  options: SlotOptions & PatternOptions & { force?: boolean },
): Promise<void> {
  const { slot, force = false } = options;
  const { pattern } = await loadPattern(file, options);
  const scene = sceneOf(pattern);
  const save = saveToWrite(options.save);
  const isNew = !existsSync(save);
  if (!isNew) accessSync(save, constants.W_OK);
  const slots = isNew ? new Slots(save) : openSlots(save);
  const verb = slots.holds(slot) ? "Replaced" : "Filled";
  slots.put(slot, scene, force);
  if (!existsSync(dirname(save))) mkdirSync(dirname(save));
  writeAtomically(save, slots.toBytes());
  const danger = gunWarning(pattern);
  if (danger) warn(danger);
  console.log(
    `${verb} slot ${slot} of ${save}${isNew ? " (a new file)" : ""}: ${describe(scene)}.`,
  );
}

function get(options: SlotOptions & OutputOptions<TextFormat>): void {
  const { slot, out } = options;
  const save = saveToRead(options.save);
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
