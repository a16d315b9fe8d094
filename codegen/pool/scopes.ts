import type { Analysed } from "../analysis/index.ts";
import type { Memory } from "../analysis/memory/table.ts";
import type { Expr, Fn, Loop, Stmt, Variable } from "../ir/nodes.ts";
import { bodiesOf, evaluate, expressionsOf, walk, type Label } from "../ir/statements.ts";
import { builtinOf, settle } from "../ir/walk.ts";
import { Retention } from "./retention.ts";

/** How a loop keeps its garbage from piling up. */
export interface LoopPolicy {
  /** Each turn frees all that it made. */
  readonly releases: boolean;
  /** It collects what its turns have left, when the pool runs low. */
  readonly collects: boolean;
}

export function takesFromPool(memory: Memory, use: Expr): boolean {
  if (use.kind === "allocate") return memory.homeOf(use) === "pool";
  return use.kind === "builtin" && !!(builtinOf(use).makes || builtinOf(use).grows);
}

/** What a loop runs between its turns. */
function betweenTurns({ prelude, test, update }: Loop): Stmt[] {
  return [...prelude, ...(test ? [evaluate(test)] : []), ...update];
}

/** Chooses the functions and loops that free memory within a frame. */
export class Scopes {
  private readonly retention: Retention;
  private readonly retainingTurns = new Map<Label, boolean>();
  /** The functions whose statements leave cells behind, before any are released at the end. */
  private readonly leaving = new Set<Fn>();

  constructor(private readonly analysed: Analysed) {
    this.retention = new Retention(analysed);
    settle([...analysed.program.bodies], ([fn, body]) => {
      return !this.leaving.has(fn) && this.leaves(body) && !!this.leaving.add(fn);
    });
  }

  /** Only where the emulator can do the same: a constructor's fields are set outside its body. */
  canRelease(fn: Fn): boolean {
    return fn.role === "function" && !!fn.node && !fn.synthetic && !this.retention.ofCall(fn);
  }

  releases(fn: Fn): boolean {
    return this.leaving.has(fn) && this.canRelease(fn);
  }

  canReleaseTurn({ label, body, node }: Loop): boolean {
    if (!this.retainingTurns.has(label))
      this.retainingTurns.set(label, this.retention.ofTurn(body));
    return !!node && !this.retainingTurns.get(label);
  }

  policyOf(loop: Loop): LoopPolicy {
    const inTurn = this.leaves(loop.body);
    const releases = inTurn && this.canReleaseTurn(loop);
    const pilesUp = (inTurn && !releases) || this.leaves(betweenTurns(loop));
    return { releases, collects: pilesUp && !!loop.node };
  }

  private leaves(statements: readonly Stmt[]): boolean {
    return statements.some((statement) => {
      if (expressionsOf(statement).some((each) => this.expressionLeaves(each))) return true;
      const isFreed = (body: readonly Stmt[]): boolean =>
        statement.kind === "loop" && body === statement.body && this.canReleaseTurn(statement);
      return bodiesOf(statement).some((body) => this.leaves(body) && !isFreed(body));
    });
  }

  private expressionLeaves(use: Expr): boolean {
    const { calls, memory } = this.analysed;
    return (
      takesFromPool(memory, use) ||
      calls.calledBy(use).some((fn) => this.leaving.has(fn) && !this.canRelease(fn)) ||
      (use.kind === "sequence" && this.leaves(use.statements)) ||
      use.operands.some((each) => this.expressionLeaves(each))
    );
  }
}

/** The local variables through which one turn of a loop can hand a cell to a later one. */
export function rootsOf(loop: Loop, memory: Memory): Variable[] {
  const [assigned, declared] = [new Set<Variable>(), new Set<Variable>()];
  walk([...betweenTurns(loop), ...loop.body], {
    statement: (each) => void (each.kind === "declare" && declared.add(each.variable)),
    expression({ kind, operands: [place] }) {
      if (kind === "assign" && place.kind === "variable") assigned.add(place.variable);
    },
  });
  return [...assigned].filter(
    (each) => each.owner && !declared.has(each) && memory.holdingOf(each.slot).traced,
  );
}

/** Those that are still in scope after the loop. */
export function rootsAfter(loop: Loop, memory: Memory): Variable[] {
  const own = loop.init.flatMap((each) => (each.kind === "declare" ? each.variable : []));
  return rootsOf(loop, memory).filter((each) => !own.includes(each));
}
