import type { ts } from "ts-morph";
import type { BuiltinName } from "../hir/builtins.ts";
import type { Allocation, Assignment, BuiltinCall, Expr, Fn, Form, Literal } from "./nodes.ts";
import type { Loop, Operation, Operator, Place, Stmt, Variable } from "./nodes.ts";
import { declare, evaluate, loopOf } from "./statements.ts";
import { BOOL, DOUBLE, INT, NEVER, STRING } from "./types.ts";
import type { Field, Slot, Struct, Type } from "./types.ts";

// In V8, `{ ...node, checks }` makes a new hidden class each time unless `node` has that key, and
// every later pass then runs slower. So the commonest nodes are made with their optional keys.

const NONE: readonly Expr[] = [];
const NULL_ONLY: Type = { kind: "never", absent: "null" };
const UNDEFINED_ONLY: Type = { kind: "never", absent: "undefined" };

function typeOfConstant(value: Literal["value"]): Type {
  if (typeof value === "number") return INT;
  if (typeof value === "string") return STRING;
  return typeof value === "boolean" ? BOOL : value === null ? NULL_ONLY : UNDEFINED_ONLY;
}

export function literal(given: Literal["value"], node?: ts.Node, spelling?: string): Literal {
  const [type, value] = [typeOfConstant(given), given === 0 ? 0 : given];
  const isNegativeZero = Object.is(given, -0);
  return { kind: "literal", type, value, operands: NONE, node, spelling, isNegativeZero };
}

export function fraction(value: number, node?: ts.Node): Literal {
  return { kind: "literal", type: DOUBLE, value, operands: NONE, node };
}

/** The value of memory that was never written. A string gets a harmless one instead. */
export function zeroOf(type: Type): Expr {
  if (type.kind === "libraryEnum") return operation("toEnum", [literal(0)], type);
  if (type.kind === "int" || type.kind === "double") return { ...literal(0), type };
  if (type.kind === "bool") return literal(false);
  if (type.kind === "string" && !type.absent) return literal("");
  return { ...literal(type.absent === "null" ? null : undefined), type };
}

/** What stands for a value that no run without a fault can have. */
export const UNREACHED: Expr = zeroOf(NEVER);

export function operation(
  operator: Operator,
  operands: readonly Expr[],
  type: Type,
  node?: ts.Node,
): Operation {
  return {
    kind: "operation",
    type,
    operator,
    operands,
    node,
    wraps: undefined,
    stepped: undefined,
  };
}

export const test = (operator: Operator, ...operands: Expr[]): Expr =>
  operation(operator, operands, BOOL);

export function not(value: Expr): Expr {
  if (value.kind === "literal") return literal(!value.value);
  const isDouble = value.kind === "operation" && value.operator === "!" && !value.checks;
  return isDouble ? value.operands[0] : test("!", value);
}

export function builtin(
  name: BuiltinName,
  operands: readonly Expr[],
  type: Type,
  more?: Partial<BuiltinCall>,
): Expr {
  return { kind: "builtin", name, type, operands, ...more };
}

export function read(variable: Variable, node?: ts.Node): Place {
  return { kind: "variable", type: variable.slot.type, variable, operands: NONE, node };
}

const NO_SLOT: Slot = { type: NEVER };

export function elementSlot({ type }: { readonly type: Type }): Slot {
  return type.kind === "array" || type.kind === "list" ? type.element : NO_SLOT;
}

export function element(array: Expr, index: Expr, node?: ts.Node): Place {
  const slot = elementSlot(array);
  return {
    kind: "element",
    type: slot.type,
    slot,
    operands: [array, index],
    node,
    checks: undefined,
  };
}

export function field(object: Expr, struct: Struct, member: Field, node?: ts.Node): Place {
  const { type } = member.slot;
  return {
    kind: "field",
    type,
    field: member,
    struct,
    operands: [object],
    node,
    checks: undefined,
  };
}

export function lengthOf(array: Expr, node?: ts.Node): Expr {
  return { kind: "length", type: INT, operands: [array], node };
}

export function call(fn: Fn, operands: readonly Expr[], node?: ts.Node): Expr {
  return { kind: "call", type: fn.signature.result.type, fn, operands, node };
}

export function assign(
  place: Place,
  value: Expr,
  node?: ts.Node,
  { compound, step, initialises }: Partial<Assignment> = {},
): Assignment {
  const { type } = place;
  return { kind: "assign", type, operands: [place, value], node, compound, step, initialises };
}

export function current(place: Place): Expr {
  return { kind: "current", type: place.type, place, operands: NONE };
}

export function conditional(
  condition: Expr,
  yes: Expr,
  no: Expr,
  type: Type,
  node?: ts.Node,
): Expr {
  return { kind: "conditional", type, operands: [condition, yes, no], node };
}

export function sequence(statements: readonly Stmt[], value: Expr, node?: ts.Node): Expr {
  if (statements.length === 0 && !node) return value;
  return { kind: "sequence", type: value.type, statements, operands: [value], node };
}

export function allocate(
  type: Type,
  form: Form,
  operands: readonly Expr[],
  more?: Partial<Omit<Allocation, keyof Form>>,
): Allocation {
  return { kind: "allocate", type, operands, site: {}, ...more, ...form };
}

export function temporary(name: string, value: Expr, owner: Fn): Variable {
  const slot = { type: value.type, unchecked: true };
  return { name, slot, isConst: true, owner, synthetic: true, value };
}

export function counter(name: string, owner: Fn): Variable {
  return { name, slot: { type: INT }, isConst: false, owner, synthetic: true };
}

/** `for (let index = 0; index < limit; index++) body` */
export function countingLoop(
  index: Variable,
  limit: Expr,
  body: readonly Stmt[],
  node?: ts.Node,
): Loop {
  const place = read(index);
  const next = operation("+", [current(place), literal(1)], INT);
  return loopOf({
    init: [declare(index, literal(0))],
    test: test("<", read(index), limit),
    update: [evaluate(assign(place, next, undefined, { compound: true, step: "postfix" }))],
    body,
    node,
  });
}
