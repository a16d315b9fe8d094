import type { Allocation, Expr, Fn } from "../ir/nodes.ts";
import { root, type Slot } from "../ir/types.ts";
import { alternativesOf, sourceSlot, settle } from "../ir/walk.ts";
import type { Flow } from "./flows.ts";
import { outermost, type Homes } from "./homes.ts";

/** Something on the stack, or memory that lasts. */
export type Memory = Allocation | "lasting";

/**
 * A function stands for the `keeper` of its current call. That tells one call's result from
 * another's, so it means something only in the function's own variables and result.
 */
export type Origin = Memory | Fn;

/** What each reference may point into. */
export class Origins {
  private readonly held = new Map<Slot, Set<Origin>>();

  constructor(
    private readonly homes: Homes,
    flows: Flow[],
  ) {
    settle(flows, (flow) => this.spread(flow));
  }

  /** `fn` is the function in which the reference stands. */
  of(reference: Expr, fn: Fn): Origin[] {
    const all = alternativesOf(reference).flatMap((each) => this.ofOne(each, fn));
    return all.flatMap((origin): Origin[] => (origin === fn ? [fn] : this.memoryOf(origin)));
  }

  memoryOf(origin: Origin): Memory[] {
    if (origin === "lasting" || "kind" in origin) return [origin];
    return this.heldIn(origin.keeper!.slot) as Memory[];
  }

  private ofOne(reference: Expr, fn: Fn): Origin[] {
    if (reference.kind === "facade") return ["lasting"];
    if (reference.kind === "view") return this.of(reference.operands[0], fn);
    if (reference.kind === "variable" && reference.variable === fn.keeper) return [fn];
    if (reference.kind === "allocate") {
      const whole = outermost(reference, this.homes);
      return [whole.home === "object" ? fn : whole.home === "stack" ? whole : "lasting"];
    }
    const slot = sourceSlot(reference);
    if (!slot) return [];
    if (slot.owns && reference.kind !== "variable") return this.of(reference.operands[0], fn);
    if (reference.kind !== "call") return this.heldIn(slot);
    const { fn: callee, operands } = reference;
    return this.heldIn(slot).flatMap((origin) =>
      origin === callee
        ? this.of(operands[callee.parameters.indexOf(callee.keeper!)], fn)
        : this.memoryOf(origin),
    );
  }

  private heldIn(slot: Slot): Origin[] {
    return [...(this.held.get(root(slot)) ?? [])];
  }

  private spread(flow: Flow): boolean {
    const known = this.held.get(flow.slot) ?? new Set();
    this.held.set(flow.slot, known);
    const before = known.size;
    for (const origin of this.of(flow.value, flow.fn)) {
      for (const each of staysInCall(flow) ? [origin] : this.memoryOf(origin)) known.add(each);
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
