import type { ts } from "ts-morph";
import { Folding } from "./constants/folding.ts";
import { precompute, type Precomputed } from "./constants/precompute.ts";
import type { Diagnostics } from "./diagnostics/diagnostic.ts";
import { Declarations } from "./hir/declarations.ts";
import type { Variable } from "./hir/nodes.ts";
import { infer } from "./infer/program.ts";
import { isUnchanging } from "./infer/unchanging.ts";
import { lowerProgram } from "./lower/program.ts";
import { represent, type Represented } from "./represent/program.ts";
import type { Sources } from "./source/check.ts";

export type { Represented } from "./represent/program.ts";

/** The compiler's front half: from checked source to the typed IR. It reports what it refuses. */
export function typedProgram(sources: Sources, found: Diagnostics): Represented {
  const program = lowerProgram(sources, found);
  const declarations = new Declarations(program);
  const constants = found.hasErrors
    ? new Map<Variable, Precomputed>()
    : precompute(program, declarations, new Folding(declarations, found));
  // Only inference can tell whether the game changes a constant's contents. If it does, the
  // initialiser has to run after all, and inference has to see it.
  for (;;) {
    const literals = new Map([...constants].map(([variable, { literal }]) => [variable, literal]));
    const inference = infer(program, declarations, new Folding(declarations, found, literals));
    for (const [variable, { reads }] of constants)
      if (![variable, ...reads].every((each) => isUnchanging(inference, each)))
        constants.delete(variable);
    if (constants.size < literals.size) continue;
    const precomputed = new Set<ts.Node>([...constants.values()].map((each) => each.initialiser));
    return { ...represent(program, inference, found), precomputed };
  }
}
