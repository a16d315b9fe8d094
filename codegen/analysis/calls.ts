import type { Dispatch, Expr, Fn, Program } from "../ir/nodes.ts";
import { walk } from "../ir/statements.ts";
import type { Signature } from "../ir/types.ts";

/** Who may call whom. */
export class CallGraph {
  private readonly targets = new Map<Signature | Dispatch, Fn[]>();
  private readonly callees = new Map<Fn, Set<Fn>>();
  private readonly reached = new Map<Fn, Set<Fn>>();

  constructor({ bodies }: Program) {
    for (const fn of bodies.keys()) {
      const key = fn.dispatch ?? fn.signature;
      if (!this.targets.has(key)) this.targets.set(key, []);
      this.targets.get(key)!.push(fn);
    }
    for (const [fn, body] of bodies) {
      const called = new Set<Fn>();
      walk(body, { expression: (each) => this.calledBy(each).forEach((one) => called.add(one)) });
      this.callees.set(fn, called);
    }
  }

  /** The functions that a variable of this signature may hold, or the versions of a virtual method. */
  targetsOf(key: Signature | Dispatch): readonly Fn[] {
    return this.targets.get(key) ?? [];
  }

  /** The functions that this very expression may call, apart from those that its operands do. */
  calledBy(expression: Expr): readonly Fn[] {
    if (expression.kind === "call") return [expression.fn];
    if (expression.kind === "callValue") return this.targetsOf(expression.signature);
    if (expression.kind === "callVirtual") return this.targetsOf(expression.dispatch);
    return expression.kind === "allocate" && expression.form === "instance"
      ? [expression.init]
      : [];
  }

  calleesOf(fn: Fn): ReadonlySet<Fn> {
    return this.callees.get(fn) ?? new Set();
  }

  /** Everything that a call of `fn` may call in turn. */
  reachedFrom(fn: Fn): ReadonlySet<Fn> {
    if (this.reached.has(fn)) return this.reached.get(fn)!;
    const reached = new Set(this.calleesOf(fn));
    for (const each of reached) this.calleesOf(each).forEach((callee) => reached.add(callee));
    this.reached.set(fn, reached);
    return reached;
  }

  isRecursive(fn: Fn): boolean {
    return this.reachedFrom(fn).has(fn);
  }
}
