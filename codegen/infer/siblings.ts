import type { Expr } from "../hir/nodes.ts";
import { Cell, Shape, type Instance, type Siblings } from "./cells.ts";
import type { Solver } from "./solver.ts";

export function cellOfPart(
  solver: Solver,
  within: Instance,
  part: Expr,
  siblings: Siblings | undefined,
): Cell {
  if (siblings && (part.kind === "record" || part.kind === "array"))
    within.siblings.set(part, siblings);
  return solver.cellOf(within, part);
}

export const below = (siblings: Siblings | undefined, name: string): Siblings | undefined =>
  siblings && { shapes: siblings.shapes, path: `${siblings.path}/${name}` };

export function shapeFor(
  solver: Solver,
  within: Instance,
  made: Expr,
  shared: [Map<string, Shape>, string] | undefined,
  make: () => Shape,
): Shape {
  let shape = shared?.[0].get(shared[1]);
  if (!shape) solver.shapes.push((shape = make()));
  shared?.[0].set(shared[1], shape);
  shape.literals.add(made);
  within.made.set(made, shape);
  return shape;
}
