// The options that say what a run depends on, shared by run, verify and profile.
import { extname } from "node:path";
import { InvalidArgumentError, Option, type Command } from "commander";
import { UsageError } from "../../common/user-error.ts";
import { DEFAULT_START, LANGUAGES, type Language } from "../../emulator/inputs.ts";
import { MAX_FRAMES } from "../../emulator/recording/format.ts";
import { parsePresses, parseRepaints, type Press } from "./presses.ts";

export interface InputOptions {
  frames?: number;
  seed?: number;
  press?: Press[];
  repaint?: Press[];
  save?: string;
  card?: boolean;
  lang?: Language;
  volume?: number;
  mute?: boolean;
  replay?: string;
}

/** Twenty seconds of play. */
export const VERIFY_FRAMES = 500;
export const PROFILE_FRAMES = 100;

export interface FirmwareChoice {
  firmware?: string;
  powerOn?: boolean;
  /** A folder that holds what is on the card. */
  sd?: string;
}

/** The firmware to run in place of a game, if any. */
export function chosenFirmware(
  entry: string | undefined,
  { firmware, powerOn, sd }: FirmwareChoice,
): string | undefined {
  if (firmware !== undefined && entry !== undefined) {
    throw new UsageError(`A firmware runs by itself. Leave out either ${entry} or --firmware.`);
  }
  const path = firmware ?? (/\.(bin|elf)$/i.test(entry ?? "") ? entry : undefined);
  if (path === undefined && (powerOn || sd !== undefined)) {
    throw new UsageError(`${powerOn ? "--power-on" : "--sd"} needs --firmware FILE.`);
  }
  return path;
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = /^(\d+|0x[\da-f]+)$/i.test(text) ? Number(text) : NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

/** A picture replaces its file, so a slip such as `--png game.ts` must not pass. */
export function pictureFile(ending: "png" | "gif"): (path: string) => string {
  return (path) => {
    const given = extname(path).toLowerCase();
    if (given === `.${ending}` || given === "") return path;
    throw new InvalidArgumentError(`Name the file to write, such as picture.${ending}.`);
  };
}

export function addInputOptions(command: Command, help: { frames: string; save: string }): Command {
  const { seed, language, volume } = DEFAULT_START;
  const recorded = ["seed", "press", "repaint", "save", "card", "lang", "volume", "mute"];
  return command
    .argument("[entry]", "the game's entry file")
    .option("--frames <n>", help.frames, wholeNumber(0, MAX_FRAMES))
    .option("--seed <s>", `the random seed (default: ${seed})`, wholeNumber(1, 0xffffffff))
    .option("--press <list>", "buttons by frame, such as 7:A,20-30:LEFT+B", parsePresses)
    .option("--repaint <frames>", "frames that follow a visit to the HOME menu", parseRepaints)
    .addOption(new Option("--save <file>", help.save).conflicts("card"))
    .option("--no-card", "run with no SD card")
    .addOption(
      new Option("--lang <code>", `the console's language (default: ${language})`).choices(
        LANGUAGES,
      ),
    )
    .option("--volume <n>", `the console's volume (default: ${volume})`, wholeNumber(0, 8))
    .option("--mute", "start with the sound muted")
    .addOption(
      new Option("--replay <file>", "take all inputs from a recording").conflicts(recorded),
    );
}
