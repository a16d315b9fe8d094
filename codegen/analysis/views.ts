import * as problems from "../diagnostics/catalog.ts";
import type { Diagnostics } from "../diagnostics/diagnostic.ts";
import type { Expr, Program } from "../ir/nodes.ts";
import { walk } from "../ir/walk.ts";

/** Each `subarray` is a new object in JavaScript, and only an address in C++. */
export function refuseComparedViews(program: Program, found: Diagnostics): void {
  const problem = problems.unsupportedSyntax(
    "Comparing a `subarray`",
    "Compare the offsets instead.",
  );
  const expression = (each: Expr): void => {
    if (each.kind === "view" && each.isCompared) found.report(problem, each.node);
  };
  for (const { body } of program.functions) walk(body, { expression });
}
