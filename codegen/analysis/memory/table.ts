import type { Allocation, Expr, Variable } from "../../ir/nodes.ts";
import type { Slot } from "../../ir/types.ts";
import { alternativesOf, isPlace, slotOf, sourceSlot } from "../../ir/walk.ts";

/** Cheapest first. `object` is inside what a constructor builds, or in memory that a caller lends. */
export type Home = "flash" | "static" | "object" | "stack" | "pool";

/** How a slot holds an array, an object or a string. */
export interface Holding {
  /** It holds the thing itself. Otherwise it is a pointer. */
  readonly owns?: boolean;
  /** Something is written through the pointer. */
  readonly writable?: boolean;
  /** The pointer comes with a length. */
  readonly span?: boolean;
  /** It may point into the pool. Lists and maps always do. */
  readonly traced?: boolean;
  /** Every array with these elements is a table in flash. */
  readonly inFlash?: boolean;
  /** Two stand for any number of them. */
  readonly lengths?: ReadonlySet<number>;
  /** The constants that the source gives as those lengths. */
  readonly lengthNames?: ReadonlySet<Variable | undefined>;
}

export interface Placement {
  readonly home?: Home;
  /** It lies inside the array or object that it is a part of. */
  readonly isEmbedded?: boolean;
  /** A reference to it is stored, so the block that makes it may end first. */
  readonly outlivesBlock?: boolean;
}

/** Stands for lengths that are known only in a run. */
const SEVERAL = [0, 1];

const PLAIN: Holding = {};
const TRACED: Holding = { traced: true };

export function lengthMade(allocation: Allocation): number | undefined {
  return "length" in allocation && allocation.type.kind === "array" ? allocation.length : undefined;
}

/** Where each array and object lives, and how each slot holds it. */
export class Memory {
  protected readonly holdings: Map<Slot, Holding>;
  protected readonly placements: Map<object, Placement>;
  protected readonly sections: Map<Variable, "flash" | "static">;

  constructor(earlier?: Memory) {
    this.holdings = new Map(earlier?.holdings);
    this.placements = new Map(earlier?.placements);
    this.sections = new Map(earlier?.sections);
  }

  holdingOf(slot: Slot): Holding {
    const { kind } = slot.type;
    return kind === "list" || kind === "map" ? TRACED : (this.holdings.get(slot) ?? PLAIN);
  }

  placementOf({ site }: Allocation): Placement {
    return this.placements.get(site) ?? {};
  }

  homeOf(allocation: Allocation): Home | undefined {
    return this.placementOf(allocation).home;
  }

  /** Where a variable that owns an array or an object lies, unless that is on the stack. */
  sectionOf(variable: Variable): "flash" | "static" | undefined {
    return this.sections.get(variable);
  }

  /** The length that an owning array is declared with: C++ has no empty arrays. */
  capacityOf(slot: Slot): number {
    return Math.max(1, ...(this.holdingOf(slot).lengths ?? []));
  }

  private sourceOf(reference: Expr): Holding {
    const slot = sourceSlot(reference);
    return slot ? this.holdingOf(slot) : PLAIN;
  }

  isOwner(reference: Expr): boolean {
    return isPlace(reference) && !!this.holdingOf(slotOf(reference)).owns;
  }

  /** Whether the C++ for it is a `Span`. */
  isSpan(array: Expr): boolean {
    if (array.type.kind !== "array") return false;
    const isMade = array.kind === "allocate" || (array.kind === "builtin" && !sourceSlot(array));
    return isMade || (!this.isOwner(array) && !!this.sourceOf(array).span);
  }

  lengthsOf(array: Expr): Set<number> {
    return new Set(
      alternativesOf(array).flatMap((each) => {
        if (each.kind === "allocate") return lengthMade(each) ?? [];
        if (each.kind === "facade") return each.binding.length ?? [];
        if (each.kind === "literal") return [];
        const isFetched = each.type.kind === "array" && sourceSlot(each);
        return isFetched ? [...(this.sourceOf(each).lengths ?? [])] : SEVERAL;
      }),
    );
  }

  lengthNamesOf(array: Expr): Set<Variable | undefined> {
    return new Set(
      alternativesOf(array).flatMap((each) => {
        if (each.kind === "allocate") return ["lengthName" in each ? each.lengthName : undefined];
        if (each.kind === "literal") return [];
        const isFetched = each.kind !== "facade" && sourceSlot(each);
        return isFetched ? [...(this.sourceOf(each).lengthNames ?? [])] : [undefined];
      }),
    );
  }

  /** An array's length, if it is the same in every run. */
  fixedLength(array: Expr): number | undefined {
    const [length = 0, other] = this.lengthsOf(array);
    return other === undefined ? length : undefined;
  }

  /** Whether the C++ has the length at hand. */
  knowsLength(array: Expr): boolean {
    return alternativesOf(array).every((each) => {
      if (each.kind === "view")
        return each.operands.length === 3 || this.knowsLength(each.operands[0]);
      return this.fixedLength(each) !== undefined || this.isSpan(each);
    });
  }

  /** Whether the C++ for a reference is not `const`. */
  canWrite(reference: Expr): boolean {
    return alternativesOf(reference).every((each) => {
      if (each.kind === "allocate") return this.homeOf(each) !== "flash";
      if (each.kind === "view") return this.canWrite(each.operands[0]);
      if (!sourceSlot(each) || each.kind === "facade") return true;
      const { owns, writable } = this.sourceOf(each);
      if (!owns) return !!writable;
      return each.kind === "variable"
        ? this.sectionOf(each.variable) !== "flash"
        : this.canWrite(each.operands[0]);
    });
  }

  /** Whether a value may point into the pool. */
  mayBeInPool(value: Expr): boolean {
    const { kind } = value.type;
    if (kind === "list" || kind === "map") return true;
    if (kind !== "array" && kind !== "object" && kind !== "string") return false;
    return alternativesOf(value).some((each) => {
      if (each.kind === "allocate") return this.homeOf(each) === "pool";
      if (each.kind === "view") return this.mayBeInPool(each.operands[0]);
      if (each.kind === "facade")
        return kind === "string" && each.operands.some((part) => this.mayBeInPool(part));
      return sourceSlot(each) ? !!this.sourceOf(each).traced : each.kind === "builtin";
    });
  }
}

/** The table while an analysis, or a transformation that adds variables, is filling it. */
export class MemoryDraft extends Memory {
  hold(slot: Slot, facts: Holding): void {
    this.holdings.set(slot, { ...this.holdings.get(slot), ...facts });
  }

  place({ site }: Allocation, facts: Placement): void {
    this.placements.set(site, { ...this.placements.get(site), ...facts });
  }

  putIn(variable: Variable, section: "flash" | "static"): void {
    this.sections.set(variable, section);
  }
}
