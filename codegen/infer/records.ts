import * as problems from "../diagnostics/catalog.ts";
import type { Expr, NewRecord } from "../hir/nodes.ts";
import { ANY_TEXT, Cell, Maps, Shape, UNDEFINED, type Instance, type ShapeField } from "./cells.ts";
import { needDictionary } from "./members.ts";
import { addField, isPublic, makeOptional, watchFields } from "./shapes.ts";
import { below, cellOfPart, shapeFor } from "./siblings.ts";
import type { Solver } from "./solver.ts";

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

export function inferRecord(solver: Solver, within: Instance, record: NewRecord): Cell {
  const siblings = within.siblings.get(record);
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
    if (atom.traits.outer) return solver.report(problems.spreadOfMethods(), record.node);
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
