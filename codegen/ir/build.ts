import type { ts } from "ts-morph";
import type { Assignment, Expr, Fn, Literal, Loop, Operation } from "./nodes.ts";
import type { Operator, Place, Stmt, Variable } from "./nodes.ts";
import { BOOL, INT, NULL, REFUSED, root, STRING, VOID, type Slot, type Type } from "./types.ts";

export function literal(value: Literal["value"], node?: ts.Node): Literal {
  const types: Record<string, Type> = { number: INT, boolean: BOOL, string: STRING };
  const type = types[typeof value] ?? NULL;
  return { kind: "literal", type, value: value === 0 ? 0 : value, operands: [], node };
}

/** The value of memory that was never written. */
export function zeroOf(type: Type): Expr {
  if (type.kind === "libraryEnum") return { ...operation("toEnum", [literal(0)]), type };
  const zeros: Record<string, Literal["value"]> = { int: 0, bool: false, string: "" };
  return literal(zeros[type.kind] ?? null);
}

export function refused(): Expr {
  return { kind: "refused", type: REFUSED, operands: [] };
}

const YIELDS_BOOL = new Set(["<", "<=", ">", ">=", "===", "!==", "!", "&&", "||", "truthy"]);

export function operation(operator: Operator, operands: Expr[], node?: ts.Node): Operation {
  const type = YIELDS_BOOL.has(operator) ? BOOL : INT;
  return { kind: "operation", type, operator, operands, node };
}

export function truthy(value: Expr): Expr {
  return value.type.kind === "bool" ? value : operation("truthy", [value]);
}

export function read(variable: Variable, node?: ts.Node): Place {
  return { kind: "variable", type: variable.slot.type, variable, operands: [], node };
}

export function elementSlot({ type }: { type: Type }): Slot {
  return type.kind === "array" ? root(type.element) : { type: REFUSED };
}

export function element(array: Expr, index: Expr, node?: ts.Node): Place {
  const slot = elementSlot(array);
  const type = array.type.kind === "array" ? array.type.element.type : REFUSED;
  return { kind: "element", type, slot, operands: [array, index], node };
}

export function field(object: Expr, name: string, node?: ts.Node): Place {
  const found = object.type.kind === "object" && root(object.type.struct).fields.get(name);
  const slot = found || { type: REFUSED };
  return { kind: "field", type: slot.type, name, slot, operands: [object], node };
}

export function lengthOf(array: Expr, node?: ts.Node): Expr {
  return { kind: "length", type: INT, operands: [array], node };
}

export function call(fn: Fn, operands: Expr[], node?: ts.Node): Expr {
  return { kind: "call", type: fn.signature.result.type, fn, operands, node };
}

export function assign(place: Place, value: Expr, node?: ts.Node): Assignment {
  return { kind: "assign", type: place.type, operands: [place, value], node };
}

export function current(place: Place): Expr {
  return { kind: "current", type: place.type, place, operands: [] };
}

export function conditional(test: Expr, yes: Expr, no: Expr, node?: ts.Node): Expr {
  const type = yes.type.kind === "null" ? no.type : yes.type;
  return { kind: "conditional", type, operands: [test, yes, no], node };
}

export function sequence(statements: Stmt[], value: Expr): Expr {
  if (statements.length === 0) return value;
  return { kind: "sequence", type: value.type, statements, operands: [value] };
}

export function bulk(kind: "fill" | "copy", operands: Expr[], node?: ts.Node): Expr {
  return { kind, type: VOID, operands, node };
}

export function evaluate(value: Expr): Stmt {
  return { kind: "evaluate", value };
}

export function declare(variable: Variable, value?: Expr): Stmt {
  return { kind: "declare", variable, value };
}

export function temporary(name: string, type: Type, owner: Fn): Variable {
  return { name, slot: { type, unchecked: true }, isConst: true, owner, synthetic: true };
}

/** `for (let index = 0; index < limit; index++) body` */
export function countingLoop(index: Variable, limit: Expr, body: Stmt[]): Loop {
  const place = read(index);
  const next = operation("+", [current(place), literal(1)]);
  return {
    kind: "loop",
    label: { name: "loop" },
    init: [declare(index, literal(0))],
    prelude: [],
    test: operation("<", [read(index), limit]),
    testsLast: false,
    update: [evaluate({ ...assign(place, next), compound: true, step: "postfix" })],
    body,
  };
}

export function counter(name: string, owner: Fn): Variable {
  return { name, slot: { type: INT }, isConst: false, owner, synthetic: true };
}

export function capitalised(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1);
}
