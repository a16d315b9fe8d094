import type { Folding } from "../constants/folding.ts";
import { functionsIn, type Declarations } from "../hir/declarations.ts";
import type { Expr, Fn, Loop, Stmt, Variable } from "../hir/nodes.ts";
import { bodiesOf, expressionsOf } from "../ir/statements.ts";

/**
 * What each inner function uses of the code around it. A closure copies a variable that has its
 * final value by then. Any other moves into a box that both share:
 *
 *     let hits = 0;             HitsBox* hits = gbts::make<HitsBox>();
 *     return () => ++hits;      closure->hits = hits;    // and in it: ++hits->value
 */
export class Captures {
  private readonly owners = new Map<Variable, Fn>();
  private readonly free = new Map<Fn, Set<Variable>>();
  private readonly assigned = new Set<Variable>();
  private readonly early = new Set<Variable>();
  /** The `for` loop that declares a variable. */
  private readonly loops = new Map<Variable, Loop>();
  private readonly closures = new Set<Fn>();
  private readonly boxed = new Set<Variable>();

  /** `distinct` are the functions that need an identity of their own, though they capture nothing. */
  constructor(
    private readonly declarations: Declarations,
    private readonly folding: Folding,
    distinct: ReadonlySet<Fn>,
  ) {
    for (const fn of declarations.withInnerFunctions) this.scan(fn);
    for (const fn of distinct) this.closures.add(fn);
    for (let count = -1; count < this.closures.size;) {
      count = this.closures.size;
      for (const fn of this.free.keys()) if (this.of(fn).length > 0) this.closures.add(fn);
    }
    for (const variable of [...this.closures].flatMap((fn) => this.of(fn)))
      if (this.assigned.has(variable) || this.early.has(variable)) this.boxed.add(variable);
  }

  /** The variables that a function must carry. */
  of(fn: Fn): Variable[] {
    return [...(this.free.get(fn) ?? [])].filter(
      (each) => !this.folding.ofVariable(each) && !this.plainFunctionIn(each),
    );
  }

  isClosure(fn: Fn): boolean {
    return this.closures.has(fn);
  }

  /** The function that a `const` names, if it captures nothing and so needs no variable. */
  plainFunctionIn(variable: Variable): Fn | undefined {
    const value = variable.key ? undefined : this.declarations.valueOf(variable);
    return value?.kind === "closure" && !this.closures.has(value.fn) ? value.fn : undefined;
  }

  /** Nothing, in a function that has none inside it. */
  ownerOf(variable: Variable): Fn | undefined {
    return this.owners.get(variable);
  }

  isBoxed(variable: Variable): boolean {
    return this.boxed.has(variable);
  }

  /** Whether a closure takes the box before the variable's declaration has run. */
  isBoxedEarly(variable: Variable): boolean {
    return this.boxed.has(variable) && this.early.has(variable);
  }

  isAssigned(variable: Variable): boolean {
    return this.assigned.has(variable);
  }

  private scan(fn: Fn): Set<Variable> {
    const used = new Set<Variable>();
    /** The loop whose test or update is being scanned. */
    let head: Loop | undefined;
    const own = [...(fn.self ? [fn.self] : []), ...fn.parameters.map(({ variable }) => variable)];
    for (const variable of own) this.owners.set(variable, fn);

    const expression = (each: Expr): void => {
      if (each.kind === "local") used.add(each.variable);
      const target = each.kind === "assign" && each.operands[0];
      // Each turn of a `for` has its own copy, so the update changes none that its body captured.
      if (target && target.kind === "local" && (!head || this.loops.get(target.variable) !== head))
        this.assigned.add(target.variable);
      if (each.kind === "array" && each.form === "generated") this.owners.set(each.index, fn);
      if (each.kind === "sequence") each.statements.forEach(statement);
      each.operands.forEach(expression);
      for (const variable of functionsIn(each).flatMap((inner) => [...this.scan(inner)])) {
        used.add(variable);
        if (!this.owners.has(variable)) this.early.add(variable);
        if (head && this.loops.get(variable) === head) this.assigned.add(variable);
      }
    };
    const statement = (each: Stmt): void => {
      if (each.kind === "loop") return loop(each);
      expressionsOf(each).forEach(expression);
      for (const body of bodiesOf(each)) body.forEach(statement);
      if (each.kind === "declare") this.owners.set(each.variable, fn);
    };
    const loop = (each: Loop): void => {
      const outer = head;
      for (const first of each.init)
        if (first.kind === "declare") this.loops.set(first.variable, each);
      head = each;
      each.init.forEach(statement);
      expressionsOf(each).forEach(expression);
      each.update.forEach(statement);
      head = undefined;
      each.body.forEach(statement);
      head = outer;
    };

    fn.body.forEach(statement);
    const free = new Set([...used].filter((each) => this.owners.get(each) !== fn));
    this.free.set(fn, free);
    return free;
  }
}
