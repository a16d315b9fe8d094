// This analysis fixes what a program means: which values are checked, and against what. The
// emulator's checks and the C++ types both follow from it.
import { EITHER32, INT32, SAFE, STORAGES, includes, type Range } from "../ir/integers.ts";
import type { Expr, Operation, Operator } from "../ir/nodes.ts";
import type { Slot } from "../ir/types.ts";
import { alternativesOf, settle, sourceSlot } from "../ir/walk.ts";
import type { Flow } from "./flows.ts";

const KEEPS_SIGNEDNESS: ReadonlySet<Operator> = new Set([
  ...(["+", "-", "*", "%", "negate", "trunc/", "floor/", "abs", "min", "max"] as const),
]);

/** Which integers come from `>>>`, a `Uint32Array`, a `u32` or a large literal. */
export class Signedness {
  private readonly unsigned: Set<Slot>;
  /** Filled once the slots have settled. */
  private readonly operations?: WeakMap<Operation, boolean>;

  /** `earlier` is the table of the same program before a transformation, whose facts stand. */
  constructor(flows: readonly Flow[], earlier?: Signedness) {
    this.unsigned = new Set(earlier?.unsigned);
    const open = flows.filter(({ slot }) => slot.type.kind === "int" && !slot.declared);
    settle(open, ({ slot, value }) => {
      const isNew = !this.unsigned.has(slot) && this.isUnsigned(value);
      if (isNew) this.unsigned.add(slot);
      return isNew;
    });
    this.operations = new WeakMap();
  }

  holdsUnsigned(slot: Slot): boolean {
    return slot.declared ? slot.declared === "u32" : !!slot.isUnsigned || this.unsigned.has(slot);
  }

  isUnsigned(expression: Expr): boolean {
    if (expression.type.kind !== "int") return false;
    return alternativesOf(expression).some((each) => {
      if (each.kind === "literal") return !includes(INT32, Number(each.value));
      const slot = sourceSlot(each);
      return slot
        ? this.holdsUnsigned(slot)
        : each.kind === "operation" && this.yieldsUnsigned(each);
    });
  }

  private yieldsUnsigned(operation: Operation): boolean {
    const { operator, operands } = operation;
    if (!KEEPS_SIGNEDNESS.has(operator)) return operator === ">>>";
    const result =
      this.operations?.get(operation) ?? operands.some((each) => this.isUnsigned(each));
    this.operations?.set(operation, result);
    return result;
  }

  /** What an integer slot may hold. Storing anything else is a fault, unless the store wraps. */
  limitOfSlot(slot: Slot): Range {
    if (slot.declared) return STORAGES[slot.declared];
    return slot.unchecked ? SAFE : this.holdsUnsigned(slot) ? EITHER32 : INT32;
  }

  /** In `Math.floor(a * b / c)` only the quotient has to fit, if `a` and `b` are signed. */
  isUnlimited(product: Expr): boolean {
    return product.kind === "operation" && !!product.isDividend && !this.isUnsigned(product);
  }

  /** What an operation on integers, or a rounding to one, may yield without a fault. */
  limitOfResult(operation: Operation): Range {
    return operation.wraps || this.isUnsigned(operation) ? SAFE : INT32;
  }
}
