import type { Signedness } from "../analysis/signedness.ts";
import { constantNumber } from "../ir/constants.ts";
import { clamp, fits, INT32, only, STORAGES, UINT32, union, type Range } from "../ir/integers.ts";
import type { Expr, Operation } from "../ir/nodes.ts";
import { alternativesOf, sourceSlot } from "../ir/walk.ts";

const NATURAL: Range = { min: 0, max: INT32.max };
const ANY: Range = { min: -Infinity, max: Infinity };

const FROM_FRACTIONS = new Set(["floor", "ceil", "trunc", "round", "exactInt"]);
const GROWS = new Set(["+", "-", "*", "negate", "abs", "trunc/", "floor/"]);

export const isFromFraction = ({ operator }: Operation): boolean => FROM_FRACTIONS.has(operator);

export function mayOverflow(value: Operation, signedness: Signedness): boolean {
  if (value.type.kind !== "int" || signedness.isUnlimited(value)) return false;
  return GROWS.has(value.operator) || isFromFraction(value);
}

/**
 * Saves the checks that cannot fail. It looks at one expression and at declared types alone: the
 * range analysis that shapes the C++ must not also excuse the emulator from checking.
 */
export class Bounds {
  private readonly known = new Map<Expr, Range>();

  constructor(private readonly signedness: Signedness) {}

  /** What an integer expression yields if its own checks pass. */
  of(value: Expr): Range {
    if (!this.known.has(value)) {
      const each = alternativesOf(value).map((one) => this.ofOne(one));
      this.known.set(value, each.reduce(union));
    }
    return this.known.get(value)!;
  }

  private ofOne(value: Expr): Range {
    const constant = constantNumber(value);
    if (constant !== undefined) return only(constant);
    const { type } = value;
    if (type.kind === "libraryEnum") return STORAGES[type.storage];
    if (type.kind === "bool") return { min: 0, max: 1 };
    if (type.kind !== "int") return only(0);
    if (value.kind === "length") return NATURAL;
    const slot = sourceSlot(value);
    const held = value.kind === "variable" && slot?.unchecked && value.variable.value;
    if (held) return this.of(held);
    if (slot) return this.signedness.limitOfSlot(slot);
    if (value.kind === "builtin" && value.name === "charCodeAt") return STORAGES.u16;
    if (value.kind !== "operation") return INT32;
    const bound = this.beforeCheck(value);
    return mayOverflow(value, this.signedness)
      ? clamp(bound, this.signedness.limitOfResult(value))
      : bound;
  }

  beforeCheck(value: Operation): Range {
    const { operator, operands } = value;
    if (operator === "stringLength") return NATURAL;
    if (isFromFraction(value)) return ANY;
    const [a, b] = operands.map((each) => this.of(each));
    const size = ({ min, max }: Range): number => Math.max(-min, max);
    const upTo = (most: number): Range => ({ min: -most, max: most });
    if (operator === "+") return { min: a.min + b.min, max: a.max + b.max };
    if (operator === "-") return { min: a.min - b.max, max: a.max - b.min };
    if (operator === "*") return upTo(size(a) * size(b));
    if (GROWS.has(operator)) return upTo(size(a));
    if (operator === "%") return union(a, only(0));
    if (operator === "min" || operator === "max") return union(a, b);
    if (operator === "toNumber") return a;
    if (operator === "&")
      return union([b, a].find((mask) => fits(mask, NATURAL)) ?? INT32, only(0));
    return operator === ">>>" ? UINT32 : INT32;
  }
}
