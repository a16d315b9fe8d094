import type { Declaration, Expr, Fn, Item, Module, Place, Program, Stmt } from "./nodes.ts";
import { root, type Slot } from "./types.ts";

/** A statement's own expressions. */
export function expressionsOf(statement: Stmt): Expr[] {
  switch (statement.kind) {
    case "declare":
    case "evaluate":
    case "return":
      return statement.value ? [statement.value] : [];
    case "if":
    case "loop":
      return statement.test ? [statement.test] : [];
    case "switch":
      return [statement.value, ...statement.clauses.flatMap(({ test }) => test ?? [])];
    default:
      return [];
  }
}

/** The lists of statements directly inside a statement. */
export function bodiesOf(statement: Stmt): Stmt[][] {
  switch (statement.kind) {
    case "if":
      return [statement.then, statement.otherwise];
    case "loop":
      return [statement.init, statement.prelude, statement.body, statement.update];
    case "switch":
      return statement.clauses.map(({ body }) => body);
    case "block":
      return [statement.body];
    default:
      return [];
  }
}

/** A module's top-level variables and enum members, with the values that C++ gives them at once. */
export function declarationsOf({ items }: Module): Declaration[] {
  return items
    .flatMap((item): (Item | Stmt)[] => (item.kind === "enum" ? item.members : [item]))
    .filter((each): each is Declaration => each.kind === "declare");
}

/** Every list of statements in a program, with the function that it belongs to. */
export function codeOf({ modules, functions }: Program): { fn: Fn; body: Stmt[] }[] {
  return [
    ...modules.map((module) => ({ fn: module.start, body: declarationsOf(module) })),
    ...functions.map((fn) => ({ fn, body: fn.body })),
  ];
}

export interface Visitor {
  statement?(statement: Stmt): void;
  expression?(expression: Expr): void;
}

export function walk(statements: Stmt[], visitor: Visitor): void {
  for (const statement of statements) {
    visitor.statement?.(statement);
    for (const expression of expressionsOf(statement)) walkExpression(expression, visitor);
    for (const body of bodiesOf(statement)) walk(body, visitor);
  }
}

export function walkExpression(expression: Expr, visitor: Visitor): void {
  visitor.expression?.(expression);
  if (expression.kind === "sequence") walk(expression.statements, visitor);
  for (const operand of expression.operands) walkExpression(operand, visitor);
}

export function isPlace(expression: Expr): expression is Place {
  const { kind } = expression;
  return kind === "variable" || kind === "field" || kind === "element";
}

export function slotOf(place: Place): Slot {
  return root(place.kind === "variable" ? place.variable.slot : place.slot);
}

/** The slot that an expression's value is fetched from, if it is not computed. */
export function sourceSlot(expression: Expr): Slot | undefined {
  if (isPlace(expression)) return slotOf(expression);
  switch (expression.kind) {
    case "current":
      return slotOf(expression.place);
    case "call":
      return root(expression.fn.signature.result);
    case "callValue":
      return root(expression.signature.result);
    case "facade":
      return expression.result;
    default:
      return undefined;
  }
}

/** The expressions whose value this one passes on unchanged; itself, if it passes on none. */
export function alternativesOf(expression: Expr): Expr[] {
  const { operands } = expression;
  switch (expression.kind) {
    case "conditional":
      return operands.slice(1).flatMap(alternativesOf);
    case "fallback":
    case "sequence":
      return operands.flatMap(alternativesOf);
    case "assign":
      return alternativesOf(operands[expression.step === "postfix" ? 0 : 1]);
    default:
      return [expression];
  }
}

export function isTrivia({ kind }: Stmt): boolean {
  return kind === "comment" || kind === "blank";
}

/** Repeats a round until it changes nothing. */
export function untilStable(round: () => boolean): void {
  while (round());
}

/** Applies a step to every item until it changes nothing. Rounds alternate, as facts flow both ways. */
export function settle<T>(items: readonly T[], step: (item: T) => boolean): void {
  const pending = [...items];
  while (pending.filter((item) => step(item)).length > 0) pending.reverse();
}

/** Whether a store to this place wraps, rather than faults. */
export function isTypedElement(place: Expr): boolean {
  const array = place.kind === "element" ? place.operands[0].type : undefined;
  return array?.kind === "array" && array.typed !== undefined;
}
