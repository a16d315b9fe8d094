import { elementSlot } from "../../ir/build.ts";
import type { Allocation, Expr, Program } from "../../ir/nodes.ts";
import { lineageOf, rootOf, type Slot, type Struct } from "../../ir/types.ts";
import { virtualRoots, builtinOf, walkProgram } from "../../ir/walk.ts";
import { anyElement, type Flow } from "../flows.ts";
import type { Decisions } from "./decisions.ts";
import { lengthMade, type MemoryDraft } from "./table.ts";

/** Notes the slots that can own nothing, wherever their arrays and objects come to lie. */
export function findPointers(program: Program, decisions: Decisions): void {
  const withVirtuals = virtualRoots(program);
  const expression = (each: Expr): void => {
    const { type, operands } = each;
    // The support code moves elements about, and does not know their size.
    const isCopy = each.kind === "allocate" && each.form === "copied";
    if (isCopy || (each.kind === "builtin" && builtinOf(each).effect !== "pure"))
      for (const array of operands) decisions.makePointer(elementSlot(array));
    if (each.kind === "builtin") decisions.makePointer(elementSlot(each));
    if (each.kind === "builtin" && each.name === "flat")
      decisions.makePointer(elementSlot(anyElement(operands[0])));
    // Such a record is built by a C++ constructor, which cannot take an array by value.
    if (each.kind !== "allocate" || each.form !== "record" || type.kind !== "object") return;
    if (type.struct.base || withVirtuals.has(rootOf(type.struct))) decisions.keepFlat(type.struct);
  };
  walkProgram(program, { expression });
}

/**
 * Decides which slots hold their array or object themselves: those that only ever receive a new
 * one, of one size, as their first value. Every other reference is a pointer.
 */
export function findOwners(
  flowsInto: Map<Slot, Flow[]>,
  decisions: Decisions,
  memory: MemoryDraft,
): void {
  const owners = new Set<Slot>();
  for (const [slot, flows] of flowsInto) {
    if (slot.type.absent || !decisions.canOwn(slot)) continue;
    if (!flows.every((flow) => isFirstValue(flow, decisions))) continue;
    if (new Set(flows.map(({ value }) => lengthMade(value as Allocation))).size === 1)
      owners.add(slot);
  }
  const checked = new Set<Struct>();
  for (const slot of owners) breakCycles(slot, [], checked, owners);
  for (const slot of owners) {
    memory.hold(slot, { owns: true });
    for (const { value, how } of flowsInto.get(slot)!)
      memory.place(value as Allocation, { isEmbedded: how !== "declare" });
  }
}

function isFirstValue(
  { slot, value, how, container, assignment }: Flow,
  decisions: Decisions,
): boolean {
  if (value.kind !== "allocate" || decisions.movedTo(value) === "pool") return false;
  const isDerived =
    slot.type.kind === "object" &&
    value.type.kind === "object" &&
    slot.type.struct !== value.type.struct;
  if (isDerived) return false;
  if (!container) return how === "declare" || assignment?.initialises === true;
  const isLibrarys = container.type.kind === "object" && container.type.struct.library;
  return container.form !== "filled" && !isLibrarys;
}

/** A struct cannot contain itself, so a slot that would close such a ring becomes a pointer. */
function breakCycles(slot: Slot, around: Struct[], checked: Set<Struct>, owners: Set<Slot>): void {
  const { type } = slot;
  if (!owners.has(slot)) return;
  if (type.kind === "array") return breakCycles(type.element, around, checked, owners);
  if (type.kind !== "object") return;
  const lineage = lineageOf(type.struct);
  if (lineage.some((each) => around.includes(each))) return void owners.delete(slot);
  for (const struct of lineage.filter((each) => !checked.has(each))) {
    checked.add(struct);
    for (const field of struct.fields)
      breakCycles(field.slot, [...around, struct], checked, owners);
  }
}
