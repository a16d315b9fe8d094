import * as problems from "../diagnostics/catalog.ts";
import type { Expr, NewArray, NewRecord } from "../hir/nodes.ts";
import { ANY_TEXT, Arrays, Cell, Maps, NUMBER, PLAIN, Shape, TYPED, UNDEFINED } from "./cells.ts";
import type { Atom, Instance, ShapeField } from "./cells.ts";
import { needArray, needDictionary } from "./members.ts";
import { addField, isPublic, makeOptional, watchFields } from "./shapes.ts";
import type { Solver } from "./solver.ts";

/** The shapes of the records in one table. They meet anyway, and a table may have thousands. */
interface Siblings {
  shapes: Map<string, Shape>;
  path: string;
}

function cellOfPart(
  solver: Solver,
  within: Instance,
  part: Expr,
  siblings: Siblings | undefined,
): Cell {
  const isNested = siblings && (part.kind === "record" || part.kind === "array");
  if (isNested && !within.cells.has(part)) {
    const cell =
      part.kind === "record"
        ? inferRecord(solver, within, part, siblings)
        : inferArray(solver, within, part, siblings);
    within.cells.set(part, cell);
  }
  return solver.cellOf(within, part);
}

const below = (siblings: Siblings | undefined, name: string): Siblings | undefined =>
  siblings && { shapes: siblings.shapes, path: `${siblings.path}/${name}` };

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
    // C++ converts a number or an object's address by itself. Anything else must be of one type.
    graph.watch(array.element, ({ kind }) => {
      if (!/^(number|enum|libraryEnum|shape|bool|text|builtText)$/.test(kind))
        graph.join(array.element, target);
    });
  });
}

export function inferArray(
  solver: Solver,
  within: Instance,
  array: NewArray,
  given?: Siblings,
): Cell {
  if (array.isMixed && !solver.choices.arrays.has(array))
    return inferTuple(solver, within, array, given);
  const { graph } = solver;
  const [{ element }, cell] = newArrays(solver, within, array, array.storage ? TYPED : PLAIN);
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

function shapeFor(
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

function inferTuple(solver: Solver, within: Instance, tuple: NewArray, siblings?: Siblings): Cell {
  const key = `${siblings?.path}(${tuple.operands.length})`;
  const shape = shapeFor(
    solver,
    within,
    tuple,
    siblings && [siblings.shapes, key],
    () => new Shape("Tuple", { isTuple: true }),
  );
  tuple.operands.forEach((part, at) => {
    const value = cellOfPart(solver, within, part, below(siblings, `${at}`));
    solver.graph.flow(value, addField(solver.graph, shape, `${at}`).cell);
  });
  return solver.graph.constant(shape);
}

/** A literal's properties, each with its name if that is a constant, and its operand. */
export function propertiesOf(
  solver: Pick<Solver, "folding">,
  record: NewRecord,
): { property: NewRecord["properties"][number]; name?: string; key?: Expr; value?: Expr }[] {
  const operands = [...record.operands];
  return record.properties.map((property) => {
    if ("fn" in property) return { property, name: property.name };
    if (property.kind === "spread") return { property, value: operands.shift() };
    if (property.kind === "named")
      return { property, name: property.name, value: operands.shift() };
    const [key, value] = operands.splice(0, 2);
    const constant = solver.folding.of(key);
    return { property, name: constant && String(constant.value), key, value };
  });
}

export function inferRecord(
  solver: Solver,
  within: Instance,
  record: NewRecord,
  siblings?: Siblings,
): Cell {
  const { graph } = solver;
  const parts = propertiesOf(solver, record);
  const hasVaryingKey = parts.some(({ key, name }) => key && name === undefined);
  if (hasVaryingKey || solver.choices.dictionaries.has(record))
    return inferDictionary(solver, within, record);
  const { type } = record;
  const names = parts.flatMap(({ name, value }) => (name !== undefined && value ? name : []));
  const hasMethods = parts.some(({ value }) => !value);
  const isPlain = names.length === parts.length;
  const layout = JSON.stringify([
    [...new Set([...names, ...type.fields.map(({ name }) => name)])].sort(),
    type.fields.map(({ holds }) => holds),
  ]);
  const memo = type.key ? solver.literalShapes : siblings?.shapes;
  const shared: [Map<string, Shape>, string] | undefined =
    isPlain && memo ? [memo, `${type.key ?? siblings!.path}${layout}`] : undefined;
  const shape = shapeFor(
    solver,
    within,
    record,
    shared,
    () => new Shape(type.name, { record: type, outer: hasMethods ? within : undefined }),
  );
  for (const { property } of parts)
    if ("fn" in property) shape[property.kind].set(property.name, property.fn);
  const isBehaviour = (name: string): boolean =>
    parts.some((each) => each.name === name && !each.value);
  for (const each of type.fields)
    if (!isBehaviour(each.name)) addField(graph, shape, each.name, each);
  for (const { property, name, value } of parts) {
    if (!value) continue;
    const cell = cellOfPart(
      solver,
      within,
      value,
      name === undefined ? undefined : below(siblings, name),
    );
    if (property.kind === "spread") spreadInto(solver, shape, cell, property.without, record);
    else graph.flow(cell, addField(graph, shape, name!).cell);
  }
  if (isPlain) shape.orders.set(JSON.stringify(names), names);
  solver.afterwards.push(() => finishRecord(solver, within, record, shape));
  return graph.constant(shape);
}

function spreadInto(
  solver: Solver,
  shape: Shape,
  source: Cell,
  without: readonly string[],
  record: NewRecord,
): void {
  const { graph } = solver;
  const first = new Map<string, ShapeField>();
  graph.watch(source, (atom) => {
    if (atom.kind === "maps") return needDictionary(solver, shape, record);
    if (atom.kind !== "shape") return;
    if (atom.traits.outer) return solver.report(problems.methodAsValue(), record.node);
    watchFields(atom, (field) => {
      if (without.includes(field.name) || !isPublic(field.name)) return;
      if (!first.has(field.name)) first.set(field.name, field);
      graph.join(first.get(field.name)!.cell, field.cell);
      graph.flow(field.cell, addField(graph, shape, field.name).cell, (each) => each !== UNDEFINED);
    });
  });
}

/** The names that a spread is sure to give, in order. A field that may be undefined may be missing. */
function sureNames(source: Cell): string[] {
  const isSure = (field: ShapeField): boolean => !field.cell.has(UNDEFINED);
  const lists = source.shapes.map((shape) => {
    const fields = shape.lineage.toReversed().flatMap((each) => [...each.fields.values()]);
    const [order = fields.map(({ name }) => name)] = shape.orders.values();
    return order.filter((name) => fields.some((each) => each.name === name && isSure(each)));
  });
  const mayBeAbsent = [...source.atoms].some(({ kind }) => kind !== "shape");
  return mayBeAbsent
    ? []
    : (lists[0] ?? []).filter((name) => lists.every((each) => each.includes(name)));
}

/** A field that a literal leaves out is undefined, if its type or another literal allows that. */
function finishRecord(solver: Solver, within: Instance, record: NewRecord, shape: Shape): void {
  const parts = propertiesOf(solver, record);
  const given = parts.flatMap(({ property, name, value }) => {
    if (property.kind !== "spread") return value ? [name!] : [];
    return sureNames(solver.cellOf(within, value!)).filter(
      (each) => !property.without.includes(each),
    );
  });
  const sources = parts.flatMap(({ property, value }) =>
    property.kind === "spread" ? solver.cellOf(within, value!).shapes : [],
  );
  if (sources.length > 0) {
    shape.orders.clear();
    shape.orders.set("spread", [...new Set(given)]);
    const orders = new Set(sources.flatMap((each) => [...each.orders.values()].map(String)));
    if (orders.size > parts.filter(({ property }) => property.kind === "spread").length)
      shape.orders.set("varies", []);
  }
  for (const field of shape.fields.values()) {
    if (!given.includes(field.name) && (field.declared?.isOptional ?? true))
      makeOptional(solver.graph, field);
  }
}

function inferDictionary(solver: Solver, within: Instance, record: NewRecord): Cell {
  const { graph } = solver;
  const maps = new Maps("Record");
  within.made.set(record, maps);
  graph.add(maps.keys.element, ANY_TEXT);
  const target = maps.values.element;
  target.node = record.node;
  for (const { property, key, value } of propertiesOf(solver, record)) {
    if (key) solver.cellOf(within, key);
    if (!value) solver.report(problems.fixedKeys(record.type.name), record.node);
    else if (property.kind !== "spread") graph.flow(solver.cellOf(within, value), target);
    else
      graph.watch(solver.cellOf(within, value), (atom) => {
        if (atom.kind === "shape") needDictionary(solver, atom, record);
        if (atom.kind === "maps") graph.flow(atom.values.element, target);
      });
  }
  return graph.constant(maps);
}
