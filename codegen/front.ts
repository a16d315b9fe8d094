import { Folding } from "./constants/folding.ts";
import type { Diagnostics } from "./diagnostics/diagnostic.ts";
import { Declarations } from "./hir/declarations.ts";
import { infer } from "./infer/program.ts";
import { lowerProgram } from "./lower/program.ts";
import { represent, type Represented } from "./represent/program.ts";
import type { Sources } from "./source/check.ts";

export type { Represented } from "./represent/program.ts";

/** The compiler's front half: from checked source to the typed IR. It reports what it refuses. */
export function typedProgram(sources: Sources, found: Diagnostics): Represented {
  const program = lowerProgram(sources, found);
  const declarations = new Declarations(program);
  const inference = infer(program, declarations, new Folding(declarations, found));
  return represent(program, inference, found);
}
