import { ts } from "ts-morph";
import { mixedTypes, type Problem } from "../diagnostics/catalog.ts";
import type { Diagnostics } from "../diagnostics/diagnostic.ts";
import type { Expr, Fn, Label, Variable } from "../ir/nodes.ts";
import { describe, type Slot, type Struct, type Type } from "../ir/types.ts";
import { unify } from "../ir/unify.ts";
import type { Sources } from "../source/check.ts";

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

/** What lowering one program knows so far. Declarations are lowered when first mentioned. */
export class Context {
  readonly checker: ts.TypeChecker;
  readonly variables = new Map<ts.Node, Variable>();
  /** A class stands for its constructor. */
  readonly functions = new Map<ts.Node, Fn>();
  readonly structs = new Map<ts.Type | ts.Node, Struct>();
  readonly facadeSlots = new Map<ts.Node, Slot>();
  /** The top-level variables whose declarations have been passed, in order of evaluation. */
  readonly declared = new Set<Variable>();
  /** Every array literal. */
  readonly tables: Expr[] = [];
  readonly allFunctions: Fn[] = [];
  /** The functions that are written inside other code. */
  readonly innerFunctions = new Set<ts.Declaration>();
  /** The fields and elements that an array's length was read from. */
  readonly lengthSources: { slot: Slot; node: ts.Node }[] = [];
  /** The values of type `never` that stand where another kind is stored. */
  readonly unreachable: ts.Node[] = [];
  /** Work that needs every function's body, such as filling in default arguments. */
  readonly afterwards: (() => void)[] = [];

  /** The function whose body is being lowered. */
  fn!: Fn;
  jumpables: Jumpable[] = [];
  /** Counts refusals and uses of refused things, to keep one mistake from being reported twice. */
  private setbacks = 0;

  constructor(
    readonly sources: Sources,
    readonly found: Diagnostics,
  ) {
    this.checker = sources.checker;
  }

  attempt<T>(work: () => T, fallback: () => T): T {
    const before = this.setbacks;
    try {
      return work();
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      const isEcho = this.setbacks !== before && this.found.hasErrors;
      if (!isEcho) this.report(error.problem, error.node);
      this.setbacks++;
      return fallback();
    }
  }

  /** Like `attempt`, for a whole statement or declaration, in which TypeScript may have found errors. */
  attemptChecked<T>(node: ts.Node, work: () => T, fallback: () => T): T {
    if (!this.sources.hasTypeError(node)) return this.attempt(work, fallback);
    try {
      return this.attempt(work, fallback);
    } catch {
      // Lowering relies on what the type checker guarantees, and that error is already reported.
      return fallback();
    }
  }

  private report(problem: Problem, node: ts.Node): void {
    const isEcho = problem.followsTypeErrors && this.sources.hasTypeError(phraseAround(node));
    if (!isEcho) this.found.report(problem, node);
  }

  noteUse<T extends Expr>(expression: T): T {
    if (expression.type.kind === "refused") this.setbacks++;
    return expression;
  }

  unify(a: Type, b: Type, node: ts.Node): void {
    const names = [describe(a), describe(b)];
    if (!unify(a, b)) this.report(mixedTypes(names[0], names[1]), node);
  }

  inside<T>(fn: Fn, work: () => T): T {
    const [outerFn, outerJumpables] = [this.fn, this.jumpables];
    [this.fn, this.jumpables] = [fn, []];
    try {
      return work();
    } finally {
      [this.fn, this.jumpables] = [outerFn, outerJumpables];
    }
  }

  symbolOf(node: ts.Node): ts.Symbol | undefined {
    return resolveSymbol(this.checker, node);
  }

  declarationOf(node: ts.Node): ts.Declaration | undefined {
    return mainDeclaration(this.symbolOf(node));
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

const resolved = new WeakMap<ts.TypeChecker, Map<ts.Node, ts.Symbol | undefined>>();

/** What a name means, through any imports. Most names are asked about several times. */
export function resolveSymbol(checker: ts.TypeChecker, node: ts.Node): ts.Symbol | undefined {
  const known = resolved.get(checker) ?? new Map<ts.Node, ts.Symbol | undefined>();
  if (known.size === 0) resolved.set(checker, known);
  if (!known.has(node)) known.set(node, lookUp(checker, node));
  return known.get(node);
}

function lookUp(checker: ts.TypeChecker, node: ts.Node): ts.Symbol | undefined {
  const { parent } = node;
  const symbol = ts.isShorthandPropertyAssignment(parent)
    ? checker.getShorthandAssignmentValueSymbol(parent)
    : checker.getSymbolAtLocation(node);
  return symbol && symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
}

/** A symbol's declaration; for an overloaded function, the one with the body. */
export function mainDeclaration(symbol: ts.Symbol | undefined): ts.Declaration | undefined {
  const first = symbol?.valueDeclaration ?? symbol?.declarations?.[0];
  if (!first || !(ts.isFunctionDeclaration(first) || ts.isMethodDeclaration(first))) return first;
  return symbol?.declarations?.find((each) => (each as ts.FunctionDeclaration).body) ?? first;
}
