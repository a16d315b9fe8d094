// The collector finds references in the top-level variables and in the pool's own cells, and it
// moves whole cells. These rules send to the pool whatever would break that.
import type { Program } from "../../ir/nodes.ts";
import { lineageOf, type Slot, type Struct, type Type } from "../../ir/types.ts";
import { keeperOf } from "../../ir/walk.ts";
import type { Flow } from "../flows.ts";
import type { Decisions } from "./decisions.ts";
import type { Homes } from "./homes.ts";
import type { Memory } from "./table.ts";

function slotsIn(type: Type): Slot[] {
  if (type.kind === "array") return [type.element];
  return type.kind === "object"
    ? lineageOf(type.struct).flatMap(({ fields }) => fields.map(({ slot }) => slot))
    : [];
}

export function applyPoolRules(
  homes: Homes,
  flows: readonly Flow[],
  memory: Memory,
  decisions: Decisions,
): void {
  const isLater = ({ how, assignment, container, holder }: Flow): boolean =>
    how === "assign" ? !assignment!.initialises : how !== "probe" && !container && !!holder;
  const assigned = new Set(flows.filter(isLater).map(({ slot }) => slot));
  const embeds = (type: Type, accepts: (slot: Slot) => boolean): boolean => {
    const reached = new Set(slotsIn(type));
    for (const slot of reached) {
      const { owns, traced } = memory.holdingOf(slot);
      if (owns) slotsIn(slot.type).forEach((part) => reached.add(part));
      else if (traced && accepts(slot)) return true;
    }
    return false;
  };
  for (const { allocation, region } of homes.sites.values()) {
    const { type } = allocation;
    const home = memory.homeOf(allocation);
    if (home === "pool") {
      if (type.kind === "object") decisions.keepFlat(type.struct);
      else slotsIn(type).forEach((slot) => decisions.makePointer(slot));
    } else if (home !== "flash" && !memory.placementOf(allocation).isEmbedded) {
      // What is on the stack was filled from cells older than any that a later loop can move.
      const isHidden = embeds(type, (slot) => home !== "stack" || assigned.has(slot));
      if (isHidden) decisions.move(allocation, "pool", region.fn);
    }
  }
}

/** Memory that lies inside an object cannot hold another of that object's type. */
export function breakEndlessObjects(
  program: Program,
  { sites }: Homes,
  memory: Memory,
  decisions: Decisions,
): void {
  const kept = new Map<Struct, Type[]>();
  for (const { allocation, region } of sites.values()) {
    const { home, isEmbedded } = memory.placementOf(allocation);
    const keeper = home === "object" && !isEmbedded && keeperOf(program, region.fn)!.slot.type;
    if (keeper && keeper.kind === "object")
      kept.set(keeper.struct, [...(kept.get(keeper.struct) ?? []), allocation.type]);
  }
  const structsOf = (type: Type): Struct[] =>
    type.kind === "object" ? lineageOf(type.struct) : [];
  const partsOf = (type: Type): Type[] => [
    ...slotsIn(type).flatMap((slot) => (memory.holdingOf(slot).owns ? slot.type : [])),
    ...structsOf(type).flatMap((each) => kept.get(each) ?? []),
  ];
  for (const [struct, types] of kept) {
    const reached = new Set(types);
    for (const type of reached) partsOf(type).forEach((part) => reached.add(part));
    if (struct.isClass && [...reached].some((type) => structsOf(type).includes(struct)))
      decisions.bar(struct);
  }
}
