import type { Expr, Program, Variable } from "../ir/nodes.ts";
import { isReference } from "../ir/types.ts";
import { alternativesOf, sourceSlot, settle } from "../ir/walk.ts";
import { findDemands } from "./demands.ts";
import { bySlot, type Flow } from "./flows.ts";
import { findHomes, type Homes } from "./homes.ts";
import { findOwners, lengthMade } from "./ownership.ts";

/** Stands for lengths that are known only in a run. */
const SEVERAL = [0, 1];

/** Chooses how each array and object is held: by value or pointer, const or not, with its length or not. */
export function analyseReferences(program: Program, allFlows: Flow[]): Homes {
  const flows = allFlows.filter(
    ({ slot }) => isReference(slot.type) || slot.type.kind === "function",
  );
  const flowsInto = bySlot(flows);
  findOwners(flowsInto);
  settle(flows, spreadFacts);

  const demands = findDemands(program, flowsInto);
  for (const slot of demands.written) if (!("kind" in slot)) slot.writable = true;
  for (const slot of demands.measured)
    if (!("kind" in slot)) slot.span = (slot.lengths?.size ?? 0) > 1;
  for (const each of demands.compared)
    if ("kind" in each && each.kind === "view") each.isCompared = true;
  return findHomes(program, demands);
}

function spreadFacts({ slot, value }: Flow): boolean {
  const lengths = (slot.lengths ??= new Set());
  const names = (slot.lengthNames ??= new Set());
  const before = lengths.size + names.size;
  // Beyond "one" and "several", the number of lengths does not matter.
  for (const length of lengthsOf(value)) if (lengths.size < 2) lengths.add(length);
  for (const name of lengthNamesOf(value)) if (names.size < 2) names.add(name);
  const becomesNullable = !slot.nullable && mayBeNull(value);
  slot.nullable ||= becomesNullable;
  return lengths.size + names.size > before || becomesNullable;
}

export function lengthsOf(array: Expr): Set<number> {
  return new Set(
    alternativesOf(array).flatMap((each) => {
      if (each.kind === "allocate") return lengthMade(each) ?? [];
      if (each.kind === "view") return SEVERAL;
      if (each.kind === "facade") return each.binding.length ?? [];
      return [...(sourceSlot(each)?.lengths ?? [])];
    }),
  );
}

export function lengthNamesOf(array: Expr): Set<Variable | undefined> {
  return new Set(
    alternativesOf(array).flatMap((each) => {
      if (each.kind === "allocate") return ["lengthName" in each ? each.lengthName : undefined];
      if (each.kind === "facade" || each.kind === "view") return [undefined];
      return [...(sourceSlot(each)?.lengthNames ?? [])];
    }),
  );
}

/** An array's length, if it is the same in every run. */
export function fixedLength(array: Expr): number | undefined {
  const [length = 0, other] = lengthsOf(array);
  return other === undefined ? length : undefined;
}

export function mayBeNull(reference: Expr): boolean {
  return alternativesOf(reference).some((each) =>
    each.kind === "literal" ? each.value === null : !!sourceSlot(each)?.nullable,
  );
}

/** Whether the C++ has the length at hand. */
export function knowsLength(array: Expr): boolean {
  return alternativesOf(array).every((each) => {
    if (each.kind === "view") return each.operands.length === 3 || knowsLength(each.operands[0]);
    return fixedLength(each) !== undefined || sourceSlot(each)?.span;
  });
}

/** Whether the C++ for a reference is not `const`. */
export function canWrite(reference: Expr): boolean {
  return alternativesOf(reference).every((each) => {
    if (each.kind === "allocate") return each.home !== "flash";
    if (each.kind === "view") return canWrite(each.operands[0]);
    const slot = sourceSlot(each);
    if (!slot || each.kind === "facade") return true;
    if (!slot.owns) return !!slot.writable;
    return each.kind === "variable" ? each.variable.memory !== "flash" : canWrite(each.operands[0]);
  });
}
