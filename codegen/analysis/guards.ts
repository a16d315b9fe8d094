import { MIRRORED } from "../ir/comparisons.ts";
import type { Comparison, Expr, Program, Stmt, Variable } from "../ir/nodes.ts";
import { walk, walkExpression } from "../ir/statements.ts";

/** `variable operator bound` is known to hold. */
export interface Guard {
  operator: Comparison;
  bound: Expr;
}

/** For each read of a local variable, the tests of the loops and `if`s around it that still hold. */
export function findGuards(program: Program): Map<Expr, Guard[]> {
  const guards = new Map<Expr, Guard[]>();

  /** `last` is a loop's update: it may change the variable, but only after reading it. */
  function apply(test: Expr, body: readonly Stmt[], last: readonly Stmt[] = []): void {
    const facts = factsOf(test);
    if (facts.length === 0) return;
    const changed = new Set<Variable>();
    const noteChange = (each: Expr): void => {
      const place = each.kind === "assign" ? each.operands[0] : undefined;
      if (place?.kind === "variable") changed.add(place.variable);
    };
    walkExpression(test, { expression: noteChange });
    walk(body, { expression: noteChange });
    const attach = (each: Expr): void => {
      const read = each.kind === "current" ? each.place : each;
      for (const { variable, guard } of facts) {
        if (read.kind !== "variable" || read.variable !== variable || changed.has(variable))
          continue;
        guards.set(each, [...(guards.get(each) ?? []), guard]);
      }
    };
    walk(body, { expression: attach });
    for (const statement of last) {
      walk([statement], {
        expression: (each) => each.kind === "current" && isSoleStore(statement) && attach(each),
      });
      walk([statement], { expression: noteChange });
    }
  }

  for (const body of program.bodies.values()) {
    walk(body, {
      statement(each) {
        if (each.kind === "if") apply(each.test, each.then);
        if (each.kind === "loop" && each.test && !each.testsLast)
          apply(each.test, each.body, each.update);
      },
    });
  }
  return guards;
}

function isSoleStore(statement: Stmt): boolean {
  let stores = 0;
  walk([statement], { expression: ({ kind }) => void (kind === "assign" && stores++) });
  return statement.kind === "evaluate" && stores === 1;
}

function factsOf(test: Expr): { variable: Variable; guard: Guard }[] {
  if (test.kind !== "operation") return [];
  if (test.operator === "&&") return test.operands.flatMap(factsOf);
  const mirrored = MIRRORED[test.operator];
  const [left, right] = test.operands;
  if (!mirrored || left.type.kind !== "int") return [];
  const about = (side: Expr, operator: Comparison, bound: Expr): ReturnType<typeof factsOf> =>
    side.kind === "variable" && side.variable.owner
      ? [{ variable: side.variable, guard: { operator, bound } }]
      : [];
  return [...about(left, test.operator as Comparison, right), ...about(right, mirrored, left)];
}
