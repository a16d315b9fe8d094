import type { Allocation, Expr, Fn } from "../ir/nodes.ts";
import { isReference } from "../ir/types.ts";
import { alternativesOf } from "../ir/walk.ts";
import type { CallGraph } from "./calls.ts";
import type { Flow } from "./flows.ts";
import type { Homes, Region } from "./homes.ts";
import { Origins, staysInCall, type Memory } from "./origins.ts";

/** A way in which a reference could be used after its memory is gone. */
export interface Escape {
  made: Allocation;
  region: Region;
  flow: Flow;
  how: string;
}

/** Finds what outlives its place on the stack. */
export class Lifetimes {
  readonly escapes: Escape[];
  private readonly origins: Origins;

  constructor(
    readonly homes: Homes,
    private readonly calls: CallGraph,
    allFlows: Flow[],
  ) {
    const flows = allFlows.filter(({ slot }) => isReference(slot.type));
    this.origins = new Origins(homes, flows);
    this.escapes = flows.flatMap((flow) => this.escapesThrough(flow));
  }

  mayBeOnStack(reference: Expr, fn: Fn): boolean {
    return this.memoryOf(reference, fn).some((memory) => memory !== "lasting");
  }

  private memoryOf(reference: Expr, fn: Fn): Memory[] {
    return this.origins.of(reference, fn).flatMap((origin) => this.origins.memoryOf(origin));
  }

  private regionOf(allocation: Allocation): Region {
    return this.homes.sites.get(allocation)!.region;
  }

  private escapesThrough(flow: Flow): Escape[] {
    const { how, slot, value, fn } = flow;
    if (how === "declare" || how === "argument" || slot.owns) return [];
    return this.origins
      .of(value, fn)
      .filter((origin) => origin !== fn || !this.staysWithKeeper(flow))
      .flatMap((origin) => this.origins.memoryOf(origin))
      .flatMap((made) => {
        if (made === "lasting") return [];
        made.outlivesBlock ||= how !== "return";
        const way = this.escapeOf(flow, made);
        return way ? [{ made, region: this.regionOf(made), flow, how: way }] : [];
      });
  }

  /** Whether a flow leads to nothing that outlasts its function's `keeper`. */
  private staysWithKeeper(flow: Flow): boolean {
    const holder = flow.container ?? flow.holder;
    if (!holder) return staysInCall(flow);
    return this.origins.of(holder, flow.fn).every((origin) => origin === flow.fn);
  }

  /** How a flow lets something on the stack escape, if it does. */
  private escapeOf(flow: Flow, made: Allocation): string | undefined {
    const { how, fn, assignment, container, holder, value } = flow;
    const region = this.regionOf(made);
    if (how === "return") return region.fn === fn ? "returned" : undefined;
    const place = assignment?.operands[0];
    if (place?.kind === "variable") {
      if (!place.variable.owner) return "stored in a top-level variable";
      const isSafe = region.fn !== fn || encloses(region, this.homes.regionOf.get(place.variable));
      return isSafe ? undefined : "stored in a variable that lasts longer";
    }
    const isNew = container !== undefined || assignment?.initialises;
    const isOwnPart = alternativesOf(value).every(
      (each) => each.kind === "allocate" || each.kind === "literal",
    );
    if (isNew && isOwnPart) return undefined;
    const isSafe = this.memoryOf(container ?? holder!, fn).every((each) => {
      if (each === "lasting") return false;
      // A new holder is younger than anything in reach, unless it was handed down as a `keeper`.
      const isYounger = isNew && (each === container || !region.fn.keeper);
      return isYounger || this.endsFirst(this.regionOf(each), region);
    });
    return isSafe ? undefined : "stored in one that can last longer";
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
