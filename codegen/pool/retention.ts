import type { Analysed } from "../analysis/index.ts";
import { elementSlot } from "../ir/build.ts";
import type { Expr, Fn, Stmt } from "../ir/nodes.ts";
import { walk } from "../ir/statements.ts";
import { isReference } from "../ir/types.ts";
import { builtinOf, settle } from "../ir/walk.ts";
import { Ages, argumentsOf, type Holder, type Result, type Source, type Tables } from "./ages.ts";

/** What a scope does that outlasts it. */
interface Summary extends Result {
  /** What it may store in each holder. */
  readonly stores: Map<Holder, Set<Source>>;
}

const blank = (): Summary => ({ stores: new Map(), sources: new Set(), mayBeOlder: false });

function sizeOf({ stores, sources, mayBeOlder }: Summary): number {
  return [...stores.values(), sources].reduce((sum, { size }) => sum + size, Number(mayBeOlder));
}

function retains({ stores, sources }: Summary): boolean {
  return [...stores.values(), sources].some((each) => each.has("new"));
}

/**
 * Escape analysis for the pool. A scope retains if a cell that is made in it can be reached after
 * it: through its result, an older variable or an older cell.
 *
 *     const path = [from, to].map(toScreen);  // Does not retain: `path` is the scope's own.
 *     trail.push(path[0]);                    // Retains.
 */
export class Retention {
  private readonly summaries = new Map<Fn, Summary>();
  private readonly tables: Tables;

  constructor({ program, calls, memory }: Analysed) {
    this.tables = { calls, memory, resultOf: (fn) => this.summaries.get(fn)! };
    const functions = [...program.bodies].map(([fn, body]) => {
      this.summaries.set(fn, blank());
      return { fn, body, ages: new Ages(body, fn.parameters, this.tables) };
    });
    settle(functions, ({ fn, body, ages }) => {
      const summary = this.summaries.get(fn)!;
      const before = sizeOf(summary);
      this.summarise(body, ages, summary);
      return sizeOf(summary) > before;
    });
  }

  ofCall(fn: Fn): boolean {
    return retains(this.summaries.get(fn)!);
  }

  ofTurn(body: readonly Stmt[]): boolean {
    return retains(this.summarise(body, new Ages(body, [], this.tables), blank()));
  }

  private summarise(body: readonly Stmt[], ages: Ages, summary: Summary): Summary {
    const { calls, memory } = this.tables;
    const sourcesOf = (value: Expr): Source[] =>
      memory.mayBeInPool(value) ? ages.sourcesOf(value) : [];
    // Something on the caller's stack may hold new cells, and be handed back.
    const handedBack = (value: Expr): Source[] =>
      isReference(value.type) ? ages.sourcesOf(value).filter((each) => each !== "new") : [];
    const note = (holders: Holder[], sources: Source[]): void => {
      for (const holder of holders)
        summary.stores.set(holder, new Set([...(summary.stores.get(holder) ?? []), ...sources]));
    };

    function expression(use: Expr): void {
      const [first, second] = use.operands;
      if (use.kind === "assign" && first.kind !== "variable")
        note(ages.holdersOf(first.operands[0]), sourcesOf(second));
      else if (use.kind === "assign" && first.kind === "variable" && !ages.owns(first.variable))
        note(["older"], sourcesOf(second));
      // A pop-up shows its text for several frames.
      else if (use.kind === "facade" && use.binding.template.startsWith("gbts::popup("))
        note(["older"], ages.sourcesOf(use));
      else if (use.kind === "builtin" && builtinOf(use).grows) note(ages.holdersOf(first), ["new"]);
      else if (use.kind === "builtin" && (use.name === "fill" || use.name === "copy")) {
        const { traced } = memory.holdingOf(elementSlot(first));
        if (traced) note(ages.holdersOf(first), ages.sourcesOf(second));
      }
    }

    const ofCallees = (call: Expr): void => {
      const given = argumentsOf(call);
      // An argument on the stack may hold new cells too.
      const passed = (source: Source): Source[] =>
        source === "new" || !given[source] ? ["new"] : ages.sourcesOf(given[source]);
      for (const [holder, sources] of calls
        .calledBy(call)
        .flatMap((fn) => [...this.summaries.get(fn)!.stores])) {
        const object = holder !== "older" && given[holder];
        if (object !== undefined)
          note(object ? ages.holdersOf(object) : ["older"], [...sources].flatMap(passed));
      }
    };

    walk(body, {
      expression: (each) => (expression(each), ofCallees(each)),
      statement(each) {
        if (each.kind !== "return" || !each.value) return;
        for (const source of [...sourcesOf(each.value), ...handedBack(each.value)])
          summary.sources.add(source);
        summary.mayBeOlder ||= ages.holdersOf(each.value).length > 0;
      },
    });
    return summary;
  }
}
