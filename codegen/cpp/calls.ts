import { zeroOf } from "../ir/build.ts";
import type { Expr, ExprOf, Fn } from "../ir/nodes.ts";
import { lineageOf, type Slot, type Struct, type TypeOf } from "../ir/types.ts";
import { parameterSlots } from "../ir/walk.ts";
import { invoke, member, type CExpr } from "../print/tree.ts";
import type { Emitter } from "./emitter.ts";
import { handleOf, objectAt, spanOf } from "./references.ts";

export function directCall(cx: Emitter, { fn, operands, isSuper }: ExprOf<"call">): CExpr {
  const slots = parameterSlots(cx.program, fn);
  if (!fn.struct) return invoke(cx.mention(fn), ...argumentsFor(cx, slots, operands));
  const [object, ...values] = operands;
  cx.uses.needs.add(fn);
  const { struct } = object.type as TypeOf<"object">;
  const within = isSuper || isHidden(cx, fn, struct) ? cx.nameOf(fn.struct) : undefined;
  const method: CExpr = {
    kind: "member",
    object: objectAt(cx, object),
    member: cx.nameOf(fn),
    within,
  };
  return invoke(method, ...argumentsFor(cx, slots.slice(1), values));
}

/** Whether a subclass on the way up from `struct` has a plain method of the same name. */
function isHidden(cx: Emitter, fn: Fn, struct: Struct): boolean {
  const lineage = lineageOf(struct);
  const between = lineage.slice(0, lineage.indexOf(fn.struct!));
  if (between.length === 0 || fn.dispatch) return false;
  return [...cx.program.bodies.keys()].some(
    (each) => each.name === fn.name && between.includes(each.struct!),
  );
}

export function virtualCall(
  cx: Emitter,
  { dispatch, operands: [object, ...values] }: ExprOf<"callVirtual">,
): CExpr {
  const method = member(objectAt(cx, object), cx.nameOf(cx.calls.targetsOf(dispatch)[0]));
  return invoke(method, ...argumentsFor(cx, dispatch.signature.parameters, values));
}

export function indirectCall(
  cx: Emitter,
  { signature, operands: [callee, ...values] }: ExprOf<"callValue">,
): CExpr {
  return invoke(handleOf(cx, callee), ...deducedArguments(cx, signature.parameters, values));
}

/** For a template or a call through a pointer, where an array decays before it is converted. */
export function deducedArguments(
  cx: Emitter,
  slots: readonly Slot[],
  values: readonly Expr[],
): CExpr[] {
  return slots.map((slot, at) =>
    cx.memory.holdingOf(slot).span ? spanOf(cx, values[at], true) : cx.stored(values[at], slot),
  );
}

function argumentsFor(cx: Emitter, slots: readonly Slot[], values: readonly Expr[]): CExpr[] {
  return slots.map((slot, at) => cx.stored(values[at] ?? zeroOf(slot.type), slot));
}
