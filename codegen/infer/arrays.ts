import type { Expr, NewArray } from "../hir/nodes.ts";
import { Arrays, Cell, NUMBER, PLAIN, Shape, TYPED, type Atom, type Instance } from "./cells.ts";
import type { Siblings } from "./cells.ts";
import { needArray } from "./members.ts";
import { addField } from "./shapes.ts";
import { below, cellOfPart, shapeFor } from "./siblings.ts";
import type { Solver } from "./solver.ts";

/** The group of arrays that a new one starts, and a cell with it. */
export function newArrays(
  solver: Solver,
  within: Instance,
  made: Expr,
  mark?: Atom,
): [Arrays, Cell] {
  const arrays = new Arrays(new Cell(made.node));
  within.made.set(made, arrays);
  const cell = new Cell(made.node);
  for (const atom of mark ? [arrays, mark] : [arrays]) solver.graph.add(cell, atom);
  return [arrays, cell];
}

/** The elements of the arrays in `source` are copied, one by one, into `target`. */
export function copyElements(solver: Solver, source: Cell, target: Cell): void {
  const { graph } = solver;
  graph.watch(source, (array) => {
    if (array.kind === "shape" && array.traits.isTuple) needArray(solver, array);
    if (array.kind !== "arrays") return;
    graph.flow(array.element, target);
    if (target.imposed) return;
    // C++ converts a number or an object's address by itself. Anything else must be of one type.
    graph.watch(array.element, ({ kind }) => {
      if (!/^(number|enum|libraryEnum|shape|bool|text|builtText)$/.test(kind))
        graph.join(array.element, target);
    });
  });
}

export function inferArray(solver: Solver, within: Instance, array: NewArray): Cell {
  const given = within.siblings.get(array);
  if (array.isMixed && !solver.choices.arrays.has(array))
    return inferTuple(solver, within, array, given);
  const { graph } = solver;
  const [arrays, cell] = newArrays(solver, within, array, array.storage ? TYPED : PLAIN);
  const { element } = arrays;
  arrays.staysEmpty = array.form === "elements" && array.operands.length === 0 && !array.storage;
  element.isOfPlainArray = !array.storage && !arrays.staysEmpty;
  graph.annotate(element, array.elementHint);
  if (array.storage) graph.impose(element, array.storage);
  if (array.storage || array.form === "table") graph.add(element, NUMBER);
  if (array.form === "table") element.table = array.values;
  if (array.form === "elements")
    element.table = array.operands.map((each) => {
      const value = solver.folding.of(each)?.value;
      return typeof value === "number" ? value : undefined;
    });
  const isSized = array.form === "zeros" || array.form === "filled" || array.form === "generated";
  if (array.form === "generated") graph.add(solver.variable(within, array.index), NUMBER);
  const siblings = below(given ?? { shapes: new Map(), path: "" }, "[]");
  array.operands.forEach((part, at) => {
    if (part.kind === "spread")
      return copyElements(solver, solver.cellOf(within, part.operands[0]), element);
    const value = cellOfPart(solver, within, part, siblings);
    if (isSized && at === 0) return;
    graph.flow(value, element, array.storage ? (atom) => atom === NUMBER : undefined);
  });
  return cell;
}

function inferTuple(solver: Solver, within: Instance, tuple: NewArray, siblings?: Siblings): Cell {
  const key = `${siblings?.path}(${tuple.operands.length})${tuple.holds ?? ""}`;
  const shape = shapeFor(
    solver,
    within,
    tuple,
    siblings && [siblings.shapes, key],
    () => new Shape("Tuple", { isTuple: true }),
  );
  tuple.operands.forEach((part, at) => {
    const value = cellOfPart(solver, within, part, below(siblings, `${at}`));
    const declared = { name: `${at}`, holds: tuple.holds?.[at], isOptional: false, before: [] };
    solver.graph.flow(
      value,
      addField(solver.graph, shape, declared.name, tuple.holds && declared).cell,
    );
  });
  return solver.graph.constant(shape);
}
