import * as problems from "../diagnostics/catalog.ts";
import type { Diagnostics } from "../diagnostics/diagnostic.ts";
import type { Allocation, Expr, Program } from "../ir/nodes.ts";
import { isReference, root, type Slot, type Struct } from "../ir/types.ts";
import { alternativesOf, sourceSlot, untilStable, walk } from "../ir/walk.ts";
import type { CallGraph } from "./calls.ts";
import { isConstant } from "./constancy.ts";
import type { Flow } from "./flows.ts";
import { outermost, type Homes, type Region } from "./homes.ts";

/** What a reference may point into: something on the stack, or memory that lasts. */
type Origin = Allocation | "lasting";

/** Refuses every reference that could be used after its memory is gone. */
export class Lifetimes {
  private readonly origins = new Map<Slot, Set<Origin>>();

  constructor(
    private readonly homes: Homes,
    private readonly calls: CallGraph,
    private readonly found: Diagnostics,
  ) {}

  check(program: Program, allFlows: Flow[]): void {
    const flows = allFlows.filter(({ slot }) => isReference(slot.type));
    untilStable(() => flows.filter((flow) => this.spread(flow)).length > 0);
    for (const flow of flows) this.checkFlow(flow);
    for (const { body } of program.functions)
      walk(body, { expression: (each) => this.checkLibraryUse(each) });
    this.refuseEndlessObjects();
  }

  private spread({ slot, value }: Flow): boolean {
    const known = this.origins.get(slot) ?? new Set();
    this.origins.set(slot, known);
    const before = known.size;
    for (const origin of this.originsOf(value)) known.add(origin);
    return known.size > before;
  }

  private originsOf(reference: Expr): Origin[] {
    return alternativesOf(reference).flatMap((each): Origin[] => {
      if (each.kind === "facade") return ["lasting"];
      if (each.kind === "allocate") {
        const whole = outermost(each, this.homes);
        if (whole.home !== "object") return [whole.home === "stack" ? whole : "lasting"];
        return this.heldIn(root(this.regionOf(whole).fn.parameters[0].slot));
      }
      const slot = sourceSlot(each);
      if (slot?.owns && each.kind !== "variable") return this.originsOf(each.operands[0]);
      return slot ? this.heldIn(slot) : [];
    });
  }

  private heldIn(slot: Slot): Origin[] {
    return [...(this.origins.get(slot) ?? [])];
  }

  private regionOf(allocation: Allocation): Region {
    return this.homes.sites.get(allocation)!.region;
  }

  private onStack(reference: Expr): Allocation[] {
    return this.originsOf(reference).filter((origin) => origin !== "lasting");
  }

  private checkFlow(flow: Flow): void {
    if (flow.how === "declare" || flow.how === "argument" || flow.slot.owns) return;
    const isStore = flow.how !== "return";
    for (const made of this.onStack(flow.value)) {
      made.outlivesBlock ||= isStore;
      const how = this.escapeOf(flow, made);
      if (!how) continue;
      const lifetime = this.regionOf(made).outer
        ? "one turn of its loop"
        : "one call of its function";
      return this.found.report(problems.outlives(lifetime, how), flow.value.node ?? made.node);
    }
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
    const holders = this.originsOf(container ?? holder!);
    const isSafe = holders.every((each) => {
      if (each === "lasting") return false;
      const own = this.regionOf(each);
      // A new holder is younger than anything in reach, except what its constructor has just made.
      const isYounger =
        isNew &&
        (each === container || region.fn.role === "function" || region.fn.role === "module");
      return isYounger || (encloses(region, own) && !this.calls.isRecursive(own.fn));
    });
    return isSafe ? undefined : "stored in one that can last longer";
  }

  private checkLibraryUse(expression: Expr): void {
    const { operands, node } = expression;
    const library = libraryOf(expression.kind === "field" ? operands[0] : expression);
    const isRecord = expression.kind === "allocate" && expression.form === "record";
    const isFixed = (part: Expr): boolean =>
      part.kind === "allocate" ? part.home === "flash" : isConstant(part);
    if (library && (expression.kind === "field" || (isRecord && !operands.every(isFixed)))) {
      this.found.report(problems.libraryRecord(library.name), node ?? operands[0].node);
    }
    if (!("binding" in expression)) return;
    const kept = expression.arguments
      .filter(({ isKept }) => isKept)
      .map((each) => operands[each.operands[0]]);
    for (const value of expression.kind === "allocate" ? [expression, ...kept] : kept) {
      if (this.onStack(value).length === 0) continue;
      this.found.report(problems.mustBeStatic(expression.binding.name), value.node);
    }
  }

  /** A constructor that makes another object of its class would need a struct of no fixed size. */
  private refuseEndlessObjects(): void {
    const inside = new Map<Struct, Allocation[]>();
    for (const [made, { region }] of this.homes.sites) {
      if (made.home !== "object" || made.form !== "instance") continue;
      inside.set(region.fn.struct!, [...(inside.get(region.fn.struct!) ?? []), made]);
    }
    for (const [struct, direct] of inside) {
      const reached = new Set(direct);
      for (const made of reached) {
        const { init } = made as Allocation & { form: "instance" };
        if (init.struct === struct)
          this.found.report(problems.containsItself(struct.name), made.node);
        for (const next of inside.get(init.struct!) ?? []) reached.add(next);
      }
    }
  }
}

function libraryOf({ type }: Expr): Struct | undefined {
  return type.kind === "object" && root(type.struct).library ? root(type.struct) : undefined;
}

function encloses(outer: Region, inner: Region | undefined): boolean {
  return inner !== undefined && (inner === outer || encloses(outer, inner.outer));
}
