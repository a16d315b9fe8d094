import { elementSlot } from "../ir/build.ts";
import { constantNumber } from "../ir/constants.ts";
import { INT32, SAFE, STORAGES, clamp, fits, only, union, type Range } from "../ir/integers.ts";
import type { Expr, Place, Program } from "../ir/nodes.ts";
import type { Slot } from "../ir/types.ts";
import { slotOf, sourceSlot, walkProgram } from "../ir/walk.ts";
import type { Flow } from "./flows.ts";
import { findGuards, type Guard } from "./guards.ts";
import { INTERVALS, NATURAL } from "./intervals.ts";
import type { Memory } from "./memory/table.ts";
import type { Signedness } from "./signedness.ts";

/** A slot that grows in more rounds than this is taken to reach its limit. */
const PATIENCE = 3;

/** What builtins give: a length, or a position with -1 for none. */
const POSITIONS: Range = { min: -1, max: INT32.max };
const CHARACTER_CODES: Range = { min: 0, max: 0xffff };

/**
 * The values that each integer can take in a run without a fault. Every slot's range includes
 * zero, which is what unwritten memory holds. The result only chooses among C++ forms.
 */
export class Ranges {
  private readonly guards: Map<Expr, Guard[]>;
  private readonly slots = new Map<Slot, Range>();
  private readonly growths = new Map<Slot, number>();
  private known = new Map<Expr, Range>();

  constructor(
    program: Program,
    allFlows: readonly Flow[],
    private readonly signedness: Signedness,
    private readonly memory: Memory,
  ) {
    this.guards = findGuards(program);
    for (const slot of filledFromOutside(program))
      this.slots.set(slot, signedness.limitOfSlot(slot));
    const integers = allFlows.filter(({ slot }) => slot.type.kind === "int");
    // Constants need one round only, and tables hold many.
    const varying = integers.filter(({ value }) => constantNumber(value) === undefined);
    for (let flows = integers; this.grow(flows);) flows = varying;
  }

  private grow(flows: readonly Flow[]): boolean {
    this.known = new Map();
    const before = new Map<Slot, Range>();
    for (const flow of flows) this.absorb(flow, before);
    for (const [slot, old] of before) this.widen(slot, old);
    return before.size > 0;
  }

  private absorb({ slot, value, wraps }: Flow, before: Map<Slot, Range>): void {
    const limit = this.signedness.limitOfSlot(slot);
    const given = this.of(value);
    const stored = wraps && !fits(given, limit) ? limit : clamp(given, limit);
    const old = this.ofSlot(slot);
    if (fits(stored, old)) return;
    if (!before.has(slot)) before.set(slot, old);
    this.slots.set(slot, union(old, stored));
  }

  private widen(slot: Slot, old: Range): void {
    const growths = (this.growths.get(slot) ?? 0) + 1;
    this.growths.set(slot, growths);
    // A temporary is in no cycle of its own: it settles when the variables around it do.
    if (growths <= (slot.unchecked ? 8 * PATIENCE : PATIENCE)) return;
    const [now, limit] = [this.ofSlot(slot), this.signedness.limitOfSlot(slot)];
    this.slots.set(slot, {
      min: now.min < old.min ? limit.min : now.min,
      max: now.max > old.max ? limit.max : now.max,
    });
  }

  ofSlot(slot: Slot): Range {
    return this.slots.get(slot) ?? only(0);
  }

  of(expression: Expr): Range {
    let range = this.known.get(expression);
    if (!range) this.known.set(expression, (range = this.compute(expression)));
    return range;
  }

  private compute(expression: Expr): Range {
    const { type, operands } = expression;
    if (type.kind === "bool") return { min: 0, max: 1 };
    if (type.kind !== "int" && type.kind !== "libraryEnum") return INT32;
    const constant = constantNumber(expression);
    if (constant !== undefined) return only(constant);
    if (type.kind === "libraryEnum") return STORAGES[type.storage];
    switch (expression.kind) {
      case "operation": {
        const { operator } = expression;
        if (operator === "unwrap") return this.fetched(expression);
        const [a, b] = operands.map((each) => this.of(each));
        if (this.signedness.isUnlimited(expression)) return INTERVALS[operator](a, b);
        const limit = operator === ">>>" ? SAFE : this.signedness.limitOfResult(expression);
        return clamp(INTERVALS[operator](a, b), limit);
      }
      case "conditional":
        return union(this.of(operands[1]), this.of(operands[2]));
      case "sequence":
        return this.of(operands[0]);
      case "assign":
        return this.ofSlot(slotOf(operands[0] as Place));
      case "length": {
        const length = this.memory.fixedLength(operands[0]);
        return length === undefined ? NATURAL : only(length);
      }
      case "facade":
        return this.signedness.limitOfSlot(expression.result);
      case "builtin":
        if (sourceSlot(expression)) return this.fetched(expression);
        return expression.name === "charCodeAt" ? CHARACTER_CODES : POSITIONS;
      case "variable":
      case "field":
      case "element":
      case "current":
      case "call":
      case "callValue":
      case "callVirtual":
        return this.fetched(expression);
      case "literal":
      case "allocate":
      case "function":
      case "view":
      case "cast":
        return SAFE;
    }
  }

  /** What a slot holds, within the tests that guard this read of it. */
  private fetched(read: Expr): Range {
    let { min, max } = this.ofSlot(sourceSlot(read)!);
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

function filledFromOutside(program: Program): Slot[] {
  const slots = [...(program.entry.receive?.signature.parameters ?? [])];
  const expression = (each: Expr): void => {
    if (each.kind !== "facade") return;
    const written = each.arguments
      .filter(({ isWritten }) => isWritten)
      .map(({ operands }) => each.operands[operands[0]]);
    slots.push(...[each, ...written].map(elementSlot).filter(({ type }) => type.kind === "int"));
  };
  walkProgram(program, { expression });
  return slots;
}
