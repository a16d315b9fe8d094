import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { SUPPORT_HEADER, type SketchFiles } from "../../common/sketch.ts";
import { decodeText } from "../../common/text.ts";
import { Refusal, UsageError } from "../../common/user-error.ts";
import { SaveFile, SaveFileError } from "../../emulator/console/index.ts";
import { DEFAULT_START, HOME, type RunInputs } from "../../emulator/inputs.ts";
import { MAX_FILE_BYTES, MAX_FRAMES, MAX_SAVE_BYTES } from "../../emulator/recording/format.ts";
import { parseRecording } from "../../emulator/recording/index.ts";
import { masksOf } from "./presses.ts";
import type { InputOptions } from "./run-options.ts";

/** The inputs that the options describe, for a game of that name. */
export function readInputs(options: InputOptions, name: string): RunInputs {
  if (options.press?.some(({ mask }) => mask & HOME)) {
    throw new UsageError(
      "HOME belongs to the system, and only gbts run --firmware can press it. " +
        "--repaint stands for a visit to its menu.",
    );
  }
  return readInputsWithHome(options, name);
}

export function readInputsWithHome(options: InputOptions, name: string): RunInputs {
  const { frames, replay, press = [], repaint = [] } = options;
  if (replay !== undefined) return readRecording(replay, name, frames);
  if (frames === undefined) throw new UsageError("Say how long to run, with --frames N.");
  const late = press.find(({ first }) => first > frames);
  if (late)
    console.error(`The press in frame ${late.first} comes after the last frame, ${frames}.`);
  return {
    seed: options.seed ?? DEFAULT_START.seed,
    card: options.card ?? DEFAULT_START.card,
    save:
      options.save !== undefined && existsSync(options.save) ? readSave(options.save, name) : null,
    language: options.lang ?? DEFAULT_START.language,
    volume: options.volume ?? DEFAULT_START.volume,
    mute: options.mute ?? DEFAULT_START.mute,
    buttons: masksOf([...press, ...repaint], frames),
    messages: [],
  };
}

/** Unless told otherwise, a run has at least that many frames, and a second after its last press. */
export function framesToRun(
  { frames, replay, press = [], repaint = [] }: InputOptions,
  least: number,
): number | undefined {
  const afterPresses = [...press, ...repaint].map(({ last }) => Math.min(last + 25, MAX_FRAMES));
  return frames ?? (replay === undefined ? Math.max(least, ...afterPresses) : undefined);
}

/** For a command that only reads the save, a missing file is a mistake. */
export function requireSave({ save }: InputOptions): void {
  if (save === undefined || existsSync(save)) return;
  throw new UsageError(`There is no file ${save}. Leave --save out to start with an empty card.`);
}

/** The same run, cut short or continued with no button down. */
export function withFrames(inputs: RunInputs, frames: number): RunInputs {
  const buttons = new Uint8Array(frames);
  buttons.set(inputs.buttons.subarray(0, frames));
  return { ...inputs, buttons, messages: inputs.messages.filter(({ frame }) => frame <= frames) };
}

/** A copy of a generated `.ino` that has no header beside it takes the game's own. */
export function readSketchFiles(path: string, ownHeader: string): SketchFiles {
  const beside = join(dirname(path), SUPPORT_HEADER);
  return { ino: readSketch(path), header: existsSync(beside) ? readSketch(beside) : ownHeader };
}

export function readSketch(path: string): string {
  const text = decodeText(readLimited(path, "a sketch"));
  if (!text.includes("\0")) return text;
  throw new Refusal(`${path} is not UTF-8 text. Give a sketch's .ino file, saved as UTF-8.`);
}

function readRecording(path: string, name: string, frames?: number): RunInputs {
  const inputs = parseRecording(readLimited(path, "a recording"), path, name);
  return frames === undefined ? inputs : withFrames(inputs, frames);
}

function readSave(path: string, name: string): Uint8Array {
  const bytes = readLimited(path, "a save", MAX_SAVE_BYTES);
  const remedy = "Give this game's SAVE.SAV, or leave --save out.";
  try {
    const owner = SaveFile.parse(bytes).name;
    if (name.startsWith(owner)) return bytes;
    const cause = `belongs to a game whose name starts with ${JSON.stringify(owner)}, not to ${name}`;
    throw new Refusal(`${path} ${cause}. ${remedy}`);
  } catch (error) {
    throw error instanceof SaveFileError
      ? new Refusal(`${path} ${error.message}. ${remedy}`)
      : error;
  }
}

export function readLimited(path: string, kind: string, most = MAX_FILE_BYTES): Uint8Array {
  const stats = statSync(path);
  if (stats.isDirectory()) throw new UsageError(`${path} is a folder. Name the file of ${kind}.`);
  if (stats.size <= most) return new Uint8Array(readFileSync(path));
  throw new Refusal(`${path} has ${stats.size} bytes, too many for ${kind}. Check the path.`);
}
