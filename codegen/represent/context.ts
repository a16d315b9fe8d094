import type { ts } from "ts-morph";
import type { Assumption } from "../../common/game.ts";
import * as problems from "../diagnostics/catalog.ts";
import type { Diagnostics } from "../diagnostics/diagnostic.ts";
import type * as hir from "../hir/nodes.ts";
import type { Cell, Instance } from "../infer/cells.ts";
import type { Inference } from "../infer/program.ts";
import type { Solver } from "../infer/solver.ts";
import { read, temporary, UNREACHED } from "../ir/build.ts";
import { constantValue } from "../ir/constants.ts";
import type { Dispatch, Expr, Fn, Stmt, Variable } from "../ir/nodes.ts";
import { declare } from "../ir/statements.ts";
import type { Field, Struct, Type } from "../ir/types.ts";
import { nodeOf } from "../ir/walk.ts";
import type { Types } from "./types.ts";

/** The constructs recurse through these, so that their files need not import each other. */
export interface Visitors {
  value(cx: Context, expression: hir.Expr): Expr;
  effect(cx: Context, expression: hir.Expr): Stmt[];
  statements(cx: Context, statements: readonly hir.Stmt[]): Stmt[];
}

/** The typed program, while it is being built. */
export class Output {
  readonly solver: Solver;
  readonly functions = new Map<Instance, Fn>();
  readonly bodies = new Map<Fn, readonly Stmt[]>();
  /** The functions whose bodies are still to be written. */
  readonly pending: (() => void)[] = [];
  readonly globals = new Map<hir.Variable, Variable>();
  /** For each instance, what its variables became. An expression stands in for one that needs none. */
  readonly locals = new Map<Instance | undefined, Map<hir.Variable, Variable | Expr>>();
  readonly captured = new Map<Struct, Map<hir.Variable, Field>>();
  readonly boxes = new Map<Cell, Struct>();
  readonly dispatches = new Map<object | string, Dispatch>();
  /** What stands for each function, where functions are closures or differ in their results. */
  readonly adapters = new Map<Instance, Fn>();
  readonly singletons = new Map<Instance, Variable>();
  /** The top-level variables whose declarations have been passed, in order of evaluation. */
  readonly declared = new Set<hir.Variable>();
  readonly internedTexts = new Set<string>();
  /** Whether some code takes a character out of a string. */
  takesCharacters = false;

  constructor(
    readonly inference: Inference,
    readonly types: Types,
    readonly found: Diagnostics,
    readonly visitors: Visitors,
  ) {
    this.solver = inference.solver;
  }
}

/** One function being written. One that the compiler makes up borrows the instance that needs it. */
export class Context {
  readonly types: Types;
  readonly solver: Solver;

  constructor(
    readonly out: Output,
    readonly fn: Fn,
    readonly instance: Instance,
  ) {
    this.types = out.types;
    this.solver = out.solver;
  }

  value(expression: hir.Expr): Expr {
    return this.out.visitors.value(this, expression);
  }

  effect(expression: hir.Expr): Stmt[] {
    return this.out.visitors.effect(this, expression);
  }

  statements(statements: readonly hir.Stmt[]): Stmt[] {
    return this.out.visitors.statements(this, statements);
  }

  cellOf(expression: hir.Expr): Cell {
    return this.instance.cells.get(expression)!;
  }

  typeOf(expression: hir.Expr): Type {
    return this.types.typeOf(this.cellOf(expression));
  }

  report(problem: problems.Problem, node: ts.Node | undefined): Expr {
    // After these errors, values reach places that their kind does not suit.
    const causes = [problems.inferredAny(), problems.restMismatch()];
    const isEcho = problem.followsTypeErrors && causes.some((each) => this.out.found.has(each));
    if (!isEcho) this.out.found.report(problem, node ?? this.fn.node);
    return UNREACHED;
  }

  /** Evaluates a value now, for use later. */
  keep(value: Expr, name: string, out: Stmt[]): Expr {
    if (isFixed(value)) return value;
    const variable = temporary(name, value, this.fn);
    out.push(declare(variable, value));
    return read(variable);
  }

  /** The same, for a value that is used again before anything else runs. */
  briefly(value: Expr, name: string, out: Stmt[]): Expr {
    const isCheap = (each: Expr): boolean =>
      each.kind === "variable" || (each.kind === "field" && isCheap(each.operands[0]));
    return isCheap(value) ? value : this.keep(value, name, out);
  }

  /** The value, once the emulator has been told to check it. It must have a place in the source. */
  require(value: Expr, helper: Assumption, ...constants: (string | number | undefined)[]): Expr {
    if (!nodeOf(value)) this.report(problems.uncheckable(), undefined);
    return checked(value, helper, ...constants);
  }
}

/** It has the same value whenever it is evaluated. */
export function isFixed(value: Expr): boolean {
  if (value.kind === "variable") return value.variable.isConst;
  const isConstant =
    value.kind === "facade" && (value.binding.isConstant || value.type.kind === "console");
  return (
    isConstant ||
    value.kind === "literal" ||
    value.kind === "function" ||
    constantValue(value) !== undefined
  );
}

/** The value with a check, if it has a place in the source. */
export function checked(
  value: Expr,
  helper: Assumption,
  ...constants: (string | number | undefined)[]
): Expr {
  return checkedAt(value, nodeOf(value), helper, ...constants);
}

export function checkedAt<E extends Expr>(
  value: E,
  node: ts.Node | undefined,
  helper: Assumption,
  ...constants: (string | number | undefined)[]
): E {
  return node
    ? { ...value, checks: [...(value.checks ?? []), { helper, node, constants }] }
    : value;
}
