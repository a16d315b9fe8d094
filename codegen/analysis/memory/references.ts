import type { Program } from "../../ir/nodes.ts";
import { isReference } from "../../ir/types.ts";
import { settle, sourceSlot } from "../../ir/walk.ts";
import type { CallGraph } from "../calls.ts";
import { bySlot, type Flow } from "../flows.ts";
import type { Decisions } from "./decisions.ts";
import { findDemands, type Demands } from "./demands.ts";
import { findOwners } from "./ownership.ts";
import type { Holding, MemoryDraft } from "./table.ts";
import type { Slot } from "../../ir/types.ts";

/** Chooses how each array and object is held: by value or pointer, const or not, with its length or not. */
export function chooseHoldings(
  program: Program,
  calls: CallGraph,
  allFlows: readonly Flow[],
  decisions: Decisions,
  memory: MemoryDraft,
): Demands {
  const flows = allFlows.filter(({ slot }) => isReference(slot.type));
  const flowsInto = bySlot(flows);
  findOwners(flowsInto, decisions, memory);
  settle(
    flows.filter(({ slot }) => slot.type.kind === "array"),
    (flow) => spreadLengths(flow, memory),
  );
  const demands = findDemands(program, calls, flowsInto, memory);
  for (const slot of demands.written.slots) memory.hold(slot, { writable: true });
  for (const slot of demands.measured.slots)
    memory.hold(slot, { span: (memory.holdingOf(slot).lengths?.size ?? 0) > 1 });
  return demands;
}

function spreadLengths({ slot, value, how }: Flow, memory: MemoryDraft): boolean {
  const given = { lengths: memory.lengthsOf(value), lengthNames: memory.lengthNamesOf(value) };
  const grows = addLengths(slot, given, memory);
  // Elements that are copied must be held alike on both sides.
  const source = how === "copy" && sourceSlot(value);
  return (source && addLengths(source, memory.holdingOf(slot), memory)) || grows;
}

function addLengths(slot: Slot, given: Holding, memory: MemoryDraft): boolean {
  const old = memory.holdingOf(slot);
  // Beyond "one" and "several", the number of lengths does not matter.
  const joined = <T>(a: Iterable<T> = [], b: Iterable<T> = []): Set<T> =>
    new Set([...new Set([...a, ...b])].slice(0, 2));
  const lengths = joined(old.lengths, given.lengths);
  const lengthNames = joined(old.lengthNames, given.lengthNames);
  const grows =
    lengths.size + lengthNames.size > (old.lengths?.size ?? 0) + (old.lengthNames?.size ?? 0);
  if (grows) memory.hold(slot, { lengths, lengthNames });
  return grows;
}
