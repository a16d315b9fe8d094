import type { Analysed } from "../analysis/index.ts";
import * as problems from "../diagnostics/catalog.ts";
import type { Diagnostics } from "../diagnostics/diagnostic.ts";
import type { Fn, Loop } from "../ir/nodes.ts";
import type { Label } from "../ir/statements.ts";
import { lineageOf, type Field, type Struct } from "../ir/types.ts";
import { walkProgram } from "../ir/walk.ts";
import { Scopes, takesFromPool, type LoopPolicy } from "./scopes.ts";
import { poolBytes } from "./size.ts";

/** A cell's header has eight bits for its layout, and three layouts are not those of structs. */
const MOST_LAYOUTS = 253;

/** How a game uses its pool: see docs/memory.md. */
export interface PoolPlan {
  readonly bytes: number;
  /** The structs that are made in the pool and may point into it, with the fields that may. */
  readonly layouts: ReadonlyMap<Struct, readonly Field[]>;
  readonly scopes: Scopes;
  /** Whether a function frees, as it returns, all that it made. */
  releases(fn: Fn): boolean;
  /** For a loop of the program or of its ordered form. */
  policyOf(loop: Loop): LoopPolicy | undefined;
}

/** Nothing, if the game makes nothing in the pool. `bytes` is the size that its project sets. */
export function planPool(
  analysed: Analysed,
  bytes: number | undefined,
  found: Diagnostics,
): PoolPlan | undefined {
  const { program, ordered, memory } = analysed;
  const layouts = new Map<Struct, Field[]>();
  let isUsed = false;
  walkProgram(ordered, {
    expression(use) {
      if (!takesFromPool(memory, use)) return;
      isUsed = true;
      if (use.type.kind !== "object") return;
      const fields = lineageOf(use.type.struct)
        .toReversed()
        .flatMap((each) => each.fields);
      const traced = fields.filter(({ slot }) => memory.holdingOf(slot).traced);
      if (traced.length > 0) layouts.set(use.type.struct, traced);
    },
  });
  if (!isUsed) return undefined;
  if (layouts.size > MOST_LAYOUTS) found.add(problems.tooManyLayouts(layouts.size, MOST_LAYOUTS));

  const scopes = new Scopes(analysed);
  const policies = new Map<Label, LoopPolicy>();
  walkProgram(program, {
    statement: (each) =>
      void (each.kind === "loop" && policies.set(each.label, scopes.policyOf(each))),
  });
  return {
    bytes: poolBytes(analysed, bytes, found),
    layouts,
    scopes,
    releases: (fn) => scopes.releases(fn),
    policyOf: ({ label }) => policies.get(label),
  };
}
