import type { Operator } from "../../hir/nodes.ts";
import { INT32, UINT32 } from "../../ir/integers.ts";
import { OPERATIONS } from "../operations.ts";
import { textOf } from "./builtins.ts";
import type { Machine } from "./machine.ts";
import { giveUp, primitive, type Value } from "./values.ts";

export const WRAPPING = new Set<Operator>([
  "&",
  "|",
  "^",
  "~",
  "<<",
  ">>",
  ">>>",
  "imul",
  "clz32",
  "/",
]);
export const MODULAR = new Set<Operator>(["+", "-", "*", "negate"]);

/** On integers, an overflow or a zero divisor may be a fault, which must still happen. */
export function compute(
  machine: Machine,
  operator: Operator,
  a: Value,
  b: Value,
  wraps: boolean,
): Value {
  if (operator === "+" && (typeof a === "string" || typeof b === "string"))
    return textOf(machine, [a, b]);
  const [x, y] = [primitive(a ?? giveUp()), primitive(b ?? giveUp())] as number[];
  const result = OPERATIONS[operator](x, y);
  // As a position, JavaScript takes NaN for 0, and the emulator faults.
  if (operator === "trunc" && Number.isNaN(result)) giveUp();
  if (typeof result !== "number" || !Number.isInteger(x) || !Number.isInteger(y)) return result;
  if (!MODULAR.has(operator)) return Number.isFinite(result) ? result : giveUp();
  const most = Math.max(x, y) > INT32.max ? UINT32.max : INT32.max;
  return (wraps ? Number.isSafeInteger(result) : result >= INT32.min && result <= most)
    ? result
    : giveUp();
}
