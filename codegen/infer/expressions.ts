import * as problems from "../diagnostics/catalog.ts";
import type { Expr, ExprOf, Global, Stmt } from "../hir/nodes.ts";
import { bodiesOf, expressionsOf } from "../ir/statements.ts";
import { inferArray } from "./arrays.ts";
import { factoryOf, inferCall, inferMethodCall, inferNew, namedFunction } from "./calls.ts";
import { ANY_TEXT, Cell, Maps, NULL, UNDEFINED, type Filter, type Instance } from "./cells.ts";
import { atomOfLibrary, inferBuiltin, inferContents, inferFacade } from "./library.ts";
import { isText, needDictionary, readIndex, readMember } from "./members.ts";
import { inferMerge } from "./merges.ts";
import { compare, inferAssignment, inferOperation, isNumeric, RESULTS } from "./operations.ts";
import { inferRecord } from "./records.ts";
import { meaningOf } from "./shapes.ts";
import type { Solver } from "./solver.ts";

const isPresent: Filter = (atom) => atom !== NULL && atom !== UNDEFINED;
const isDefined: Filter = (atom) => atom !== UNDEFINED;
const mayBeFalsy: Filter = (atom) =>
  !isPresent(atom) || isNumeric(atom) || isText(atom) || atom.kind === "bool";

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
  const { operands, node } = expression;
  const constant =
    expression.kind !== "local" && expression.kind !== "global" && solver.folding.of(expression);
  if (constant) {
    // Integer arithmetic and comparisons keep their form in the sketch, so they are inferred too.
    const values = cellsOf(solver, within, expression);
    if (expression.kind === "operation" && RESULTS[expression.operator] === "equality")
      compare(solver, within.meetings, expression, values);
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
      const result = new Cell(node);
      graph.watch(solver.cellOf(within, operands[0]), readMember(solver, expression, result));
      return result;
    }
    case "index": {
      const result = new Cell(node);
      graph.watch(
        solver.cellOf(within, operands[0]),
        readIndex(solver, expression, solver.cellOf(within, operands[1]), result),
      );
      return result;
    }
    case "operation":
      return inferOperation(solver, within, expression, cellsOf(solver, within, expression));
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
      return solver.cellOf(within, operands[0], isUsed);
    case "conditional": {
      solver.cellOf(within, operands[0]);
      const arms = operands.slice(1).map((each) => solver.cellOf(within, each, isUsed));
      const result = new Cell(node);
      if (isUsed) for (const arm of arms) graph.flow(arm, result);
      return result;
    }
    case "fallback": {
      const { operator } = expression;
      const [result, left, right] = [
        new Cell(node),
        solver.cellOf(within, operands[0]),
        solver.cellOf(within, operands[1], isUsed),
      ];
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
      const result = new Cell(node);
      graph.flow(solver.cellOf(within, operands[0]), result, isPresent);
      return result;
    }
    case "ask":
    case "hasKey":
    case "delete":
      return inferQuestion(solver, expression, cellsOf(solver, within, expression));
    case "merge":
      return inferMerge(solver, expression, cellsOf(solver, within, expression));
    case "isInstance":
      cellsOf(solver, within, expression);
      return solver.boolean;
    case "toEnum":
      solver.cellOf(within, operands[0]);
      return graph.constant(atomOfLibrary(solver, expression.type));
    case "text":
      cellsOf(solver, within, expression);
      return graph.constant(ANY_TEXT);
    case "never":
    case "refused":
    case "spread":
    case "literal":
      return new Cell(node);
  }
}

function cellsOf(solver: Solver, within: Instance, { operands }: Expr): Cell[] {
  return operands.map((each) => solver.cellOf(within, each));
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
