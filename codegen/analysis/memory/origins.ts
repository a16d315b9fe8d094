import type { Allocation, Expr, Fn, Program } from "../../ir/nodes.ts";
import { isPooledKind, type Slot } from "../../ir/types.ts";
import { alternativesOf, keeperOf, settle, sourceSlot } from "../../ir/walk.ts";
import type { Flow } from "../flows.ts";
import { outermost, type Homes } from "./homes.ts";
import type { Memory } from "./table.ts";

/** Something on the stack, flash or static RAM, a cell of the pool, or a part of such a cell. */
export type Target = Allocation | "lasting" | "pool" | "insidePool";

/**
 * A function stands for the keeper of its current call. That tells one call's result from
 * another's, so it means something only in the function's own variables and result.
 */
export type Origin = Target | Fn;

/** Points-to analysis: what each reference may point into. */
export class Origins {
  private readonly held = new Map<Slot, Set<Origin>>();

  constructor(
    private readonly program: Program,
    private readonly homes: Homes,
    private readonly memory: Memory,
    flows: readonly Flow[],
  ) {
    settle(flows, (flow) => this.spread(flow));
  }

  /** `fn` is the function in which the reference stands. */
  of(reference: Expr, fn: Fn): Origin[] {
    if (isPooledKind(reference.type)) return ["pool"];
    const all = alternativesOf(reference).flatMap((each) => this.ofOne(each, fn));
    return all.flatMap((origin): Origin[] => (origin === fn ? [fn] : this.targetsOf(origin)));
  }

  targetsOf(origin: Origin): Target[] {
    if (typeof origin === "string" || "kind" in origin) return [origin];
    return this.heldIn(keeperOf(this.program, origin)!.slot) as Target[];
  }

  /** The slots that may point into the pool. */
  tracedSlots(): Slot[] {
    const isTraced = (origins: Set<Origin>): boolean =>
      [...origins].some((each) =>
        this.targetsOf(each).some((one) => one === "pool" || one === "insidePool"),
      );
    return [...this.held].flatMap(([slot, origins]) => (isTraced(origins) ? slot : []));
  }

  private ofOne(reference: Expr, fn: Fn): Origin[] {
    const { memory } = this;
    const { operands, type } = reference;
    if (reference.kind === "facade") {
      // The library may give back one of the strings that it was given.
      const texts =
        type.kind === "string" ? operands.filter((each) => each.type.kind === "string") : [];
      return ["lasting", ...texts.flatMap((each) => this.of(each, fn))];
    }
    if (reference.kind === "view")
      return this.of(operands[0], fn).map((each) =>
        each === "pool" && !reference.isFromStart ? "insidePool" : each,
      );
    if (reference.kind === "variable" && reference.variable === keeperOf(this.program, fn))
      return [fn];
    if (reference.kind === "allocate") {
      const whole = outermost(reference, this.homes);
      const home = memory.homeOf(whole);
      return [
        home === "object" ? fn : home === "stack" ? whole : home === "pool" ? home : "lasting",
      ];
    }
    const slot = sourceSlot(reference);
    if (!slot) return reference.kind === "builtin" ? ["pool"] : [];
    if (memory.holdingOf(slot).owns && reference.kind !== "variable")
      return this.of(operands[0], fn);
    if (reference.kind !== "call") return this.heldIn(slot);
    const lent = operands.at(-1)!;
    return this.heldIn(slot).flatMap((origin) =>
      origin === reference.fn ? this.of(lent, fn) : this.targetsOf(origin),
    );
  }

  private heldIn(slot: Slot): Origin[] {
    return [...(this.held.get(slot) ?? [])];
  }

  private spread(flow: Flow): boolean {
    if (flow.how === "probe") return false;
    const known = this.held.get(flow.slot) ?? new Set();
    this.held.set(flow.slot, known);
    const before = known.size;
    for (const origin of this.of(flow.value, flow.fn)) {
      for (const each of staysInCall(flow) ? [origin] : this.targetsOf(origin)) known.add(each);
    }
    return known.size > before;
  }
}

/** Whether a flow leads to the function's own variable or result. */
export function staysInCall({ how, assignment }: Flow): boolean {
  const place = assignment?.operands[0];
  if (place) return place.kind === "variable" && !!place.variable.owner;
  return how === "return" || how === "declare";
}
