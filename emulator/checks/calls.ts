import { Fault } from "../../common/fault.ts";
import * as reasons from "./reasons.ts";
import type { Run, Site } from "./run.ts";

/** A turn of a loop or a call is one step. The console takes over five seconds for this many. */
const STEPS_PER_FRAME = 100_000_000;
/** Makes an endless loop that draws stop about as soon as one that does not. */
const STEPS_PER_LIBRARY_CALL = 20;

/** The steps are handed out this many at a time, and the clock is read in between. */
const STEPS_PER_RATION = 100_000;
/** A longer ration was interrupted: by a debugger, or by the computer's sleep. */
const LONGEST_RATION_MILLIS = 1000;

function isEarlyUse(error: unknown): boolean {
  const isPrivateField = error instanceof TypeError && error.message.includes("private");
  return isPrivateField || error instanceof ReferenceError;
}

/** Counts the stack and the steps, and gives a place to each error that has none. */
export function callChecks(run: Run, stackRoom: number, maxSeconds: number) {
  let stackLeft = stackRoom;
  let stepsTaken = 0;
  let millisTaken = 0;
  let rationedAt = 0;
  let lastFacadeCall: Site | undefined;
  /** The last use of a name that may not be declared yet. */
  let lastMark: Site | undefined;

  function reset(): void {
    stackLeft = stackRoom;
    run.stepsLeft = STEPS_PER_RATION;
    run.isUnchecked = false;
    stepsTaken = millisTaken = 0;
    lastFacadeCall = lastMark = undefined;
  }

  function step(site: Site): void {
    if (--run.stepsLeft < 0) takeRation(site);
  }

  function takeRation(site: Site): void {
    const now = Date.now();
    const steps = STEPS_PER_RATION - run.stepsLeft;
    run.stepsLeft = STEPS_PER_RATION;
    if (run.isUnchecked) return;
    if (stepsTaken > 0) millisTaken += Math.min(now - rationedAt, LONGEST_RATION_MILLIS);
    rationedAt = now;
    stepsTaken += steps;
    if (stepsTaken > STEPS_PER_FRAME) run.fail(site, reasons.endless(STEPS_PER_FRAME, "steps"));
    if (millisTaken > 1000 * maxSeconds) run.fail(site, reasons.endless(maxSeconds, "seconds"));
  }

  function overflowStack(site: Site): void {
    run.fail(site, reasons.stackFull(stackRoom - stackLeft, stackRoom));
  }

  return {
    step,

    enter(site: Site, bytes: number): void {
      step(site);
      if ((stackLeft -= bytes) < 0) overflowStack(site);
    },

    leave<T>(bytes: number, result: T): T {
      stackLeft += bytes;
      return result;
    },

    /** Goes around the last operand of a call to the facade, whose faults have no place yet. */
    calling<T>(site: Site, operand: T): T {
      lastFacadeCall = site;
      run.stepsLeft -= STEPS_PER_LIBRARY_CALL;
      return operand;
    },

    /** Comes before a name that may not be declared yet. */
    mark(site: Site): void {
      lastMark = site;
    },

    /** What to throw in place of an error that ended the statement at `site`. */
    blame(site: Site, error: unknown): unknown {
      const marked = lastMark ?? site;
      if (error instanceof Fault) return error.at(run.sites[lastFacadeCall ?? site]);
      if (isEarlyUse(error))
        return new Fault(reasons.tooEarly(run.sourceAt(marked))).at(run.sites[marked]);
      const isGames = error instanceof TypeError || error instanceof RangeError;
      return isGames ? new Fault(reasons.thrown(error)).at(run.sites[site]) : error;
    },

    unchecked<T>(make: () => T): T {
      run.isUnchecked = true;
      const value = make();
      run.isUnchecked = false;
      return value;
    },

    /** A way into the game from outside. A game cannot catch, so a fault ends every call. */
    entrance:
      <Arguments extends unknown[], Result>(code: (...values: Arguments) => Result) =>
      (...values: Arguments): Result => {
        reset();
        try {
          return code(...values);
        } finally {
          reset();
        }
      },
  };
}
