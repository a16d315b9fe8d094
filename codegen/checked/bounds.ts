import { limitOfResult, limitOfSlot } from "../analysis/signedness.ts";
import { constantNumber } from "../ir/constants.ts";
import { clamp, fits, INT32, only, STORAGES, UINT32, union, type Range } from "../ir/integers.ts";
import type { Expr, Operation } from "../ir/nodes.ts";
import { alternativesOf, sourceSlot } from "../ir/walk.ts";

// Saves the checks that cannot fail. It looks at one expression and at declared types alone: the
// range analysis that shapes the C++ must not also excuse the emulator from checking.

const NATURAL: Range = { min: 0, max: INT32.max };
const known = new WeakMap<Expr, Range>();

/** What an integer expression yields if its own checks pass. */
export function boundOf(value: Expr): Range {
  if (!known.has(value)) known.set(value, alternativesOf(value).map(boundOfOne).reduce(union));
  return known.get(value)!;
}

function boundOfOne(value: Expr): Range {
  const constant = constantNumber(value);
  if (constant !== undefined) return only(constant);
  if (value.type.kind === "libraryEnum") return STORAGES[value.type.storage];
  if (value.type.kind === "bool") return { min: 0, max: 1 };
  if (value.kind === "length") return NATURAL;
  if (value.kind !== "operation") return limitOfSlot(sourceSlot(value)!);
  const bound = boundBeforeCheck(value);
  return mayOverflow(value) ? clamp(bound, limitOfResult(value)) : bound;
}

export function mayOverflow({ operator }: Operation): boolean {
  return ["+", "-", "*", "negate", "abs", "trunc/", "floor/"].includes(operator);
}

export function boundBeforeCheck({ operator, operands }: Operation): Range {
  if (operator === "stringLength" || operator === "charCodeAt") return NATURAL;
  const [a, b] = operands.map(boundOf);
  const size = ({ min, max }: Range): number => Math.max(-min, max);
  const upTo = (most: number): Range => ({ min: -most, max: most });
  switch (operator) {
    case "+":
      return { min: a.min + b.min, max: a.max + b.max };
    case "-":
      return { min: a.min - b.max, max: a.max - b.min };
    case "*":
      return upTo(size(a) * size(b));
    case "negate":
    case "abs":
    case "trunc/":
    case "floor/":
      return upTo(size(a));
    case "%":
      return union(a, only(0));
    case "min":
    case "max":
      return union(a, b);
    case "toNumber":
      return a;
    case "&":
      return union([b, a].find((mask) => fits(mask, NATURAL)) ?? INT32, only(0));
    case ">>>":
      return UINT32;
    default:
      return INT32;
  }
}
