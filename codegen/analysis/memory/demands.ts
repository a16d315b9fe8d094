import { read } from "../../ir/build.ts";
import type { Expr, Fn, Program } from "../../ir/nodes.ts";
import { isReference, type Slot } from "../../ir/types.ts";
import { alternativesOf, builtinOf, keeperOf, sourceSlot, walkProgram } from "../../ir/walk.ts";
import type { CallGraph } from "../calls.ts";
import { anyElement, roleOf, type Flow } from "../flows.ts";
import type { Memory } from "./table.ts";

/** What some use of a reference reaches back to. */
export interface Demand {
  readonly slots: Set<Slot>;
  /** The sites of allocations. */
  readonly sites: Set<object>;
  readonly views: Set<Expr>;
}

export interface Demands {
  readonly written: Demand;
  /** Its identity matters. */
  readonly compared: Demand;
  readonly measured: Demand;
}

type Uses = Record<keyof Demands, Expr[]>;

function noteUses(use: Expr, { written, compared, measured }: Uses): void {
  const { operands } = use;
  const [first, second] = operands;
  if (use.kind === "assign") written.push(...first.operands.slice(0, 1));
  if (use.kind === "length" || (use.kind === "allocate" && use.form === "copied"))
    measured.push(first);
  const isComparison =
    use.kind === "operation" && (use.operator === "===" || use.operator === "!==");
  if (isComparison && isReference(first.type) && isReference(second.type))
    compared.push(first, second);
  if (use.kind === "builtin") {
    operands.forEach((each, at) => {
      const role = roleOf(use, at);
      if (role === "array" || role === "items") measured.push(each);
      if (role === "array" && builtinOf(use).effect === "writes") written.push(each);
      if (role === "key") compared.push(each);
    });
    if (use.name === "flat") measured.push(anyElement(first));
  }
  if (!("binding" in use)) return;
  for (const bound of use.arguments) {
    const values = bound.operands.map((index) => operands[index]);
    if (bound.isWritten) written.push(...values);
    if (use.binding.template.includes(`$${bound.name}.length`)) measured.push(...values);
  }
}

export function findDemands(
  program: Program,
  calls: CallGraph,
  flowsInto: Map<Slot, Flow[]>,
  memory: Memory,
): Demands {
  const keepers = [...program.bodies.keys()].flatMap((fn) => keeperOf(program, fn) ?? []);
  const uses: Uses = { written: keepers.map((each) => read(each)), compared: [], measured: [] };
  walkProgram(program, { expression: (each) => noteUses(each, uses) });
  const peers = peersOf(program, calls, flowsInto);

  /** `reachesWhole`: a demand on an embedded part is one on what it is part of. */
  function traceBack(pending: Expr[], reachesWhole: boolean): Demand {
    const reached: Demand = { slots: new Set(), sites: new Set(), views: new Set() };
    const reach = (slot: Slot): void => {
      if (reached.slots.has(slot)) return;
      reached.slots.add(slot);
      for (const { value } of flowsInto.get(slot) ?? []) pending.push(value);
      peers.get(slot)?.forEach(reach);
    };
    for (const expression of pending) {
      for (const each of alternativesOf(expression)) {
        if (!isReference(each.type)) continue;
        if (each.kind === "allocate") reached.sites.add(each.site);
        if (each.kind === "view") reached.views.add(each);
        // A view that names its end does not need its array's length.
        if (each.kind === "view" && (reachesWhole || each.operands.length < 3))
          pending.push(each.operands[0]);
        const slot = sourceSlot(each);
        if (!slot) continue;
        if (!memory.holdingOf(slot).owns || each.kind === "variable") reach(slot);
        else if (reachesWhole) pending.push(each.operands[0]);
      }
    }
    return reached;
  }
  return {
    written: traceBack(uses.written, true),
    compared: traceBack(uses.compared, true),
    measured: traceBack(uses.measured, false),
  };
}

/**
 * The slots that must have one C++ type: `this` in the versions of a virtual method, and the
 * elements of arrays that are copied into each other.
 */
export function peersOf(
  { bodies }: Program,
  calls: CallGraph,
  flowsInto: Map<Slot, Flow[]>,
): Map<Slot, Slot[]> {
  const peers = new Map<Slot, Slot[]>();
  const selfOf = ({ signature }: Fn): Slot => signature.parameters[0];
  for (const fn of bodies.keys())
    if (fn.dispatch) peers.set(selfOf(fn), calls.targetsOf(fn.dispatch).map(selfOf));
  for (const { slot, value, how } of [...flowsInto.values()].flat()) {
    const source = how === "copy" && slot.type.kind === "array" && sourceSlot(value);
    if (!source || source === slot) continue;
    peers.set(slot, [...(peers.get(slot) ?? []), source]);
    peers.set(source, [...(peers.get(source) ?? []), slot]);
  }
  return peers;
}
