import * as problems from "../diagnostics/catalog.ts";
import type { Expr, Member } from "../hir/nodes.ts";
import { Cell, UNDEFINED, type Atom } from "./cells.ts";
import { writeMember } from "./members.ts";
import { isPublic, meaningOf, watchFields } from "./shapes.ts";
import type { Solver } from "./solver.ts";

/** What `Object.assign` writes. A target that lacks the field is given an optional one. */
export function mergedMember({ operands, node }: Expr, name: string): Member {
  return { kind: "member", name, operands: [operands[0]], isOptional: true, node };
}

export function inferMerge(solver: Solver, merge: Expr, [target, source]: Cell[]): Cell {
  const { graph } = solver;
  const refuse = (): void => solver.report(problems.unsupportedMerge(), merge.node);
  const isOdd = (atom: Atom): boolean =>
    atom.kind === "shape" ? !!atom.traits.isTuple : !/^(null|undefined|bool)$/.test(atom.kind);
  const values = new Map<string, Cell>();
  const valuesFor = (name: string): Cell => {
    if (values.has(name)) return values.get(name)!;
    const cell = new Cell(merge.node);
    values.set(name, cell);
    graph.watch(target, writeMember(solver, mergedMember(merge, name), cell, false));
    // Setters would have to run in the order of the source's keys.
    graph.watch(target, (atom) => {
      if (atom.kind === "shape" && meaningOf(atom, name)?.kind === "accessor") refuse();
    });
    return cell;
  };
  graph.watch(target, (atom) => isOdd(atom) && refuse());
  graph.watch(source, (atom) => {
    if (isOdd(atom) || (atom.kind === "shape" && atom.traits.outer)) return refuse();
    if (atom.kind !== "shape") return;
    watchFields(atom, ({ name, cell }) => {
      if (isPublic(name)) graph.flow(cell, valuesFor(name), (each) => each !== UNDEFINED);
    });
  });
  return graph.undefinedCell;
}
