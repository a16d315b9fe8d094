import { portableMath } from "../../common/math/index.ts";
import { randomFraction } from "../facade/random.ts";
import * as reasons from "./reasons.ts";
import type { Run, Site } from "./run.ts";

/** What `Math` means in a game: the same in every engine, and on the console. */
const math: Math = Object.freeze({
  ...Object.fromEntries(
    Object.getOwnPropertyNames(Math).map((key) => [key, Reflect.get(Math, key)]),
  ),
  ...portableMath,
  random: randomFraction,
}) as Math;

/** The numbers in an array, a Map or a Set, at any depth. */
function numbersIn(whole: unknown): number[] {
  if (typeof whole === "number") return [whole];
  const isCollection = typeof whole === "object" && whole !== null && "values" in whole;
  return isCollection ? [...(whole as unknown[]).values()].flatMap(numbersIn) : [];
}

/** Null and undefined pass these checks: whether a value may be absent is `present`'s question. */
export function numberChecks(run: Run) {
  function notInt32(site: Site, value: number): number {
    if (typeof value === "number") run.fail(site, reasons.overflow(value));
    return value;
  }

  function inexact(site: Site, value: number): number {
    run.fail(site, reasons.inexact(value));
    return value;
  }

  function outside(site: Site, holder: string, min: number, max: number, value: number): number {
    if (typeof value === "number") run.fail(site, reasons.doesNotFit(value, holder, min, max));
    return value;
  }

  const within = (site: Site, holder: string, min: number, max: number, value: number): number =>
    value >= min && value <= max ? value : outside(site, holder, min, max, value);

  return {
    math,
    within,

    int32: (site: Site, value: number): number =>
      (value | 0) === value && !run.isUnchecked ? value | 0 : notInt32(site, value),

    exact: (site: Site, value: number): number =>
      Math.abs(value) > Number.MAX_SAFE_INTEGER ? inexact(site, value) : value,

    allWithin<T>(site: Site, holder: string, min: number, max: number, whole: T): T {
      for (const value of numbersIn(whole)) within(site, holder, min, max, value);
      return whole;
    },

    divisor(site: Site, value: number): number {
      if (!value) run.fail(site, reasons.zeroDivisor());
      return value;
    },

    /** An integer has no -0 on the console. */
    oneZero: (_: Site, value: number): number => (value === 0 && !run.isUnchecked ? 0 : value),

    whole(site: Site, value: number): number {
      if (typeof value === "number" && !Number.isInteger(value))
        run.fail(site, reasons.notWhole(run.sourceAt(site), value));
      return value;
    },

    cut: (_: Site, value: number): number =>
      typeof value === "number" && !run.isUnchecked ? Math.trunc(value) + 0 : value,

    length(site: Site, value: number): number {
      if (value < 0) run.fail(site, reasons.negativeLength(value));
      return value;
    },
  };
}
