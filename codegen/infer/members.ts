import * as problems from "../diagnostics/catalog.ts";
import type { Expr, Fn, Index, Member, Missing } from "../hir/nodes.ts";
import { ANY_TEXT, Cell, NUMBER, UNDEFINED } from "./cells.ts";
import type { Atom, Instance, Maps, Shape, ShapeField } from "./cells.ts";
import {
  addField,
  isPublic,
  makeOptional,
  meaningFor,
  watchFields,
  type Meaning,
} from "./shapes.ts";
import type { Solver } from "./solver.ts";
import { readStatic } from "./statics.ts";

type Watcher = (atom: Atom) => void;

export const isText = ({ kind }: Atom): boolean => kind === "text" || kind === "builtText";

/** From the next round on, this shape's literals are records with keys that vary. */
export function needDictionary(solver: Solver, shape: Shape, use: Expr): void {
  const { class: declared, outer, isTuple } = shape.traits;
  if (isTuple) return needArray(solver, shape);
  if (declared || outer) solver.report(problems.fixedKeys(shape.name), use.node);
  else for (const each of shape.literals) solver.choices.dictionaries.add(each);
}

export function needArray(solver: Solver, shape: Shape): void {
  for (const each of shape.literals) solver.choices.arrays.add(each);
}

function accessorOf(solver: Solver, shape: Shape, owner: Shape, fn: Fn): Instance {
  const callee = solver.instanceOf(fn, owner);
  callee.isCalledDirectly = true;
  solver.graph.add(solver.variable(callee, fn.self!), shape);
  return callee;
}

/** An object need not have a member whose type includes `undefined`, so it is given one. */
function meaningAt(solver: Solver, shape: Shape, member: Member): Meaning | undefined {
  const meaning = meaningFor(shape, member);
  if (meaning || !member.isOptional || shape.fields.has(member.name)) return meaning;
  const field = addField(solver.graph, shape, member.name);
  makeOptional(solver.graph, field);
  return { kind: "field", field };
}

/** The fields that one place in the code reaches must be one field of a shared base. */
function sharing(solver: Solver): (field: ShapeField) => void {
  let first: ShapeField | undefined;
  return (field) => solver.graph.join((first ??= field).cell, field.cell);
}

function readKeyed(solver: Solver, record: Maps, result: Cell, missing: Missing | undefined): void {
  solver.graph.flow(record.values.element, result);
  if (missing && missing !== "fault") solver.graph.add(result, UNDEFINED);
}

export function readMember(solver: Solver, member: Member, result: Cell): Watcher {
  const { graph } = solver;
  const share = sharing(solver);
  return (atom) => {
    if (member.name === "length" && (atom.kind === "arrays" || isText(atom)))
      graph.add(result, NUMBER);
    if (atom.kind === "maps")
      readKeyed(solver, atom, result, member.isOptional ? "undefined" : member.missing);
    if (atom.kind === "functions") readStatic(solver, atom, member.name, result);
    if (atom.kind !== "shape") return;
    if (atom.traits.isTuple && member.name === "length") return graph.add(result, NUMBER);
    const meaning = meaningAt(solver, atom, member);
    if (!meaning && member.isKeyed) needDictionary(solver, atom, member);
    if (meaning?.kind === "method") solver.report(problems.methodAsValue(), member.node);
    if (meaning?.kind === "field") {
      share(meaning.field);
      graph.flow(meaning.field.cell, result);
    }
    if (meaning?.kind !== "accessor") return;
    if (!meaning.getter) solver.report(problems.noGetter(), member.node);
    else graph.flow(accessorOf(solver, atom, meaning.owner, meaning.getter).result, result);
  };
}

export function writeMember(
  solver: Solver,
  member: Member,
  value: Cell,
  isFirst: boolean,
): Watcher {
  const { graph } = solver;
  const share = sharing(solver);
  return (atom) => {
    if (atom.kind === "arrays" && member.name === "length") atom.root.grows = true;
    if (atom.kind === "maps") writeKeyed(solver, atom, value);
    if (atom.kind !== "shape") return;
    const meaning = meaningAt(solver, atom, member);
    if (!meaning && (member.isKeyed || atom.traits.isTuple)) needDictionary(solver, atom, member);
    if (meaning?.kind === "field") {
      share(meaning.field);
      meaning.field.cell.isAssigned ||= !isFirst;
      return graph.flow(value, meaning.field.cell);
    }
    const setter = meaning?.kind === "accessor" && meaning.setter;
    if (setter)
      graph.flow(value, solver.parametersOf(accessorOf(solver, atom, meaning.owner, setter))[0]);
    else if (meaning) solver.report(problems.readOnly(member.name), member.node);
  };
}

export function writeKeyed(solver: Solver, record: Maps, value: Cell): void {
  solver.graph.add(record.keys.element, ANY_TEXT);
  solver.graph.flow(value, record.values.element);
}

/** The member that an index names, if its key is a constant. */
export function memberNamedBy(solver: Solver, index: Index): Member | undefined {
  const key = solver.folding.of(index.operands[1]);
  if (!key) return undefined;
  const { operands, missing, isKeyed, holds, node } = index;
  return {
    kind: "member",
    name: String(key.value),
    operands: [operands[0]],
    missing,
    isKeyed,
    holds,
    node,
  };
}

/** Calls `visit` for each field that a key which varies may name. */
function watchKeyed(
  solver: Solver,
  shape: Shape,
  key: Cell,
  index: Index,
  visit: (field: ShapeField) => void,
): void {
  if (shape.traits.isTuple) return needArray(solver, shape);
  const hasBehaviour = shape.lineage.some((each) => each.getters.size + each.setters.size > 0);
  if (hasBehaviour) return solver.report(problems.reflection("This key"), index.operands[1].node);
  watchFields(shape, (field) =>
    solver.graph.watch(key, (atom) => {
      const { name } = field;
      if (isPublic(name) && mayName(atom, name) && !index.ruledOut?.includes(name)) visit(field);
    }),
  );
}

export function mayName(key: Atom, name: string): boolean {
  if (key.kind === "text") return key.text === name;
  return (
    key.kind === "builtText" ||
    (/^(number|enum|libraryEnum)$/.test(key.kind) && `${+name}` === name)
  );
}

/** The fields of one name that a key which varies may reach, in objects of several shapes. */
function sharingByName(solver: Solver): (field: ShapeField) => void {
  const first = new Map<string, ShapeField>();
  return (field) => {
    if (!first.has(field.name)) first.set(field.name, field);
    solver.graph.join(first.get(field.name)!.cell, field.cell);
  };
}

export function readIndex(solver: Solver, index: Index, key: Cell, result: Cell): Watcher {
  const { graph } = solver;
  const named = memberNamedBy(solver, index);
  const readNamed =
    named && readMember(solver, { ...named, isOptional: index.missing !== "fault" }, result);
  const share = sharingByName(solver);
  if (index.missing !== "fault") graph.add(result, UNDEFINED);
  return (atom) => {
    if (atom.kind === "arrays") graph.flow(atom.element, result);
    if (isText(atom)) graph.add(result, ANY_TEXT);
    if (atom.kind === "maps") readKeyed(solver, atom, result, index.missing);
    if (atom.kind !== "shape") return;
    if (readNamed) return readNamed(atom);
    watchKeyed(solver, atom, key, index, (field) => {
      share(field);
      graph.flow(field.cell, result);
    });
  };
}

/** `{} as Record<Kind, number>` gains its keys as they are assigned. */
function startsEmpty({ literals }: Shape): boolean {
  return [...literals].some((each) => each.kind === "record" && each.properties.length === 0);
}

export function writeIndex(solver: Solver, index: Index, key: Cell, value: Cell): Watcher {
  const named = memberNamedBy(solver, index);
  const writeNamed = named && writeMember(solver, named, value, false);
  const share = sharingByName(solver);
  const store = (cell: Cell): void => {
    cell.isAssigned = true;
    solver.graph.flow(value, cell);
  };
  return (atom) => {
    if (atom.kind === "arrays") {
      atom.root.isStoredByIndex = true;
      atom.root.grows ||= !!index.isPastEnd;
      store(atom.element);
    }
    if (atom.kind === "maps") writeKeyed(solver, atom, value);
    if (atom.kind !== "shape") return;
    if (writeNamed) return writeNamed(atom);
    if (index.isKeyed || startsEmpty(atom)) return needDictionary(solver, atom, index);
    watchKeyed(solver, atom, key, index, (field) => {
      share(field);
      store(field.cell);
    });
  };
}
