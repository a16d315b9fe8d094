import { ts } from "ts-morph";
import type { Declared } from "../hir/declarations.ts";
import { thisIn } from "../source/syntax.ts";
import type { Cell, Functions, Shape } from "./cells.ts";
import type { Solver } from "./solver.ts";

/** A class's static field, or a static method that is the same whichever class it is called on. */
export function staticOf(
  solver: Solver,
  { lineage }: Shape,
  name: string,
): Exclude<Declared, { kind: "class" }> | undefined {
  const [found] = lineage.flatMap(
    ({ traits }) => solver.declarations.find(`${traits.class!.key}.${name}`) ?? [],
  );
  if (found?.kind !== "function") return found?.kind === "variable" ? found : undefined;
  return ts.isMethodDeclaration(found.fn.node) && !thisIn(found.fn.node) ? found : undefined;
}

/** `kind.name`, where `kind` is one of some classes. */
export function readStatic(solver: Solver, classes: Functions, name: string, result: Cell): void {
  solver.afterwards.push(() => {
    for (const target of classes.root.targets) {
      const declared = target.constructs && staticOf(solver, target.constructs, name);
      if (declared?.kind === "variable")
        solver.graph.flow(solver.variable(target, declared.variable), result);
      else if (declared) solver.graph.add(result, solver.groupOf(solver.instanceOf(declared.fn)));
    }
  });
}
