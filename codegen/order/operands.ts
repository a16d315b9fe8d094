import { NO_EFFECT, both, conflict, type Effect } from "../analysis/effects.ts";
import { roleOf } from "../analysis/flows.ts";
import { builtin, elementSlot } from "../ir/build.ts";
import type { Expr } from "../ir/nodes.ts";
import { alternativesOf, builtinOf, isPlace, isTyped, nodeOf } from "../ir/walk.ts";
import type { Sequencer } from "./sequencer.ts";

/** Cheap to evaluate twice, and with the same result. */
export function isSimple(value: Expr): boolean {
  const isPure = value.kind === "facade" && value.binding.effect === "pure";
  const isSum =
    value.kind === "operation" &&
    value.type.kind === "int" &&
    ["+", "-", "*"].includes(value.operator);
  const isPlain = isPlace(value) || ["literal", "function", "view", "cast"].includes(value.kind);
  return (isPlain || isPure || isSum) && value.operands.every(isSimple);
}

/** Whether the C++ for `parent` needs an operand to have been evaluated before. */
export function mustSpill(s: Sequencer, parent: Expr, operand: Expr): boolean {
  const { effects, memory } = s;
  if (isPlace(parent)) return (effects.of(operand).stores & effects.locationOf(parent)) !== 0n;
  // The C++ for a view may mention each part twice.
  if (parent.kind === "view") return !isSimple(operand);
  const isBulk = parent.kind === "builtin" && (parent.name === "fill" || parent.name === "copy");
  const isLibrarys = "binding" in parent;
  const isGather = parent.kind === "builtin" && parent.name === "gather";
  if (!isBulk && !isLibrarys && !isGather) return false;
  // These are given the address of a list's elements, which moves when the list grows.
  const lengths = parent.operands.reduce((bits, each) => bits | effects.lengthOf(each), 0n);
  if ((effects.of(operand).writes & lengths) !== 0n) return true;
  // The C++ may mention an array twice: for its address and for its length.
  const takesLength = isLibrarys ? parent.binding.template.includes(".length") : isBulk;
  return (
    takesLength &&
    "element" in operand.type &&
    memory.fixedLength(operand) === undefined &&
    !isSimple(operand)
  );
}

/** For each expression, the effect of all that follow it. */
function effectsAfter(s: Sequencer, all: readonly Expr[]): Effect[] {
  const later = all.map(() => NO_EFFECT);
  for (let at = all.length - 2; at >= 0; at--)
    later[at] = both(later[at + 1], s.effects.of(all[at + 1]));
  return later;
}

/** `then` is evaluated after the operands, by the caller. */
export function orderOperands(
  s: Sequencer,
  parent: Expr,
  then: Expr[] = [],
  spills = (operand: Expr) => mustSpill(s, parent, operand),
): Expr[] {
  const later = effectsAfter(s, [...parent.operands, ...then]);
  return parent.operands.map((operand, at) => {
    const rest = s.order(operand);
    const isSpread =
      parent.kind === "builtin" && parent.name === "gather" && roleOf(parent, at) === "items";
    // JavaScript takes the elements of a spread at once, and the support code last.
    if (isSpread && (later[at].writes & s.effects.contentsOf(rest)) !== 0n)
      return s.spill(isNew(operand) ? rest : copyOf(rest, nodeOf(operand)));
    return conflict(s.effects.of(rest), later[at]) || spills(rest) ? s.spill(rest) : rest;
  });
}

/** Nothing else refers to it yet. */
function isNew(array: Expr): boolean {
  return alternativesOf(array).every((each) => {
    if (each.kind === "builtin") return builtinOf(each).makes;
    const held = each.kind === "variable" && each.variable.synthetic && each.variable.value;
    return held ? isNew(held) : each.kind === "allocate";
  });
}

function copyOf(array: Expr, node: Expr["node"]): Expr {
  const type = { kind: "array", element: elementSlot(array), typed: isTyped(array) } as const;
  return builtin("slice", [array], type, { origin: node && { as: "copy", node } });
}
