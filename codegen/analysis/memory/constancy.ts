import { constantNumber, constantValue } from "../../ir/constants.ts";
import type { Allocation, Expr, Literal, Operator, Variable } from "../../ir/nodes.ts";
import { isReference, type Type } from "../../ir/types.ts";
import { isPlace, slotOf } from "../../ir/walk.ts";
import type { Memory } from "./table.ts";

const CANNOT_FAIL: ReadonlySet<Operator> = new Set([
  ...(["toNumber", "toEnum", "wrap", "&", "|", "^", "~"] as const),
]);

/** Constants are made of each other. An address is not noted, since its memory may yet be placed. */
const scalars = new WeakMap<Expr, boolean>();

/** Such a value has a mark of its own for null. A pointer has only an address. */
export function marksAbsence({ kind }: Type): boolean {
  return kind === "optional" || kind === "never";
}

/** Where a pointer may be undefined too, null is the address 1. */
export function isNullAddress({ value, type }: Literal): boolean {
  return value === null && type.absent === "both" && !marksAbsence(type);
}

/** Whether C++ can work out this value, or this address, while compiling. */
export function isConstant(memory: Memory, expression: Expr): boolean {
  if (constantValue(expression) !== undefined) return true;
  const { operands } = expression;
  switch (expression.kind) {
    case "literal":
      return !isNullAddress(expression);
    case "function":
      return true;
    case "facade":
      return expression.binding.isConstant;
    case "operation":
      return (
        CANNOT_FAIL.has(expression.operator) && operands.every((each) => isConstant(memory, each))
      );
    case "variable":
      return isConstantVariable(memory, expression.variable);
    case "field":
      return memory.isOwner(expression) && isConstant(memory, operands[0]);
    case "element": {
      const index = constantNumber(operands[1]) ?? -1;
      const isInside = index >= 0 && index < ownLength(memory, operands[0]);
      return memory.isOwner(expression) && isInside && isConstant(memory, operands[0]);
    }
    case "assign":
    case "allocate":
    case "builtin":
    case "call":
    case "callValue":
    case "callVirtual":
    case "cast":
    case "conditional":
    case "current":
    case "length":
    case "sequence":
    case "view":
      return false;
  }
}

function isConstantVariable(memory: Memory, variable: Variable): boolean {
  const { owner, value, slot, synthetic } = variable;
  // A temporary of a module's start is out of reach of the top-level variable that it is made for.
  if (owner?.role === "module" && synthetic && value) return false;
  if (memory.holdingOf(slot).owns) return !owner || memory.sectionOf(variable) !== undefined;
  if (value === undefined) return false;
  if (isReference(slot.type)) return isConstant(memory, value);
  if (!scalars.has(value)) scalars.set(value, isConstant(memory, value));
  return scalars.get(value)!;
}

function ownLength(memory: Memory, array: Expr): number {
  const { owns, lengths } = isPlace(array) ? memory.holdingOf(slotOf(array)) : {};
  return owns && lengths ? Math.min(...lengths) : 0;
}

/** A `const` that C++ works out while compiling takes no memory. */
export function isCompileTime(memory: Memory, variable: Variable): boolean {
  return !memory.holdingOf(variable.slot).owns && isConstantVariable(memory, variable);
}

/** Whether a new array or object can be written as braces, given a test for its other parts. */
export function isAggregate(
  memory: Memory,
  allocation: Allocation,
  accepts: (part: Expr) => boolean,
): boolean {
  if (startsZeroed(memory, allocation) || allocation.form === "table") return true;
  if (allocation.form !== "elements" && allocation.form !== "record") return false;
  return allocation.operands.every((part) =>
    isEmbedded(memory, part) ? isAggregate(memory, part as Allocation, accepts) : accepts(part),
  );
}

export function isEmbedded(memory: Memory, part: Expr): boolean {
  return part.kind === "allocate" && !!memory.placementOf(part).isEmbedded;
}

/** Whether memory that was never written holds this value. */
export function isZero(memory: Memory, value: Expr): boolean {
  if (value.kind === "allocate") return isEmbedded(memory, value) && startsZeroed(memory, value);
  if (value.kind === "literal" && value.value === undefined) return true;
  if (value.kind === "literal" && value.value === null)
    return !marksAbsence(value.type) && !isNullAddress(value);
  const constant = constantValue(value);
  return Object.is(constant, 0) || constant === false;
}

export function startsZeroed(memory: Memory, { form, operands }: Allocation): boolean {
  return (
    form === "zeros" || ((form === "filled" || form === "generated") && isZero(memory, operands[0]))
  );
}
