import { constantValue } from "../ir/constants.ts";
import type { Stmt } from "../ir/nodes.ts";
import { isTrivia, walk, type Label } from "../ir/statements.ts";

/** Whether, for all that a C++ compiler can tell, a run may reach the end of these statements. */
export function canComplete(statements: readonly Stmt[]): boolean {
  const last = statements.findLast((each) => !isTrivia(each));
  switch (last?.kind) {
    case "return":
    case "break":
    case "continue":
      return false;
    case "if":
      return canComplete(last.then) || canComplete(last.otherwise);
    case "block":
      return canComplete(last.body) || isLeft(last, last.label);
    case "loop":
      return (!!last.test && constantValue(last.test) !== true) || isLeft(last, last.label);
    case "switch": {
      const hasDefault = last.clauses.some(({ test }) => !test);
      return !hasDefault || canComplete(last.clauses.at(-1)!.body) || isLeft(last, last.label);
    }
    case "declare":
    case "evaluate":
    case undefined:
      return true;
  }
}

function isLeft(outer: Stmt, label?: Label): boolean {
  let breaks = false;
  walk([outer], {
    statement: (each) => void (breaks ||= each.kind === "break" && each.label === label),
  });
  return breaks;
}
