import type { Declared } from "../../hir/declarations.ts";
import type { Expr, Fn, Hint, Key, Loop, NewArray, Stmt, Variable } from "../../hir/nodes.ts";
import type { Label } from "../../ir/statements.ts";
import { sortInPlace } from "../../../common/sort.ts";
import { as, conforming, giveUp, isCompound, isTruthy, itemsIn } from "./values.ts";
import type { ArrayValue, Scope, Value } from "./values.ts";

/** docs/subset.md states these. A step is an expression or a copied element; making something takes 20. */
export const MOST_STEPS = 10_000_000;
export const MOST_ELEMENTS = 262_144;
const DEEPEST_CALL = 100;

/** What an evaluation needs of the rest of the program. */
export interface Surroundings {
  find(key: Key): Declared;
  /** The value of another top-level constant. */
  valueOf(variable: Variable): Value;
  /** `wraps`: the result is about to be cut to 32 bits or divided, so it need not fit them. */
  evaluate(machine: Machine, expression: Expr, wraps: boolean): Value;
}

type Jump =
  | { readonly kind: "break" | "continue"; readonly label: Label }
  | { readonly kind: "return"; readonly result: Value };

/** Runs the initialiser of one constant. It holds the state, and runs statements and calls. */
export class Machine {
  steps = 0;
  scope: Scope;
  private depth = 0;

  constructor(
    readonly owner: Variable,
    readonly surroundings: Surroundings,
  ) {
    this.scope = { owner, values: new Map() };
  }

  spend(steps: number): void {
    if ((this.steps += steps) > MOST_STEPS) giveUp();
  }

  value(expression: Expr, wraps = false): Value {
    this.spend(1);
    return this.surroundings.evaluate(this, expression, wraps);
  }

  /** Something that is about to be changed. */
  own<T extends { readonly owner: Variable }>(thing: T): T {
    return thing.owner === this.owner ? thing : giveUp();
  }

  newArray(values: Value[], like: Pick<NewArray, "storage" | "elementHint"> = {}): ArrayValue {
    if (values.length > MOST_ELEMENTS) giveUp();
    this.spend(20 + values.length);
    const { storage, elementHint } = like;
    if (elementHint && !elementHint.isPlain)
      for (const each of values) conforming(each, elementHint);
    const items = itemsIn(storage, values);
    return { kind: "array", owner: this.owner, items, storage, elementHint };
  }

  /** The variables of the scope that declares one. Another constant's may change at any time. */
  valuesWith(variable: Variable): Scope["values"] {
    for (let scope: Scope | undefined = this.scope; scope; scope = scope.outer)
      if (scope.values.has(variable)) return this.own(scope).values;
    return giveUp();
  }

  declare(variable: Variable, value: Value): void {
    this.scope.values.set(variable, this.annotated(value, variable.hint));
  }

  /** An array that has no element type of its own takes the first that it is annotated with. */
  annotated(value: Value, hint: Hint | undefined): Value {
    const isArray = hint?.element && isCompound(value) && value.kind === "array";
    if (isArray && value.owner === this.owner && !value.elementHint && !value.storage) {
      value.elementHint = hint.element;
      for (const item of value.items) this.annotated(item, hint.element);
    }
    return conforming(value, hint);
  }

  within<T>(outer: Scope | undefined, work: () => T): T {
    const before = this.scope;
    this.scope = { owner: this.owner, values: new Map(), outer };
    const result = work();
    this.scope = before;
    return result;
  }

  call(fn: Fn, outer: Scope | undefined, values: Value[], self?: Value): Value {
    if (++this.depth > DEEPEST_CALL) giveUp();
    const jump = this.within(outer, () => {
      if (fn.self) this.declare(fn.self, self);
      fn.parameters.forEach(({ variable }, at) => this.declare(variable, values[at]));
      return this.run(fn.body);
    });
    this.depth--;
    if (jump?.kind === "return") return this.annotated(jump.result, fn.resultHint);
    return fn.mustReturn ? giveUp() : undefined;
  }

  /** Runs statements in the current scope. */
  run(statements: readonly Stmt[]): Jump | undefined {
    for (const statement of statements) {
      const jump = this.runOne(statement);
      if (jump) return jump;
    }
    return undefined;
  }

  private block(statements: readonly Stmt[]): Jump | undefined {
    return statements.length > 0 ? this.within(this.scope, () => this.run(statements)) : undefined;
  }

  private runOne(statement: Stmt): Jump | undefined {
    switch (statement.kind) {
      case "blank":
      case "comment":
        return undefined;
      case "declare":
        return void this.declare(
          statement.variable,
          statement.value && this.value(statement.value),
        );
      case "evaluate":
        return void this.value(statement.value);
      case "return":
        return { kind: "return", result: statement.value && this.value(statement.value) };
      case "break":
      case "continue":
        return statement;
      case "if":
        return this.block(
          isTruthy(this.value(statement.test)) ? statement.then : statement.otherwise,
        );
      case "block":
        return leaving(statement.label, this.block(statement.body));
      case "loop":
        return leaving(
          statement.label,
          this.within(this.scope, () => this.loop(statement)),
        );
      case "switch": {
        const { clauses, label } = statement;
        const subject = this.value(statement.value);
        const match = clauses.findIndex(({ test }) => test && isSame(subject, this.value(test)));
        const first = match < 0 ? clauses.findIndex(({ test }) => !test) : match;
        const rest = first < 0 ? [] : clauses.slice(first).flatMap(({ body }) => body);
        return leaving(label, this.block(rest));
      }
    }
  }

  private loop(loop: Loop): Jump | undefined {
    const { test, label } = loop;
    if (test?.kind === "builtin" && test.name === "nextPair")
      return void this.sort(test, loop.body);
    this.run(loop.init);
    const length = loop.fixesLength ? this.value(test!.operands[1]) : undefined;
    for (let isFirst = true; ; isFirst = false) {
      this.spend(1);
      if (loop.fixesLength && this.value(test!.operands[1]) !== length) giveUp();
      if (test && !(isFirst && loop.testsLast) && !isTruthy(this.value(test))) return undefined;
      // Each turn has its own copy of the loop's variables, for the closures that it makes.
      if (isFirst) this.renewScope();
      const jump = this.block(loop.body);
      if (jump && (jump.kind !== "continue" || jump.label !== label)) return jump;
      this.renewScope();
      this.run(loop.update);
    }
  }

  private renewScope(): void {
    this.scope = { ...this.scope, values: new Map(this.scope.values) };
  }

  private sort({ operands }: Expr, comparison: readonly Stmt[]): void {
    const sorter = as("cursor", this.value(operands[0]));
    const { items } = this.own(as("array", this.value(operands[1])));
    const isOrderless = (each: Value): boolean =>
      each === undefined || Number.isNaN(each) || Object.is(each, -0);
    if (items.some(isOrderless)) giveUp();
    this.spend(items.length ** 2 / 64);
    sortInPlace(items, (left, right) => {
      sorter.pair = [left, right];
      this.block(comparison);
      return sorter.answer!;
    });
  }
}

function leaving(label: Label | undefined, jump: Jump | undefined): Jump | undefined {
  return jump?.kind === "break" && jump.label === label ? undefined : jump;
}

/** `===`. The value of one of the library's constants is known only to C++. */
export function isSame(a: Value, b: Value): boolean {
  isTruthy(a);
  isTruthy(b);
  return a === b;
}
