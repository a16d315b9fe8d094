import { constantNumber, constantValue } from "../ir/constants.ts";
import type { Allocation, Expr } from "../ir/nodes.ts";
import { isReference, root } from "../ir/types.ts";
import { slotOf } from "../ir/walk.ts";

const CANNOT_FAIL = new Set(["toNumber", "toEnum", "&", "|", "^", "~"]);

/** Constants are made of each other. An address is not noted, since its memory may yet be placed. */
const scalars = new WeakMap<Expr, boolean>();

/** Whether C++ can work out this value, or this address, while compiling. */
export function isConstant(expression: Expr): boolean {
  if (constantValue(expression) !== undefined) return true;
  const { operands } = expression;
  switch (expression.kind) {
    case "function":
      return true;
    case "facade":
      return expression.binding.isConstant;
    case "operation":
      return CANNOT_FAIL.has(expression.operator) && operands.every(isConstant);
    case "variable": {
      const { owner, memory, value, slot } = expression.variable;
      if (root(slot).owns) return !owner || memory !== undefined;
      if (value === undefined || value.kind === "allocate") return false;
      if (isReference(slot.type)) return isConstant(value);
      if (!scalars.has(value)) scalars.set(value, isConstant(value));
      return scalars.get(value)!;
    }
    case "field":
      return !!slotOf(expression).owns && isConstant(operands[0]);
    case "element": {
      const index = constantNumber(operands[1]) ?? -1;
      const isInside = index >= 0 && index < ownLength(operands[0]);
      return !!slotOf(expression).owns && isInside && isConstant(operands[0]);
    }
    default:
      return false;
  }
}

function ownLength(array: Expr): number {
  const isOwner = array.kind === "variable" || array.kind === "field" || array.kind === "element";
  const { owns, lengths } = isOwner ? slotOf(array) : { owns: false, lengths: undefined };
  return owns && lengths ? Math.min(...lengths) : 0;
}

/** Whether a new array or object can be written as braces, given a test for its other parts. */
export function isAggregate(allocation: Allocation, accepts: (part: Expr) => boolean): boolean {
  if (startsZeroed(allocation)) return true;
  if (allocation.form !== "elements" && allocation.form !== "record") return false;
  return allocation.operands.every((part) =>
    part.kind === "allocate" && part.isEmbedded ? isAggregate(part, accepts) : accepts(part),
  );
}

export function isZero(value: Expr): boolean {
  if (value.kind === "allocate") return !!value.isEmbedded && startsZeroed(value);
  const constant = constantValue(value);
  return constant === 0 || constant === false || constant === null;
}

export function startsZeroed({ form, operands }: Allocation): boolean {
  return form === "zeros" || ((form === "filled" || form === "generated") && isZero(operands[0]));
}
