import type { Assignment, Expr, Operation, Operator } from "../hir/nodes.ts";
import { ANY_TEXT, Cell, NUMBER, UNDEFINED, type Atom, type Filter } from "./cells.ts";
import type { Instance } from "./cells.ts";
import { markCompared } from "./library.ts";
import { isText, writeIndex, writeMember } from "./members.ts";
import type { Solver } from "./solver.ts";

export const isNumeric: Filter = ({ kind }) =>
  kind === "number" || kind === "enum" || kind === "libraryEnum";

/** What an operator gives: always one kind, or a fraction if an operand is one. */
export const RESULTS: Record<
  Operator,
  "integer" | "boolean" | "fraction" | "likeOperands" | "equality" | "typeName"
> = {
  "+": "likeOperands",
  "-": "likeOperands",
  "*": "likeOperands",
  "%": "likeOperands",
  negate: "likeOperands",
  min: "likeOperands",
  max: "likeOperands",
  abs: "likeOperands",
  sign: "likeOperands",
  toNumber: "likeOperands",
  "/": "fraction",
  "**": "fraction",
  "&": "integer",
  "|": "integer",
  "^": "integer",
  "~": "integer",
  "<<": "integer",
  ">>": "integer",
  ">>>": "integer",
  imul: "integer",
  clz32: "integer",
  floor: "integer",
  ceil: "integer",
  trunc: "integer",
  round: "integer",
  "<": "boolean",
  "<=": "boolean",
  ">": "boolean",
  ">=": "boolean",
  "!": "boolean",
  "&&": "boolean",
  "||": "boolean",
  truthy: "boolean",
  isAbsent: "boolean",
  sortsBefore: "boolean",
  "===": "equality",
  "!==": "equality",
  looseEquals: "equality",
  isSame: "equality",
  typeof: "typeName",
};

/** What `typeof` gives for the values that an atom stands for. */
export function typeNameOf(atom: Atom): string {
  if (isNumeric(atom)) return "number";
  if (isText(atom)) return "string";
  const names = { bool: "boolean", functions: "function", undefined: "undefined" };
  return atom.kind in names ? names[atom.kind as keyof typeof names] : "object";
}

export function inferOperation(
  solver: Solver,
  within: Instance,
  use: Operation | Assignment,
  values: Cell[],
): Cell {
  const { graph } = solver;
  const operator = use.operator!;
  const yields = RESULTS[operator];
  if (yields === "equality") compare(solver, within.meetings, use, values);
  if (yields === "boolean" || yields === "equality") return solver.boolean;
  if (yields === "integer") return solver.integer;
  if (yields === "typeName") {
    const names = new Cell(use.node);
    graph.watch(values[0], (atom) => graph.add(names, solver.atomOf(typeNameOf(atom))));
    return names;
  }
  const result =
    solver.arithmetic.get(use) ??
    (yields === "fraction" ? solver.fraction(use.node) : new Cell(use.node));
  solver.arithmetic.set(use, result);
  for (const value of values) if (value !== solver.integer) (value.results ??= []).push(result);
  if (operator !== "+") graph.add(result, NUMBER);
  if (operator === "toNumber") {
    // A text may spell any number, and undefined gives NaN.
    const fraction = solver.fraction(use.node);
    graph.watch(
      values[0],
      (atom) => (isText(atom) || atom === UNDEFINED) && graph.flow(fraction, result),
    );
  }
  if (operator !== "+") return result;
  const isNumber = values.map(() => false);
  values.forEach((value, at) =>
    graph.watch(value, (atom: Atom) => {
      if (isText(atom)) graph.add(result, ANY_TEXT);
      isNumber[at] ||= isNumeric(atom);
      if (isNumber.every(Boolean)) graph.add(result, NUMBER);
    }),
  );
  return result;
}

/** Both sides of a comparison are brought to the type of a cell in which they meet. */
export function compare(
  solver: Solver,
  meetings: Map<Expr, Cell>,
  expression: Expr,
  sides: Cell[],
): void {
  const cell = new Cell(expression.node);
  for (const side of sides) solver.graph.flow(side, cell);
  meetings.set(expression, cell);
  solver.afterwards.push(() => {
    if (sides.every((side) => side.find("functions"))) cell.atoms.forEach(markCompared);
  });
}

export function inferAssignment(solver: Solver, within: Instance, store: Assignment): Cell {
  const { graph } = solver;
  const [place, given] = store.operands;
  const right = solver.cellOf(within, given);
  const value = store.operator
    ? inferOperation(solver, within, store, [solver.cellOf(within, place), right])
    : right;
  within.stored.set(store, value);
  const [object, key] = place.operands.map((each) => solver.cellOf(within, each));
  const variable = solver.declarations.variableIn(place);
  if (variable) graph.flow(value, solver.variable(within, variable));
  if (place.kind === "member")
    graph.watch(object, writeMember(solver, place, value, !!store.initialises));
  if (place.kind === "index") graph.watch(object, writeIndex(solver, place, key, value));
  return value;
}
