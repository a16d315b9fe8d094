import { withElementBytes } from "../facade/storage.ts";
import { Fault } from "../../common/fault.ts";
import type { SourceLocation } from "../../common/game.ts";
import * as reasons from "./reasons.ts";

/** A turn of a loop or a call is one step. The console takes over five seconds for this many. */
const STEPS_PER_FRAME = 100_000_000;
/** Makes an endless loop that draws stop about as soon as one that does not. */
const STEPS_PER_LIBRARY_CALL = 20;

/** The steps are handed out this many at a time, and the clock is read in between. */
const STEPS_PER_RATION = 100_000;
/** A longer ration was interrupted: by a debugger, or by the computer's sleep. */
const LONGEST_RATION_MILLIS = 1000;

/** An index into the script's `sites`. */
type Site = number;

function isEarlyUse(error: unknown): boolean {
  const isPrivateField = error instanceof TypeError && error.message.includes("private");
  return isPrivateField || error instanceof ReferenceError;
}

export type Checks = ReturnType<typeof makeChecks>;

/**
 * The functions that a checked game calls. Most pass a value through unchanged. They stay tiny,
 * and leave the wording to others, so that the engine inlines them.
 */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- `Checks` is inferred
export function makeChecks(
  sites: readonly SourceLocation[],
  stackRoom: number,
  maxSeconds: number,
) {
  let stackLeft = stackRoom;
  let stepsLeft = STEPS_PER_RATION;
  let stepsTaken = 0;
  let millisTaken = 0;
  let rationedAt = 0;
  /** The place to blame for an error that does not come from a check. */
  let lastMark: Site = 0;

  function reset(): void {
    stackLeft = stackRoom;
    stepsLeft = STEPS_PER_RATION;
    stepsTaken = millisTaken = 0;
  }

  /** A game cannot catch, so a fault ends every call, and none needs a `finally`. */
  function fail(site: Site, reason: string): never {
    reset();
    throw new Fault(reason).at(sites[site]);
  }

  function failAbout(site: Site, reason: (source: string) => string): never {
    const { sourceLine, column, length } = sites[site];
    return fail(site, reason(sourceLine.slice(column - 1, column - 1 + length)));
  }

  function step(site: Site): void {
    if (--stepsLeft < 0) takeRation(site);
  }

  function takeRation(site: Site): void {
    const now = Date.now();
    if (stepsTaken > 0) millisTaken += Math.min(now - rationedAt, LONGEST_RATION_MILLIS);
    rationedAt = now;
    stepsTaken += STEPS_PER_RATION - stepsLeft;
    stepsLeft = STEPS_PER_RATION;
    if (stepsTaken > STEPS_PER_FRAME) fail(site, reasons.endless(STEPS_PER_FRAME, "steps"));
    if (millisTaken > 1000 * maxSeconds) fail(site, reasons.endless(maxSeconds, "seconds"));
  }

  const failIndex = (site: Site, length: number, index: number, what = "array"): never =>
    fail(site, reasons.badIndex(index, length, what));

  return {
    int32: (site: Site, value: number): number =>
      (value | 0) === value ? value : fail(site, reasons.overflow(value)),

    exact: (site: Site, value: number): number =>
      Math.abs(value) <= Number.MAX_SAFE_INTEGER ? value : fail(site, reasons.inexact(value)),

    within: (site: Site, holder: string, min: number, max: number, value: number): number =>
      value >= min && value <= max
        ? value
        : fail(site, reasons.doesNotFit(value, holder, min, max)),

    divisor: (site: Site, value: number): number =>
      value !== 0 ? value : fail(site, reasons.zeroDivisor()),

    index: (site: Site, length: number, index: number): number =>
      index >= 0 && index < length ? index : failIndex(site, length, index),

    notNull: <T>(site: Site, value: T): T =>
      value !== null ? value : failAbout(site, reasons.isNull),

    defined: <T>(site: Site, value: T): T =>
      value !== undefined ? value : failAbout(site, reasons.unset),

    noResult: (site: Site): never => failAbout(site, reasons.noResult),

    unreachable: (site: Site, value: unknown): never =>
      failAbout(site, (source) => reasons.ruledOut(source, value)),

    charCodeAt: (site: Site, text: string, index: number): number =>
      index >= 0 && index < text.length
        ? text.charCodeAt(index)
        : failIndex(site, text.length, index, "string"),

    charAt: (site: Site, text: string, index: number): string =>
      text[index] ?? failIndex(site, text.length, index, "string"),

    character: (site: Site, text: string): string =>
      text <= "\xff" ? text : fail(site, reasons.wideCharacter(text.codePointAt(0)!)),

    fill(site: Site, array: unknown[], value: unknown, start = 0, end = array.length): void {
      const { length } = array;
      if (start < 0 || start > length || end < 0 || end > length)
        fail(site, reasons.badFill(start, end, length));
      stepsLeft -= length >> 4;
      array.fill(value, start, end);
    },

    subarray(site: Site, array: Int32Array, start = 0, end = array.length): Int32Array {
      if (start < 0 || start > end || end > array.length)
        fail(site, reasons.badView(start, end, array.length));
      return array.subarray(start, end);
    },

    set(site: Site, array: Int32Array, source: ArrayLike<number>, offset = 0): void {
      if (offset < 0 || offset + source.length > array.length)
        fail(site, reasons.badCopy(source.length, offset, array.length));
      stepsLeft -= source.length >> 4;
      array.set(source, offset);
    },

    step,

    enter(site: Site, bytes: number): void {
      step(site);
      if ((stackLeft -= bytes) < 0) fail(site, reasons.stackFull(stackRoom - stackLeft, stackRoom));
    },

    leave<T>(bytes: number, result: T): T {
      stackLeft += bytes;
      return result;
    },

    /** Goes around the last operand of a call to the facade, whose faults have no place yet. */
    calling<T>(site: Site, operand: T): T {
      lastMark = site;
      stepsLeft -= STEPS_PER_LIBRARY_CALL;
      return operand;
    },

    /** Comes before a name that may not be declared yet. */
    mark(site: Site): void {
      lastMark = site;
    },

    withElementBytes,

    // These stand in for parentheses and commas: see `Plan` in codegen/checked/plan.ts.
    first: <T>(value: T): T => value,
    second: <T>(_: unknown, value: T): T => value,

    /** A way into the game from outside. */
    entrance:
      <Arguments extends unknown[], Result>(code: (...values: Arguments) => Result) =>
      (...values: Arguments): Result => {
        reset();
        try {
          return code(...values);
        } catch (error) {
          reset();
          if (isEarlyUse(error)) failAbout(lastMark, reasons.tooEarly);
          throw error instanceof Fault ? error.at(sites[lastMark]) : error;
        }
      },
  };
}
