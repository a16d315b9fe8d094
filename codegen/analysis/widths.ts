import { fits, INT32, narrowestStorage, UINT32, type Range, type Storage } from "../ir/integers.ts";
import type { Expr, Program } from "../ir/nodes.ts";
import { declaredStorage, root, type Slot } from "../ir/types.ts";
import { codeOf, sourceSlot, walk } from "../ir/walk.ts";
import { bySlot, type Flow } from "./flows.ts";
import { rangeOfSlot, type Ranges } from "./ranges.ts";

// A value that can be both negative and above 2^31 fits no 32-bit type. Most such values are only
// used for their bits, and `uint32_t` serves; the others take `int64_t`.

export function fits32(range: Range): boolean {
  return fits(range, INT32) || fits(range, UINT32);
}

/** Whether two values are equal exactly when their low 32 bits are. */
export function differInBits(a: Range, b: Range): boolean {
  return Math.max(a.max - b.min, b.max - a.min) < 2 ** 32;
}

const NEEDS_WHOLE_OPERANDS = new Set([
  "%",
  "trunc/",
  "floor/",
  "min",
  "max",
  "abs",
  "sign",
  "<",
  "<=",
  ">",
  ">=",
]);

/** Marks the slots whose whole value is looked at. cpp/integers.ts asks for exactly these. */
export function findWideSlots(program: Program, flows: Flow[], ranges: Ranges): void {
  const pending: Expr[] = [];
  const expression = (each: Expr): void => {
    if (each.kind === "facade") {
      const texts = each.arguments.filter(({ slot }) => !slot).flatMap(({ operands }) => operands);
      pending.push(...texts.map((index) => each.operands[index]));
    }
    if (each.kind !== "operation") return;
    const [a, b = { min: 0, max: 0 }] = each.operands.map((operand) => ranges.of(operand));
    const isEquality = ["===", "!==", "truthy"].includes(each.operator);
    if (isEquality ? !differInBits(a, b) : NEEDS_WHOLE_OPERANDS.has(each.operator))
      pending.push(...each.operands);
  };
  for (const { body } of codeOf(program)) {
    walk(body, {
      expression,
      statement: (each) => void (each.kind === "switch" && pending.push(each.value)),
    });
  }

  const flowsInto = bySlot(flows);
  for (const each of pending) {
    if (each.type.kind !== "int" || fits32(ranges.of(each))) continue;
    const slot = sourceSlot(each.kind === "assign" ? each.operands[0] : each);
    if (!slot) {
      pending.push(...each.operands);
    } else if (!slot.wide) {
      slot.wide = true;
      for (const { value } of flowsInto.get(slot) ?? []) pending.push(value);
    }
  }
}

/** The C++ type of an integer slot. A table in flash takes the narrowest that fits. */
export function storageOf(slot: Slot): Storage | "i64" {
  const { wide, unsigned, inFlash } = root(slot);
  const range = rangeOfSlot(slot);
  const chosen = declaredStorage(slot) ?? (inFlash ? narrowestStorage(range) : undefined);
  if (chosen) return chosen;
  if (wide) return "i64";
  return fits(range, INT32) && !(unsigned && range.min >= 0) ? "i32" : "u32";
}
