import { INT32, fits } from "../ir/integers.ts";
import type { Assignment, Place } from "../ir/nodes.ts";
import { slotOf } from "../ir/walk.ts";
import { binary, isSameCode, type CExpr } from "../print/tree.ts";
import type { Emitter } from "./emitter.ts";

const COMPOUNDS = new Set(["+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>"]);

/** `isUsed`: something takes the assignment's value. */
export function assignment(cx: Emitter, store: Assignment, isUsed: boolean): CExpr {
  const [place, value] = store.operands;
  const slot = slotOf(place as Place);
  const target = cx.fetch(place, isUsed);
  const isStep = store.step && value.kind === "operation" && /^[+-]$/.test(value.operator);
  if (isStep && value.operands[0].kind === "current" && !cx.widths.enumerationOf(slot)) {
    const canOverflow =
      slot.type.kind === "int" &&
      cx.widths.storageOf(slot) === "i32" &&
      !fits(cx.ranges.of(value), INT32);
    const isOldValueUsed = isUsed && store.step === "postfix";
    if (!canOverflow || isOldValueUsed)
      return { kind: store.step, operator: value.operator.repeat(2), operand: cx.fetch(place) };
  }
  const code = cx.stored(value, slot);
  const isCompound =
    store.compound &&
    code.kind === "binary" &&
    COMPOUNDS.has(code.operator) &&
    isSameCode(code.left, target);
  return isCompound ? binary(target, `${code.operator}=`, code.right) : binary(target, "=", code);
}
