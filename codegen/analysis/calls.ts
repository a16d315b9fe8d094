import type { Fn, Program } from "../ir/nodes.ts";
import { root, type Signature } from "../ir/types.ts";
import { walk } from "../ir/walk.ts";

/** Who may call whom. */
export class CallGraph {
  private readonly bySignature = new Map<Signature, Fn[]>();
  private readonly callees = new Map<Fn, Set<Fn>>();
  private readonly reached = new Map<Fn, Set<Fn>>();

  constructor({ functions }: Program) {
    for (const fn of functions) {
      const signature = root(fn.signature);
      this.bySignature.set(signature, [...this.targetsOf(signature), fn]);
    }
    for (const fn of functions) {
      const called = new Set<Fn>();
      walk(fn.body, {
        expression: (each) => {
          if (each.kind === "call") called.add(each.fn);
          if (each.kind === "allocate" && each.form === "instance") called.add(each.init);
          if (each.kind === "callValue")
            this.targetsOf(each.signature).forEach((target) => called.add(target));
        },
      });
      this.callees.set(fn, called);
    }
  }

  /** The functions that a variable of this signature may hold. */
  targetsOf(signature: Signature): Fn[] {
    return this.bySignature.get(root(signature)) ?? [];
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
