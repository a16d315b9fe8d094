import type { Allocation } from "../ir/nodes.ts";
import { isReference, root, type Slot, type Struct } from "../ir/types.ts";
import type { Flow } from "./flows.ts";

/**
 * Decides which slots hold their array or object themselves: those that only ever receive a new
 * one, of one size, as their first value. Every other reference is a pointer.
 */
export function findOwners(flowsInto: Map<Slot, Flow[]>): void {
  for (const [slot, flows] of flowsInto) {
    if (!isReference(slot.type) || !flows.every(isFirstValue)) continue;
    slot.owns = new Set(flows.map(({ value }) => lengthMade(value as Allocation))).size === 1;
  }
  const checked = new Set<Struct>();
  for (const slot of flowsInto.keys()) breakCycles(slot, [], checked);
  for (const [slot, flows] of flowsInto) {
    for (const { value, how } of slot.owns ? flows : []) {
      (value as Allocation).isEmbedded = how !== "declare";
    }
  }
}

export function lengthMade(allocation: Allocation): number | undefined {
  return "length" in allocation ? allocation.length : undefined;
}

function isFirstValue({ value, how, container, assignment }: Flow): boolean {
  if (value.kind !== "allocate") return false;
  if (!container) return how === "declare" || assignment?.initialises === true;
  const isLibrarys = container.type.kind === "object" && root(container.type.struct).library;
  return container.form !== "filled" && !isLibrarys;
}

/** A struct cannot contain itself, so a slot that would close such a ring becomes a pointer. */
function breakCycles(slot: Slot, around: Struct[], checked: Set<Struct>): void {
  if (!slot.owns) return;
  if (slot.type.kind === "array") return breakCycles(root(slot.type.element), around, checked);
  if (slot.type.kind !== "object") return;
  const struct = root(slot.type.struct);
  if (around.includes(struct)) slot.owns = false;
  if (checked.has(struct)) return;
  checked.add(struct);
  for (const field of struct.fields.values())
    breakCycles(root(field), [...around, struct], checked);
}
