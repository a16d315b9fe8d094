import { EITHER32, includes, INT32, SAFE, STORAGES, type Range } from "../ir/integers.ts";
import type { Expr, Operation, Program } from "../ir/nodes.ts";
import { declaredStorage, root, type Slot } from "../ir/types.ts";
import { alternativesOf, codeOf, sourceSlot, untilStable, walk } from "../ir/walk.ts";
import type { Flow } from "./flows.ts";

// This analysis fixes what a program means: which values are checked, and against what. The
// emulator's checks and the C++ types both follow from it.

const KEEPS_SIGNEDNESS = new Set([
  "+",
  "-",
  "*",
  "%",
  "negate",
  "trunc/",
  "floor/",
  "abs",
  "min",
  "max",
]);

function holdsUnsigned(slot: Slot): boolean {
  const storage = declaredStorage(slot);
  return storage ? storage === "u32" : !!slot.unsigned || slot.alias === "u32";
}

/** Whether a value comes from `>>>`, a `Uint32Array`, a `u32` or a large literal. */
function isUnsigned(expression: Expr): boolean {
  if (expression.type.kind !== "int") return false;
  return alternativesOf(expression).some((each) => {
    if (each.kind === "literal") return !includes(INT32, Number(each.value));
    if (each.kind === "operation") {
      return (
        each.operator === ">>>" ||
        (KEEPS_SIGNEDNESS.has(each.operator) && each.operands.some(isUnsigned))
      );
    }
    const slot = sourceSlot(each);
    return slot !== undefined && holdsUnsigned(slot);
  });
}

export function findUnsigned(program: Program, flows: Flow[]): void {
  let open = flows.filter(({ slot }) => slot.type.kind === "int" && !declaredStorage(slot));
  untilStable(() => {
    const before = open.length;
    open = open.filter(({ slot, value }) => !(slot.unsigned ||= isUnsigned(value)));
    return open.length < before;
  });
  for (const { body } of codeOf(program)) {
    walk(body, {
      expression(each) {
        if (each.kind === "operation") each.unsigned = isUnsigned(each);
      },
    });
  }
}

/** What an integer slot may hold. Storing anything else is a fault, unless the store wraps. */
export function limitOfSlot(slot: Slot): Range {
  const storage = declaredStorage(slot);
  if (storage) return STORAGES[storage];
  return root(slot).unchecked ? SAFE : holdsUnsigned(root(slot)) ? EITHER32 : INT32;
}

/** What arithmetic may yield without a fault. */
export function limitOfResult({ wraps, unsigned }: Operation): Range {
  return wraps || unsigned ? SAFE : INT32;
}
