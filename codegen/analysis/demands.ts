import type { Expr, Program } from "../ir/nodes.ts";
import { isReference, type Slot } from "../ir/types.ts";
import { alternativesOf, sourceSlot, walk } from "../ir/walk.ts";
import type { Flow } from "./flows.ts";

/** The slots, allocations and views that some use of a reference reaches back to. */
export type Demand = Set<Slot | Expr>;

export interface Demands {
  written: Demand;
  /** Its identity matters. */
  compared: Demand;
  measured: Demand;
}

export function findDemands(program: Program, flowsInto: Map<Slot, Flow[]>): Demands {
  const [written, compared, measured]: Expr[][] = [[], [], []];
  const expression = (each: Expr): void => {
    const [first, second] = each.operands;
    if (each.kind === "assign") written.push(...first.operands.slice(0, 1));
    if (each.kind === "fill" || each.kind === "copy") written.push(first);
    if (each.kind === "length" || each.kind === "fill") measured.push(first);
    if (each.kind === "copy") measured.push(second);
    const isComparison = each.kind === "operation" && ["===", "!=="].includes(each.operator);
    if (isComparison && isReference(first.type) && isReference(second.type))
      compared.push(first, second);
    if (!("binding" in each)) return;
    for (const { name, operands, isWritten } of each.arguments) {
      const values = operands.map((index) => each.operands[index]);
      if (isWritten) written.push(...values);
      if (each.binding.template.includes(`$${name}.length`)) measured.push(...values);
    }
  };
  for (const { body } of program.functions) walk(body, { expression });
  return {
    written: traceBack(written, flowsInto, true),
    compared: traceBack(compared, flowsInto, true),
    measured: traceBack(measured, flowsInto, false),
  };
}

/** `reachesWhole`: a demand on an embedded part is one on what it is part of. */
function traceBack(pending: Expr[], flowsInto: Map<Slot, Flow[]>, reachesWhole: boolean): Demand {
  const reached: Demand = new Set();
  for (const expression of pending) {
    for (const each of alternativesOf(expression)) {
      if (each.kind === "allocate" || each.kind === "view") reached.add(each);
      // A view that names its end does not need its array's length.
      const reachesArray = each.kind === "view" && (reachesWhole || each.operands.length < 3);
      if (reachesArray) pending.push(each.operands[0]);
      const slot = sourceSlot(each);
      if (slot?.owns && each.kind !== "variable") {
        if (reachesWhole) pending.push(each.operands[0]);
      } else if (slot && !reached.has(slot)) {
        reached.add(slot);
        for (const { value } of flowsInto.get(slot) ?? []) pending.push(value);
      }
    }
  }
  return reached;
}
