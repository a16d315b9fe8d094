import { elementSlot } from "../ir/build.ts";
import { constantNumber } from "../ir/constants.ts";
import { clamp, fits, INT32, only, SAFE, STORAGES, union, type Range } from "../ir/integers.ts";
import type { Expr, Program } from "../ir/nodes.ts";
import { root, type Slot } from "../ir/types.ts";
import { sourceSlot, untilStable, walk } from "../ir/walk.ts";
import type { Flow } from "./flows.ts";
import { findGuards, type Guard } from "./guards.ts";
import { INTERVALS, NATURAL } from "./intervals.ts";
import { fixedLength } from "./references.ts";
import { limitOfResult, limitOfSlot } from "./signedness.ts";

/** A slot that grows in more rounds than this is taken to reach its limit. */
const PATIENCE = 3;

/**
 * The values that each integer can take in a run without a fault. Every slot's range includes
 * zero, which is what unwritten memory holds. The result only chooses among C++ forms.
 */
export class Ranges {
  private readonly guards: Map<Expr, Guard[]>;
  private readonly growths = new Map<Slot, number>();
  private known = new Map<Expr, Range>();

  constructor(program: Program, allFlows: Flow[]) {
    this.guards = findGuards(program);
    for (const slot of filledFromOutside(program)) root(slot).range = limitOfSlot(slot);
    const integers = allFlows.filter(({ slot }) => slot.type.kind === "int");
    // Constants need one round only, and tables hold many.
    const varying = integers.filter(({ value }) => constantNumber(value) === undefined);
    let flows = integers;
    untilStable(() => {
      this.known = new Map();
      const before = new Map<Slot, Range>();
      for (const flow of flows) this.absorb(flow, before);
      for (const [slot, old] of before) this.widen(slot, old);
      flows = varying;
      return before.size > 0;
    });
  }

  private absorb({ slot, value, wraps }: Flow, before: Map<Slot, Range>): void {
    const limit = limitOfSlot(slot);
    const given = this.of(value);
    const stored = wraps && !fits(given, limit) ? limit : clamp(given, limit);
    const old = rangeOfSlot(slot);
    if (fits(stored, old)) return;
    if (!before.has(slot)) before.set(slot, old);
    slot.range = union(old, stored);
  }

  private widen(slot: Slot, old: Range): void {
    const growths = (this.growths.get(slot) ?? 0) + 1;
    this.growths.set(slot, growths);
    // A temporary is in no cycle of its own: it settles when the variables around it do.
    if (growths <= (slot.unchecked ? 8 * PATIENCE : PATIENCE)) return;
    const [now, limit] = [rangeOfSlot(slot), limitOfSlot(slot)];
    slot.range = {
      min: now.min < old.min ? limit.min : now.min,
      max: now.max > old.max ? limit.max : now.max,
    };
  }

  of(expression: Expr): Range {
    let range = this.known.get(expression);
    if (!range) this.known.set(expression, (range = this.compute(expression)));
    return range;
  }

  private compute(expression: Expr): Range {
    const { type, operands } = expression;
    const constant = constantNumber(expression);
    if (constant !== undefined) return only(constant);
    if (type.kind === "bool") return { min: 0, max: 1 };
    if (type.kind === "libraryEnum") return STORAGES[type.storage];
    if (type.kind !== "int") return INT32;
    switch (expression.kind) {
      case "operation": {
        const [a, b] = operands.map((each) => this.of(each));
        const limit = expression.operator === ">>>" ? SAFE : limitOfResult(expression);
        return clamp(INTERVALS[expression.operator]!(a, b), limit);
      }
      case "conditional":
        return union(this.of(operands[1]), this.of(operands[2]));
      case "assign":
        return rangeOfSlot(sourceSlot(operands[0])!);
      case "length": {
        const length = fixedLength(operands[0]);
        return length === undefined ? NATURAL : only(length);
      }
      case "facade":
        return limitOfSlot(expression.result);
      default:
        return this.guarded(expression, rangeOfSlot(sourceSlot(expression)!));
    }
  }

  private guarded(read: Expr, range: Range): Range {
    let { min, max } = range;
    for (const { operator, bound } of this.guards.get(read) ?? []) {
      const other = this.of(bound);
      if (operator === "<" || operator === "<=")
        max = Math.min(max, other.max - (operator === "<" ? 1 : 0));
      else min = Math.max(min, other.min + (operator === ">" ? 1 : 0));
    }
    // If the tests cannot hold, the read never runs.
    return min <= max ? { min, max } : only(0);
  }
}

export function rangeOfSlot(slot: Slot): Range {
  return root(slot).range ?? only(0);
}

function filledFromOutside({ functions, entry }: Program): Slot[] {
  const slots = [...(entry.receive?.signature.parameters ?? [])];
  const expression = (each: Expr): void => {
    if (each.kind !== "facade") return;
    const written = each.arguments
      .filter(({ isWritten }) => isWritten)
      .map(({ operands }) => each.operands[operands[0]]);
    slots.push(...[each, ...written].filter(({ type }) => type.kind === "array").map(elementSlot));
  };
  for (const { body } of functions) walk(body, { expression });
  return slots;
}
