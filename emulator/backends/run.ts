import type { Fault } from "../../common/fault.ts";
import type { RunInputs } from "../inputs.ts";
import { Refusal } from "../../common/user-error.ts";
import { frameHash, pictureOf, type DisplayMode } from "../console/index.ts";

/** What a back end reports as a game plays. The arrays are valid only during the call. */
export interface Observer {
  log(text: string): void;
  /** A call as `describeSound` writes it, such as `tone(440, 50)`. */
  sound(call: string): void;
  /** Ends a frame. The back end stops at once if the answer is false. */
  frame(buffer: Uint16Array, lights: Uint16Array, millis: number, mode: DisplayMode): boolean;
}

export interface Ending {
  /** SAVE.SAV after the last frame. A run that stops early need not know it. */
  save?: Uint8Array | null;
  failure?: Fault | Crash;
}

/** One way to run one game. */
export type Backend = (inputs: RunInputs, observer: Observer) => Promise<Ending>;

/** The C++ stopped: a sanitizer's report, a processor fault, a halt or a hang. */
export class Crash extends Refusal {}

export interface Frame {
  /** Of the framebuffer's bytes, in every mode. */
  hash: string;
  mode: DisplayMode;
  lights: number[];
  /** How long the frame lasts. */
  millis: number;
  /** The first frame's sounds and log begin with those of the game's start. */
  sounds: string[];
  log: string;
}

export interface Run {
  frames: Frame[];
  /** All of the log, with that of an unfinished frame. */
  log: string;
  /** The last finished frame's picture: RGB565, of 80x64 or 160x128. */
  screen: Uint16Array;
  /** SAVE.SAV after the last frame; for a run that stopped early, as it was at the start. */
  save: Uint8Array | null;
  failure?: Fault | Crash;
}

export interface Listeners {
  onLog?(text: string): void;
  /** Frames count from 1. Returning false stops the run. */
  onFrame?(frame: Frame, number: number, screen: Uint16Array): boolean | void;
}

export const SCREEN_PIXELS = 80 * 64;
export const LIGHT_COUNT = 8;

/** Plays the inputs on a back end, and gathers what happens. */
export async function record(
  backend: Backend,
  inputs: RunInputs,
  { onLog, onFrame }: Listeners = {},
): Promise<Run> {
  const frames: Frame[] = [];
  let screen: Uint16Array = new Uint16Array(SCREEN_PIXELS);
  let [log, sounds]: [string, string[]] = ["", []];
  const { save = inputs.save, failure } = await backend(inputs, {
    log(text) {
      log += text;
      onLog?.(text);
    },
    sound: (call) => void sounds.push(call),
    frame(buffer, lights, millis, mode) {
      const frame = { hash: frameHash(buffer), mode, lights: [...lights], millis, sounds, log };
      [log, sounds] = ["", []];
      frames.push(frame);
      screen = pictureOf(buffer.slice(), mode);
      return onFrame?.(frame, frames.length, screen) !== false;
    },
  });
  return { frames, log: frames.map((frame) => frame.log).join("") + log, screen, save, failure };
}

/** The words for the game's `receive`, by frame. */
export function wordsByFrame({ messages }: RunInputs): Map<number, number[]> {
  const byFrame = new Map<number, number[]>();
  for (const { frame, words } of messages) {
    byFrame.set(frame, (byFrame.get(frame) ?? []).concat(words));
  }
  return byFrame;
}

/** A run's failure as an error to throw. A fault names its own place; a crash gets its frame. */
export function crashInFrame({ frames, failure }: Run): Error {
  if (!(failure instanceof Crash)) return failure!;
  return new Crash(`The sketch stopped in frame ${frames.length + 1}. ${failure.message}`);
}
