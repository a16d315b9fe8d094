import { capitalised } from "../../hir/build.ts";
import { allocate } from "../../ir/build.ts";
import type { Allocation, Expr, Fn, Program, Variable } from "../../ir/nodes.ts";
import { transformed, walkProgram } from "../../ir/walk.ts";
import type { CallGraph } from "../calls.ts";
import type { Decisions } from "./decisions.ts";
import type { Escape } from "./lifetimes.ts";

/**
 * Moves arrays and objects that outlive their call to memory that lasts longer. `setup` runs once,
 * so it uses static memory. A constructor uses its object. Any other function gets a parameter
 * for which each call lends new memory, which may in turn have to be moved:
 *
 *     const p = at(1, 2);    →    AtMemory memory; Point* p = at(1, 2, &memory);
 *
 * Where no room is known to be enough, the thing goes to the pool.
 */
export class Lending {
  private readonly called = new Set<Fn>();
  private readonly usedAsValue = new Set<Fn>();
  private readonly parameters = new Map<Fn, Variable>();
  /** What each function's calls lend it, in the program's order. They outlast a round of planning. */
  private readonly loans = new Map<Fn, Allocation[]>();

  constructor(
    private readonly program: Program,
    private readonly calls: CallGraph,
    private readonly decisions: Decisions,
  ) {
    walkProgram(program, {
      expression: (each) => {
        if (each.kind === "call") this.called.add(each.fn);
        if (each.kind === "function") this.usedAsValue.add(each.fn);
      },
    });
  }

  move(escape: Escape): void {
    this.decisions.move(escape.made, this.homeFor(escape), escape.region.fn);
  }

  private homeFor({ region: { fn, outer }, intoPool }: Escape): "static" | "object" | "pool" {
    if (outer || intoPool || fn.dispatch || this.usedAsValue.has(fn) || this.calls.isRecursive(fn))
      return "pool";
    const { setup, loop, receive } = this.program.entry;
    if (fn === loop || fn === receive) return "pool";
    if (fn === setup) return this.called.has(fn) ? "pool" : "static";
    return this.decisions.canKeep(fn) && fn.role !== "module" ? "object" : "pool";
  }

  /** The program, with the parameters and arguments that the decisions so far call for. */
  lentProgram(): Program {
    const borrowers = [...this.decisions.keepers()].filter(({ role }) => role === "function");
    if (borrowers.length === 0) return this.program;
    const lent = new Map(borrowers.map((fn) => [fn, this.parameterOf(fn)]));
    const counts = new Map<Fn, number>();
    const lend = (use: Expr): Expr => {
      if (use.kind !== "call" || !lent.has(use.fn)) return use;
      const count = counts.get(use.fn) ?? 0;
      counts.set(use.fn, count + 1);
      const { type } = lent.get(use.fn)!.slot;
      const loan = (this.loans.get(use.fn)![count] ??= allocate(
        type,
        { form: "zeros", length: 0 },
        [],
        { lentTo: use.fn },
      ));
      return { ...use, operands: [...use.operands, loan] };
    };
    const bodies = new Map(this.program.bodies);
    for (const [fn, body] of bodies)
      if (borrowers.some((each) => this.calls.calleesOf(fn).has(each)))
        bodies.set(fn, transformed(body, lend));
    return { ...this.program, bodies, lent };
  }

  private parameterOf(fn: Fn): Variable {
    if (!this.parameters.has(fn)) {
      const struct = { name: `${capitalised(fn.name)}Memory`, anonymous: true, fields: [] };
      const slot = { type: { kind: "object", struct } } as const;
      this.parameters.set(fn, { name: "memory", slot, isConst: true, owner: fn, synthetic: true });
      this.loans.set(fn, []);
    }
    return this.parameters.get(fn)!;
  }
}
