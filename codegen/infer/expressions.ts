import * as problems from "../diagnostics/catalog.ts";
import type { Assignment, Expr, ExprOf, Global, Operation, Operator, Stmt } from "../hir/nodes.ts";
import { bodiesOf, expressionsOf } from "../ir/statements.ts";
import { factoryOf, inferCall, inferMethodCall, inferNew, namedFunction } from "./calls.ts";
import { ANY_TEXT, Cell, Maps, NULL, NUMBER, UNDEFINED } from "./cells.ts";
import type { Atom, Filter, Instance } from "./cells.ts";
import {
  atomOfLibrary,
  inferBuiltin,
  inferContents,
  inferFacade,
  markCompared,
} from "./library.ts";
import { inferArray, inferRecord } from "./literals.ts";
import {
  isText,
  needDictionary,
  readIndex,
  readMember,
  writeIndex,
  writeMember,
} from "./members.ts";
import { meaningOf } from "./shapes.ts";
import type { Solver } from "./solver.ts";

const isPresent: Filter = (atom) => atom !== NULL && atom !== UNDEFINED;
const isDefined: Filter = (atom) => atom !== UNDEFINED;
const isNumeric: Filter = ({ kind }) =>
  kind === "number" || kind === "enum" || kind === "libraryEnum";
const mayBeFalsy: Filter = (atom) =>
  !isPresent(atom) || isNumeric(atom) || isText(atom) || atom.kind === "bool";

/** What an operator gives: always one kind, or a fraction if an operand is one. */
const RESULTS: Record<Operator, "integer" | "boolean" | "fraction" | "likeOperands" | "equality"> =
  {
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
  };

export function inferStatement(solver: Solver, within: Instance, statement: Stmt): void {
  const { graph } = solver;
  if (statement.kind === "declare") {
    const { variable } = statement;
    if (solver.captures.plainFunctionIn(variable)) return;
    const value = variable.isConst
      ? (solver.folding.initialiserOf(variable) ?? statement.value)
      : statement.value;
    const cell = solver.variable(within, variable);
    if (value) graph.flow(solver.cellOf(within, value), cell);
  } else if (statement.kind === "return") {
    graph.flow(
      statement.value ? solver.cellOf(within, statement.value) : graph.undefinedCell,
      within.result,
    );
  } else if (statement.kind === "switch") {
    const subject = solver.cellOf(within, statement.value);
    for (const { test } of statement.clauses)
      if (test) compare(solver, within.cases, test, [subject, solver.cellOf(within, test)]);
  } else {
    for (const each of expressionsOf(statement))
      solver.cellOf(within, each, statement.kind !== "evaluate");
  }
  for (const body of bodiesOf(statement)) solver.visit(within, body);
}

export function inferExpression(
  solver: Solver,
  within: Instance,
  expression: Expr,
  isUsed: boolean,
): Cell {
  const { graph } = solver;
  const operand = (at: number, used = true): Cell =>
    solver.cellOf(within, expression.operands[at], used);
  const fresh = (): Cell => new Cell(expression.node);
  const constant =
    expression.kind !== "local" && expression.kind !== "global" && solver.folding.of(expression);
  if (constant) {
    expression.operands.forEach((_, at) => operand(at));
    if (constant.isFraction) return solver.fraction(expression.node);
    return typeof constant.value === "number"
      ? solver.integer
      : graph.constant(solver.atomOf(constant.value));
  }
  switch (expression.kind) {
    case "local": {
      const named = namedFunction(solver, within, expression);
      return named
        ? functionValue(solver, within, expression, named)
        : solver.variable(within, expression.variable);
    }
    case "global":
      return inferGlobal(solver, within, expression);
    case "closure":
      return functionValue(solver, within, expression, solver.instanceOf(expression.fn, within));
    case "member": {
      const result = fresh();
      graph.watch(operand(0), readMember(solver, expression, result));
      return result;
    }
    case "index": {
      const result = fresh();
      graph.watch(operand(0), readIndex(solver, expression, operand(1), result));
      return result;
    }
    case "operation":
      return inferOperation(
        solver,
        within,
        expression,
        expression.operands.map((_, at) => operand(at)),
      );
    case "assign":
      return inferAssignment(solver, within, expression);
    case "call":
      return inferCall(solver, within, expression, isUsed);
    case "method":
      return inferMethodCall(solver, within, expression, isUsed);
    case "new":
      return inferNew(solver, within, expression);
    case "facade":
      return inferFacade(solver, within, expression);
    case "builtin":
      return inferBuiltin(solver, within, expression);
    case "contents":
      return inferContents(solver, within, expression);
    case "array":
      return inferArray(solver, within, expression);
    case "record":
      return inferRecord(solver, within, expression);
    case "collection": {
      const maps = new Maps(expression.isSet ? "Set" : "Map");
      maps.keys.element.node = maps.values.element.node = expression.node;
      return graph.constant(maps);
    }
    case "sequence":
      solver.visit(within, expression.statements);
      return operand(0, isUsed);
    case "conditional": {
      const [result, , ...arms] = [fresh(), operand(0), operand(1, isUsed), operand(2, isUsed)];
      if (isUsed) for (const arm of arms) graph.flow(arm, result);
      return result;
    }
    case "fallback": {
      const { operator } = expression;
      const [result, left, right] = [fresh(), operand(0), operand(1, isUsed)];
      if (!isUsed) return result;
      graph.flow(
        left,
        result,
        operator === "&&" ? mayBeFalsy : operator === "default" ? isDefined : isPresent,
      );
      graph.flow(right, result);
      return result;
    }
    case "present": {
      const result = fresh();
      graph.flow(operand(0), result, isPresent);
      return result;
    }
    case "ask":
    case "hasKey":
    case "delete":
      return inferQuestion(
        solver,
        expression,
        expression.operands.map((_, at) => operand(at)),
      );
    case "toEnum":
      operand(0);
      return graph.constant(atomOfLibrary(solver, expression.type));
    case "text":
      expression.operands.forEach((_, at) => operand(at));
      return graph.constant(ANY_TEXT);
    case "never":
    case "refused":
    case "spread":
    case "literal":
      return fresh();
  }
}

function functionValue(
  solver: Solver,
  within: Instance,
  expression: Expr,
  instance: Instance,
): Cell {
  within.callees.set(expression, instance);
  return solver.graph.constant(solver.groupOf(instance));
}

function inferGlobal(solver: Solver, within: Instance, name: Global): Cell {
  const declared = solver.declarations.find(name.key);
  if (!declared) return new Cell(name.node);
  if (declared.kind === "class")
    return functionValue(solver, within, name, factoryOf(solver, declared.class));
  if (declared.kind === "function")
    return functionValue(solver, within, name, namedFunction(solver, within, name)!);
  const { variable } = declared;
  if (!variable.group) return solver.variable(within, variable);
  const constant = solver.folding.ofVariable(variable);
  if (!constant)
    solver.report(
      problems.unsupportedSyntax("A computed enum member", "Give it a constant."),
      variable.node,
    );
  if (constant?.isFraction) return solver.fraction(variable.node);
  if (typeof constant?.value === "string")
    return solver.graph.constant(solver.atomOf(constant.value));
  return solver.graph.constant(
    solver.graph.intern(variable.group, { kind: "enum", key: variable.group }),
  );
}

function inferOperation(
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
function compare(solver: Solver, meetings: Map<Expr, Cell>, expression: Expr, sides: Cell[]): void {
  const cell = new Cell(expression.node);
  for (const side of sides) solver.graph.flow(side, cell);
  meetings.set(expression, cell);
  solver.afterwards.push(() => {
    if (sides.every((side) => side.find("functions"))) cell.atoms.forEach(markCompared);
  });
}

function inferAssignment(solver: Solver, within: Instance, store: Assignment): Cell {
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

function inferQuestion(
  solver: Solver,
  use: ExprOf<"ask" | "hasKey" | "delete">,
  values: Cell[],
): Cell {
  const { graph } = solver;
  const object = values[use.kind === "hasKey" ? 1 : 0];
  const key = use.kind === "delete" ? solver.folding.of(use.operands[1]) : undefined;
  graph.watch(object, (atom) => {
    if (atom.kind !== "shape") return;
    if (use.kind === "delete") {
      const meaning = key && meaningOf(atom, String(key.value));
      if (meaning?.kind !== "field" || !meaning.field.declared?.isOptional)
        return needDictionary(solver, atom, use);
      meaning.field.isOptional = meaning.field.cell.isAssigned = true;
      graph.add(meaning.field.cell, UNDEFINED);
      atom.orders.set("varies", []);
    }
  });
  return solver.boolean;
}
