import type { Allocation, Expr, Fn, Program } from "../../ir/nodes.ts";
import { isReference } from "../../ir/types.ts";
import { alternativesOf, keeperOf } from "../../ir/walk.ts";
import type { CallGraph } from "../calls.ts";
import type { Flow } from "../flows.ts";
import type { Homes, Region } from "./homes.ts";
import { Origins, staysInCall, type Target } from "./origins.ts";
import type { MemoryDraft } from "./table.ts";

/** Something on the stack that a reference could outlast. */
export interface Escape {
  readonly made: Allocation;
  readonly region: Region;
  /** It is stored in the pool, which no call outlasts. */
  readonly intoPool: boolean;
}

/** Escape analysis: finds what outlives its place on the stack. */
export class Lifetimes {
  readonly escapes: Escape[];
  private readonly origins: Origins;

  constructor(
    private readonly program: Program,
    private readonly homes: Homes,
    private readonly calls: CallGraph,
    private readonly memory: MemoryDraft,
    allFlows: readonly Flow[],
  ) {
    const flows = allFlows.filter(
      ({ slot: { type } }) => isReference(type) || type.kind === "string",
    );
    this.origins = new Origins(program, homes, memory, flows);
    for (const slot of this.origins.tracedSlots()) memory.hold(slot, { traced: true });
    this.escapes = flows.flatMap((flow) => this.escapesThrough(flow));
  }

  targetsOf(reference: Expr, fn: Fn): Target[] {
    return this.origins.of(reference, fn).flatMap((origin) => this.origins.targetsOf(origin));
  }

  private regionOf({ site }: Allocation): Region {
    return this.homes.sites.get(site)!.region;
  }

  private escapesThrough(flow: Flow): Escape[] {
    const { how, slot, value, fn } = flow;
    const isPassing = how === "declare" || how === "argument" || how === "probe";
    if (isPassing || slot.type.kind === "string" || this.memory.holdingOf(slot).owns) return [];
    const holder = flow.container ?? flow.holder;
    return this.origins
      .of(value, fn)
      .filter((origin) => origin !== fn || !this.staysWithKeeper(flow))
      .flatMap((origin) => this.origins.targetsOf(origin))
      .flatMap((made) => {
        if (typeof made === "string") return [];
        if (how !== "return") this.memory.place(made, { outlivesBlock: true });
        if (this.isSafe(flow, made)) return [];
        const intoPool = !!holder && this.targetsOf(holder, fn).includes("pool");
        return [{ made, region: this.regionOf(made), intoPool }];
      });
  }

  /** Whether a flow leads to nothing that outlasts its function's keeper. */
  private staysWithKeeper(flow: Flow): boolean {
    const holder = flow.container ?? flow.holder;
    if (!holder) return staysInCall(flow);
    return this.origins.of(holder, flow.fn).every((origin) => origin === flow.fn);
  }

  /** Whether what a flow leads to is sure to end no later than `made`, which is on the stack. */
  private isSafe(
    { how, fn, assignment, container, holder, value }: Flow,
    made: Allocation,
  ): boolean {
    const region = this.regionOf(made);
    if (how === "return") return region.fn !== fn;
    const place = assignment?.operands[0];
    if (place?.kind === "variable") {
      if (!place.variable.owner) return false;
      return region.fn !== fn || encloses(region, this.homes.regionOf.get(place.variable));
    }
    const isNew = container !== undefined || !!assignment?.initialises;
    const isOwnPart =
      !!container &&
      this.memory.homeOf(container) === "stack" &&
      alternativesOf(value).every((each) => each.kind === "allocate" || each.kind === "literal");
    return this.targetsOf(container ?? holder!, fn).every((each) => {
      if (typeof each === "string") return false;
      // A holder that is being made ends before anything that existed already, unless its memory
      // is a keeper, which the caller made earlier.
      const isYounger =
        isNew && (isOwnPart || each === container || !keeperOf(this.program, region.fn));
      return isYounger || this.endsFirst(this.regionOf(each), region);
    });
  }

  /** Of two regions that are both under way, whether the first is sure not to outlast the second. */
  private endsFirst(first: Region, second: Region): boolean {
    if (this.calls.reachedFrom(first.fn).has(second.fn)) return false;
    return first.fn !== second.fn || encloses(second, first);
  }
}

function encloses(outer: Region, inner: Region | undefined): boolean {
  return inner !== undefined && (inner === outer || encloses(outer, inner.outer));
}
