import { ts } from "ts-morph";
import type { Problem } from "../diagnostics/catalog.ts";
import type { Diagnostics } from "../diagnostics/diagnostic.ts";
import type { Expr, Hint, RecordType, Stmt, Variable } from "../hir/nodes.ts";
import type { Label } from "../ir/statements.ts";
import type { Sources } from "../source/check.ts";
import { Questions } from "./questions.ts";

/** Abandons the construct being lowered; `attempt` reports it and goes on with the next. */
class Refused {
  constructor(
    readonly problem: Problem,
    readonly node: ts.Node,
  ) {}
}

export function refuse(problem: Problem, node: ts.Node): never {
  throw new Refused(problem, node);
}

export interface Jumpable {
  label: Label;
  kind: "loop" | "switch" | "block";
  names: string[];
}

/** The function or inlined callback whose body is being lowered. */
export interface Scope {
  /** `this`, if there is one. */
  self?: Variable;
  jumpables: Jumpable[];
  /** What `return` becomes. */
  exit(value: ts.Expression | undefined): Stmt[];
}

/** The constructs recurse through these, so that their files need not import each other. */
export interface Visitors {
  expression(cx: Context, node: ts.Expression): Expr;
  condition(cx: Context, node: ts.Expression): Expr;
  effect(cx: Context, node: ts.Expression): Stmt[];
  statement(cx: Context, node: ts.Statement): Stmt[];
}

/** The state of lowering one file. */
export class Context extends Questions {
  readonly variables = new Map<ts.Node, Variable>();
  readonly hints = new Map<ts.Type, Hint>();
  readonly recordTypes = new Map<ts.Type, RecordType>();
  /** Parts of an optional chain that have been evaluated already, and the links that are passed. */
  readonly standIns = new Map<ts.Node, Expr>();
  readonly passedLinks = new Set<ts.Node>();
  /** The refused constructs whose parts have been searched for more errors. */
  readonly searched = new Set<ts.Node>();
  scope!: Scope;
  /** Whether this file has drawn a diagnostic, or depends on something that has. */
  isFlawed = false;

  constructor(
    sources: Sources,
    file: ts.SourceFile,
    private readonly found: Diagnostics,
    private readonly visitors: Visitors,
  ) {
    super(sources, file);
  }

  get hasErrors(): boolean {
    return this.found.hasErrors;
  }

  expression(node: ts.Expression): Expr {
    return this.standIns.get(node) ?? this.visitors.expression(this, node);
  }

  /** An expression whose truth alone matters, so that `&&` and `||` may mix kinds. */
  condition(node: ts.Expression): Expr {
    return this.visitors.condition(this, node);
  }

  /** An expression whose value is not used. */
  effect(node: ts.Expression): Stmt[] {
    return this.visitors.effect(this, node);
  }

  statement(node: ts.Statement): Stmt[] {
    return this.visitors.statement(this, node);
  }

  attempt<T>(work: () => T, fallback: () => T): T {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.report(error.problem, error.node);
      return fallback();
    }
  }

  /** Like `attempt`, for a whole statement or declaration, in which TypeScript may have found errors. */
  attemptChecked<T>(node: ts.Node, work: () => T, fallback: () => T): T {
    if (!this.sources.hasTypeError(node)) return this.attempt(work, fallback);
    this.isFlawed = true;
    try {
      return this.attempt(work, fallback);
    } catch {
      // Lowering relies on what the type checker guarantees, and that error is already reported.
      return fallback();
    }
  }

  report(problem: Problem, node: ts.Node): void {
    this.isFlawed = true;
    const isEcho = problem.followsTypeErrors && this.sources.hasTypeError(phraseAround(node));
    if (!isEcho) this.found.report(problem, node);
  }

  inside<T>(scope: Omit<Scope, "jumpables">, work: () => T): T {
    const outer = this.scope;
    this.scope = { jumpables: [], ...scope };
    try {
      return work();
    } finally {
      this.scope = outer;
    }
  }
}

/** The declaration, simple statement or condition that a node is part of. */
function phraseAround(node: ts.Node): ts.Node {
  const isWhole = (each: ts.Node): boolean =>
    ts.isVariableDeclaration(each) || ts.isStatement(each) || ts.isClassElement(each);
  const holdsOthers = (each: ts.Node): boolean =>
    ts.isIfStatement(each) || ts.isIterationStatement(each, false) || ts.isFunctionLike(each);
  return ts.findAncestor(node, (each) => isWhole(each) || holdsOthers(each.parent ?? each)) ?? node;
}
