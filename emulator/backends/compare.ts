import { describeMode } from "../console/index.ts";
import type { RunInputs } from "../inputs.ts";
import { record, type Backend, type Frame, type Run } from "./run.ts";

export interface Difference {
  what:
    | "display mode"
    | "palette"
    | "picture"
    | "lights"
    | "frame time"
    | "sound"
    | "log"
    | "save"
    | "crash";
  /** Frames count from 1. A save is compared after the last. */
  frame: number;
  /** One line for the reference and one for the other back end. */
  expected: string;
  actual: string;
  /** The other back end's pixels, when the pictures differ. */
  screen?: Uint16Array;
}

/** Plays the inputs of a finished reference run, and stops at the first difference from it. */
export async function firstDifference(
  reference: Run,
  backend: Backend,
  inputs: RunInputs,
): Promise<Difference | undefined> {
  let difference: Difference | undefined;
  const run = await record(backend, inputs, {
    onFrame(frame, number, screen) {
      const found = compareFrames(reference.frames[number - 1], frame);
      if (!found) return true;
      difference = { ...found, frame: number, ...(found.what === "picture" && { screen }) };
      return false;
    },
  });
  return difference ?? compareEndings(reference, run);
}

type Finding = Pick<Difference, "what" | "expected" | "actual">;

function compareFrames(expected: Frame, actual: Frame): Finding | undefined {
  const colors = ({ lights }: Frame): string => lights.map((color) => hex(color, 4)).join(" ");
  const lines = ({ log }: Frame): string[] =>
    (log.match(/[^\n]*\n|[^\n]+/g) ?? []).map((line) => JSON.stringify(line));
  const palette = ({ mode }: Frame): string[] =>
    (mode.palette ?? []).map((color, index) => `entry ${index} is ${hex(color, 4)}`);
  return (
    compareLists("display mode", [describeMode(expected.mode)], [describeMode(actual.mode)]) ??
    compareLists("palette", palette(expected), palette(actual)) ??
    compareLists("picture", [`hash ${expected.hash}`], [`hash ${actual.hash}`]) ??
    compareLists("log", lines(expected), lines(actual)) ??
    compareLists("sound", expected.sounds, actual.sounds) ??
    compareLists("lights", [colors(expected)], [colors(actual)]) ??
    compareLists("frame time", [`${expected.millis} ms`], [`${actual.millis} ms`])
  );
}

function compareEndings(reference: Run, run: Run): Difference | undefined {
  const frame = run.frames.length;
  if (run.failure) {
    return { what: "crash", frame: frame + 1, expected: "goes on", actual: run.failure.message };
  }
  const bytes = ({ save }: Run): string[] =>
    save ? Array.from(save, (byte, at) => `byte ${at} is ${hex(byte, 2)}`) : ["no file"];
  // Only a run of no frames has a log that belongs to none.
  const found =
    compareLists("log", [JSON.stringify(reference.log)], [JSON.stringify(run.log)]) ??
    compareLists("save", bytes(reference), bytes(run));
  return found && { ...found, frame };
}

function compareLists(
  what: Finding["what"],
  expected: string[],
  actual: string[],
): Finding | undefined {
  for (let i = 0; i < Math.max(expected.length, actual.length); i++) {
    if (expected[i] === actual[i]) continue;
    return { what, expected: expected[i] ?? "nothing more", actual: actual[i] ?? "nothing more" };
  }
}

function hex(value: number, digits: number): string {
  return `0x${value.toString(16).padStart(digits, "0")}`;
}

const MAGENTA = 0xf81f;
/** Shifted down by two, RGB565 keeps these bits: each channel at a quarter. */
const QUARTER_BRIGHT = 0x39e7;

/** The pixels that differ in magenta, over a dimmed copy of those that agree. */
export function differencePicture(expected: Uint16Array, actual: Uint16Array): Uint16Array {
  return expected.map((color, i) =>
    color === actual[i] ? (color >> 2) & QUARTER_BRIGHT : MAGENTA,
  );
}
