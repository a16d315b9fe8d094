import type { ts } from "ts-morph";
import type { Trivia } from "./trivia.ts";

// Both IRs have the same statements, over their own expressions `E` and variables `V`.

/** What `break` and `continue` name. */
export interface Label {
  readonly name: string;
}

export interface LoopOf<E, V> {
  readonly kind: "loop";
  readonly label: Label;
  readonly init: readonly StmtOf<E, V>[];
  /** Runs before each test. */
  readonly prelude: readonly StmtOf<E, V>[];
  readonly test?: E;
  readonly testsLast: boolean;
  readonly update: readonly StmtOf<E, V>[];
  readonly body: readonly StmtOf<E, V>[];
  /** The loop statement, or the call of an array method, that it stands for. */
  readonly node?: ts.Node;
  /**
   * Its test is `index < array.length`, and it must also stop at the length that the array had at
   * the start, as `forEach` does.
   */
  readonly fixesLength?: boolean;
}

export interface ClauseOf<E, V> {
  /** Absent for `default`. */
  readonly test?: E;
  readonly body: readonly StmtOf<E, V>[];
}

export interface DeclarationOf<E, V> {
  readonly kind: "declare";
  readonly variable: V;
  readonly value?: E;
}

export type StmtOf<E, V> =
  | Trivia
  | DeclarationOf<E, V>
  | LoopOf<E, V>
  | { readonly kind: "evaluate"; readonly value: E }
  | {
      readonly kind: "if";
      readonly test: E;
      readonly then: readonly StmtOf<E, V>[];
      readonly otherwise: readonly StmtOf<E, V>[];
    }
  | {
      readonly kind: "switch";
      readonly label: Label;
      readonly value: E;
      readonly clauses: readonly ClauseOf<E, V>[];
    }
  | { readonly kind: "block"; readonly label?: Label; readonly body: readonly StmtOf<E, V>[] }
  | { readonly kind: "break" | "continue"; readonly label: Label }
  | { readonly kind: "return"; readonly value?: E };

/** What every expression of either IR has. */
export interface Tree<E, V> {
  readonly kind: string;
  readonly operands: readonly E[];
  /** A `sequence` has them, and they run before the operands. */
  readonly statements?: readonly StmtOf<E, V>[];
}

const NONE: readonly never[] = [];

/** A statement's own expressions. */
export function expressionsOf<E, V>(statement: StmtOf<E, V>): readonly E[] {
  switch (statement.kind) {
    case "declare":
    case "evaluate":
    case "return":
      return statement.value ? [statement.value] : NONE;
    case "if":
    case "loop":
      return statement.test ? [statement.test] : NONE;
    case "switch":
      return [statement.value, ...statement.clauses.flatMap(({ test }) => (test ? [test] : []))];
    case "blank":
    case "comment":
    case "block":
    case "break":
    case "continue":
      return NONE;
  }
}

/** The lists of statements directly inside a statement. */
export function bodiesOf<E, V>(statement: StmtOf<E, V>): readonly (readonly StmtOf<E, V>[])[] {
  switch (statement.kind) {
    case "if":
      return [statement.then, statement.otherwise];
    case "loop":
      return [statement.init, statement.prelude, statement.body, statement.update];
    case "switch":
      return statement.clauses.map(({ body }) => body);
    case "block":
      return [statement.body];
    case "blank":
    case "comment":
    case "declare":
    case "evaluate":
    case "return":
    case "break":
    case "continue":
      return NONE;
  }
}

export interface Visitor<E, V> {
  statement?(statement: StmtOf<E, V>): void;
  expression?(expression: E): void;
}

/** Visits each statement and expression before its parts. It does not enter inner functions. */
export function walk<E extends Tree<E, V>, V>(
  statements: readonly StmtOf<E, V>[],
  visitor: Visitor<NoInfer<E>, NoInfer<V>>,
): void {
  for (const statement of statements) {
    visitor.statement?.(statement);
    for (const expression of expressionsOf(statement)) walkExpression(expression, visitor);
    for (const body of bodiesOf(statement)) walk(body, visitor);
  }
}

export function walkExpression<E extends Tree<E, V>, V>(
  expression: E,
  visitor: Visitor<NoInfer<E>, V>,
): void {
  visitor.expression?.(expression);
  if (expression.kind === "sequence") walk(expression.statements!, visitor);
  for (const operand of expression.operands) walkExpression(operand, visitor);
}

export function isTrivia(statement: { kind: string }): statement is Trivia {
  return statement.kind === "comment" || statement.kind === "blank";
}

/** A statement like this one, with its expressions and inner statements replaced. */
export function rebuilt<E, V>(
  statement: StmtOf<E, V>,
  expression: (old: E) => E,
  body: (old: readonly StmtOf<E, V>[]) => StmtOf<E, V>[],
): StmtOf<E, V> {
  switch (statement.kind) {
    case "declare":
    case "return":
      return { ...statement, value: statement.value && expression(statement.value) };
    case "evaluate":
      return { ...statement, value: expression(statement.value) };
    case "if": {
      const { test, then, otherwise } = statement;
      return { kind: "if", test: expression(test), then: body(then), otherwise: body(otherwise) };
    }
    case "loop":
      return {
        ...statement,
        init: body(statement.init),
        prelude: body(statement.prelude),
        test: statement.test && expression(statement.test),
        body: body(statement.body),
        update: body(statement.update),
      };
    case "switch":
      return {
        ...statement,
        value: expression(statement.value),
        clauses: statement.clauses.map((each) => ({
          test: each.test && expression(each.test),
          body: body(each.body),
        })),
      };
    case "block":
      return { ...statement, body: body(statement.body) };
    case "blank":
    case "comment":
    case "break":
    case "continue":
      return statement;
  }
}

export const evaluate = <E>(value: E): { kind: "evaluate"; value: E } => ({
  kind: "evaluate",
  value,
});

export const declare = <E, V>(variable: V, value?: E): DeclarationOf<E, V> => ({
  kind: "declare",
  variable,
  value,
});

export function when<E, V>(
  test: E,
  then: readonly StmtOf<E, V>[],
  otherwise: readonly StmtOf<E, V>[] = [],
): StmtOf<E, V> {
  return { kind: "if", test, then, otherwise };
}

export function loopOf<E, V>(parts: Partial<LoopOf<E, V>>): LoopOf<E, V> {
  const empty = { init: [], prelude: [], update: [], body: [], testsLast: false };
  return { kind: "loop", label: { name: "loop" }, test: undefined, ...empty, ...parts };
}
