import type { ts } from "ts-morph";
import { INT32 } from "../ir/integers.ts";
import { declare, evaluate, loopOf } from "../ir/statements.ts";
import type { BuiltinName } from "./builtins.ts";
import type { Constant, Expr, Index, Literal, Local, Loop, Member, Missing } from "./nodes.ts";
import type { Operator, Origin, Place, Stmt, Variable } from "./nodes.ts";

const NONE: readonly Expr[] = [];

export const REFUSED: Expr = { kind: "refused", operands: NONE };

export function literal(value: Constant, node?: ts.Node, spelling?: string): Literal {
  return { kind: "literal", value, operands: NONE, node, spelling };
}

export function read(variable: Variable, node?: ts.Node): Local {
  return { kind: "local", variable, operands: NONE, node };
}

export function operation(operator: Operator, operands: readonly Expr[], node?: ts.Node): Expr {
  return { kind: "operation", operator, operands, node };
}

export const not = (test: Expr): Expr => operation("!", [test]);
export const truthy = (value: Expr): Expr => operation("truthy", [value]);

export function builtin(name: BuiltinName, operands: readonly Expr[], node?: ts.Node): Expr {
  return { kind: "builtin", name, operands, node, origin: node && madeAt(node) };
}

export function madeAt(node: ts.Node, as: Origin["as"] = "value"): Origin {
  return { as, node };
}

export function member(object: Expr, name: string, node?: ts.Node): Member {
  return { kind: "member", name, operands: [object], node };
}

export const lengthOf = (array: Expr): Expr => member(array, "length");

export function index(array: Expr, at: Expr, node?: ts.Node, missing: Missing = "fault"): Index {
  return { kind: "index", operands: [array, at], missing, node };
}

export function assign(place: Place, value: Expr, node?: ts.Node): Expr {
  return { kind: "assign", operands: [place, value], node };
}

export const store = (variable: Variable, value: Expr): Stmt =>
  evaluate(assign(read(variable), value));

export function increment(variable: Variable, operator: "+" | "-" = "+"): Expr {
  return { kind: "assign", operator, step: "postfix", operands: [read(variable), literal(1)] };
}

export function conditional(test: Expr, yes: Expr, no: Expr, node?: ts.Node): Expr {
  return { kind: "conditional", operands: [test, yes, no], node };
}

export function sequence(statements: readonly Stmt[], value: Expr, node?: ts.Node): Expr {
  if (statements.length === 0 && !node) return value;
  return { kind: "sequence", statements, operands: [value], node };
}

/** A position or a count as JavaScript takes it. One that varies must not be NaN or infinite. */
export function wholePosition(value: Expr): Expr {
  if (value.kind !== "literal") return operation("trunc", [value]);
  const cut = Math.trunc(Number(value.value)) || 0;
  return literal(Math.max(-INT32.max, Math.min(cut, INT32.max)), value.node);
}

export function text(pieces: readonly Expr[], node?: ts.Node): Expr {
  return { kind: "text", operands: pieces, node, origin: node && madeAt(node) };
}

export const spread = (array: Expr): Expr => ({ kind: "spread", operands: [array] });

export function gathered(operands: readonly Expr[], origin: Origin): Expr {
  const form = operands.some(({ kind }) => kind === "spread") ? "gathered" : "elements";
  return { kind: "array", form, operands, origin };
}

export function temporary(name: string, isConst = true): Variable {
  return { name, isConst, synthetic: true };
}

/** Evaluates a value now, for use later. */
export function keep(value: Expr, name: string, statements: Stmt[]): Expr {
  if (value.kind === "literal" || (value.kind === "local" && value.variable.isConst)) return value;
  const variable = temporary(name);
  statements.push(declare(variable, value));
  return read(variable);
}

/** `for (let counter = 0; counter < limit; counter++) body` */
export function countingLoop(counter: Variable, limit: Expr, parts: Partial<Loop>): Loop {
  return loopOf({
    init: [declare(counter, literal(0))],
    test: operation("<", [read(counter), limit]),
    update: [evaluate(increment(counter))],
    ...parts,
  });
}

/** A value that is known to be neither null nor undefined. With a node, the emulator checks that. */
export function present(value: Expr, node?: ts.Node): Expr {
  return { kind: "present", operands: [value], node };
}

export function capitalised(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1);
}
