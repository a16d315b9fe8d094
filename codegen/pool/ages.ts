import type { CallGraph } from "../analysis/calls.ts";
import type { Memory } from "../analysis/memory/table.ts";
import type { Expr, Fn, Stmt, Variable } from "../ir/nodes.ts";
import { walk } from "../ir/statements.ts";
import { alternativesOf, builtinOf } from "../ir/walk.ts";

/**
 * Where a reference may come from: a parameter, by its position, or a cell that is `new` since the
 * scope began. What is older than the scope has no source.
 */
export type Source = number | "new";

/** What a store changes: a parameter's own object, or anything else that is older than the scope. */
export type Holder = number | "older";

/** What a function gives back. */
export interface Result {
  readonly sources: Set<Source>;
  /** It may be something that the call did not make. */
  mayBeOlder: boolean;
}

export interface Tables {
  readonly calls: CallGraph;
  readonly memory: Memory;
  resultOf(fn: Fn): Result;
}

/** The operands that a call gives to its callee's parameters. A new object has none for `this`. */
export function argumentsOf(call: Expr): readonly (Expr | undefined)[] {
  if (call.kind === "callValue") return call.operands.slice(1);
  return call.kind === "allocate" ? [undefined, ...call.operands] : call.operands;
}

/**
 * Tells what is older than a scope, which is a call or a turn of a loop, from what may be newer. It
 * assumes that the scope puts nothing new into anything older, which its caller goes on to check.
 */
export class Ages {
  /** All that is given to each of the scope's own variables. */
  private readonly values = new Map<Variable, Expr[]>();

  constructor(
    body: readonly Stmt[],
    private readonly parameters: readonly Variable[],
    private readonly tables: Tables,
  ) {
    const { values } = this;
    for (const parameter of parameters) values.set(parameter, []);
    walk(body, {
      statement(each) {
        if (each.kind === "declare" && each.variable.owner)
          values.set(each.variable, each.value ? [each.value] : []);
      },
    });
    walk(body, {
      expression({ kind, operands: [place, value] }) {
        if (kind === "assign" && place.kind === "variable") values.get(place.variable)?.push(value);
      },
    });
  }

  owns(variable: Variable): boolean {
    return this.values.has(variable);
  }

  /** What an expression may yield, looking through the scope's variables. */
  private leavesOf(value: Expr, seen: Set<Variable>): (Expr | number)[] {
    return alternativesOf(value).flatMap((each): (Expr | number)[] => {
      if (each.kind === "view") return this.leavesOf(each.operands[0], seen);
      if (each.kind === "current") return this.leavesOf(each.place, seen);
      if (each.kind !== "variable" || !this.owns(each.variable)) return [each];
      if (seen.has(each.variable)) return [];
      seen.add(each.variable);
      const position = this.parameters.indexOf(each.variable);
      const given = this.values.get(each.variable)!.flatMap((one) => this.leavesOf(one, seen));
      return position < 0 ? given : [position, ...given];
    });
  }

  /** Of a value, and of all that it refers to. */
  sourcesOf(value: Expr, seen = new Set<Variable>()): Source[] {
    const { calls, resultOf } = this.tables;
    return this.leavesOf(value, seen).flatMap((leaf): Source[] => {
      if (typeof leaf === "number") return [leaf];
      const ofAll = (parts: readonly Expr[]): Source[] =>
        parts.flatMap((part) => this.sourcesOf(part, seen));
      if (leaf.kind === "allocate") return ["new"];
      if (leaf.kind === "builtin" && builtinOf(leaf).makes) return ["new"];
      if (leaf.kind === "facade") return ofAll(leaf.operands);
      if (leaf.kind === "field" || leaf.kind === "element" || leaf.kind === "builtin")
        return ofAll(leaf.operands.slice(0, 1));
      const given = argumentsOf(leaf);
      return calls
        .calledBy(leaf)
        .flatMap((fn) => [...resultOf(fn).sources])
        .flatMap((source) =>
          source === "new" ? source : ofAll(given[source] ? [given[source]] : []),
        );
    });
  }

  /** Nothing, for what the scope itself has made. */
  holdersOf(holder: Expr): Holder[] {
    const { calls, memory, resultOf } = this.tables;
    return this.leavesOf(holder, new Set()).flatMap((leaf): Holder[] => {
      if (typeof leaf === "number") return [leaf];
      if (leaf.kind === "allocate" || leaf.kind === "literal") return [];
      if (leaf.kind === "builtin" && builtinOf(leaf).makes) return [];
      if (leaf.kind !== "variable" && memory.isOwner(leaf)) return this.holdersOf(leaf.operands[0]);
      const callees = calls.calledBy(leaf);
      return callees.length > 0 && !callees.some((fn) => resultOf(fn).mayBeOlder) ? [] : ["older"];
    });
  }
}
