import { storageOf } from "../analysis/widths.ts";
import { fits, INT32 } from "../ir/integers.ts";
import type { Assignment, Place } from "../ir/nodes.ts";
import { slotOf } from "../ir/walk.ts";
import { binary, isSameCode, type CExpr } from "../print/tree.ts";
import type { Emitter } from "./emitter.ts";
import { fetch, stored } from "./values.ts";

const COMPOUNDS = new Set(["+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>"]);

/** `isUsed`: something takes the assignment's value. */
export function assignment(cx: Emitter, store: Assignment, isUsed: boolean): CExpr {
  const [place, value] = store.operands;
  const slot = slotOf(place as Place);
  const target = fetch(cx, place, isUsed);
  if (store.step && value.kind === "operation" && value.operands[0].kind === "current") {
    const canOverflow = storageOf(slot) === "i32" && !fits(cx.ranges.of(value), INT32);
    const isOldValueUsed = isUsed && store.step === "postfix";
    if (!canOverflow || isOldValueUsed) {
      return { kind: store.step, operator: value.operator.repeat(2), operand: fetch(cx, place) };
    }
  }
  const code = stored(cx, value, slot);
  const isCompound =
    store.compound &&
    code.kind === "binary" &&
    COMPOUNDS.has(code.operator) &&
    isSameCode(code.left, target);
  return isCompound ? binary(target, `${code.operator}=`, code.right) : binary(target, "=", code);
}
