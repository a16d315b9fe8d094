import { BUILTINS, type Builtin, type Role } from "../hir/builtins.ts";
import type { ExprOf, FacadeUse } from "../hir/nodes.ts";
import type { LibraryType } from "../ir/library.ts";
import { copyElements, newArrays } from "./arrays.ts";
import { ANY_TEXT, Arrays, BOOL, Cell, CONSOLE, NUMBER, PLAIN, TYPED, UNDEFINED } from "./cells.ts";
import type { Atom, Instance, Maps } from "./cells.ts";
import { needArray, needDictionary } from "./members.ts";
import { enumerableFields, watchFields } from "./shapes.ts";
import type { Solver } from "./solver.ts";

// What JavaScript's builtins and the facade do with the values that they are given.

export function inferBuiltin(solver: Solver, within: Instance, call: ExprOf<"builtin">): Cell {
  const { graph } = solver;
  const { takes, gives, effect, grows }: Builtin = BUILTINS[call.name];
  const values = call.operands.map((each) => solver.cellOf(within, each));
  const roleAt = (at: number): Role => takes[Math.min(at, takes.length - 1)];
  const inner = (role: Role, visit: (cell: Cell) => void): void =>
    values.forEach((cell, at) => roleAt(at) === role && visit(cell));
  const makesArray = gives === "newArray" || gives === "texts" || call.name === "first";
  const [made, result] = makesArray
    ? newArrays(solver, within, call)
    : [undefined, new Cell(call.node)];
  const [holder] = values.filter((_, at) => /^(array|list|map)$/.test(roleAt(at)));

  const onArrays = (arrays: Arrays): void => {
    const { element } = arrays;
    if (takes[0] === "list") arrays.root.grows = true;
    if (grows) arrays.root.staysEmpty = false;
    if (effect === "writes" || effect === "resizes") element.isAssigned = true;
    inner("element", (cell) => graph.flow(cell, element));
    inner("items", (cell) => copyElements(solver, cell, element));
    if (gives === "element") graph.flow(element, result);
    if (call.name === "subarray") graph.add(result, arrays);
    if (call.name !== "flat") return made && graph.join(made.element, element);
    graph.watch(element, (row) => {
      if (row.kind === "arrays") graph.join(made!.element, row.element);
      if (row.kind === "shape" && row.traits.isTuple) needArray(solver, row);
    });
  };
  const onMaps = ({ keys, values: held }: Maps): void => {
    inner("key", (cell) => graph.flow(cell, keys.element));
    inner("value", (cell) => graph.flow(cell, held.element));
    if (gives === "keys" || gives === "values") graph.add(result, gives === "keys" ? keys : held);
    graph.watch(keys.element, markCompared);
  };
  if (holder) {
    graph.watch(holder, (atom) => {
      if (atom.kind === "arrays") onArrays(atom);
      if (atom.kind === "maps") onMaps(atom);
      if (atom.kind === "shape" && atom.traits.isTuple) needArray(solver, atom);
      if ((atom === TYPED || atom === PLAIN) && (made || gives === "array"))
        graph.add(result, atom);
    });
  }
  if (gives === "texts") graph.add(made!.element, ANY_TEXT);
  if (gives === "texts") graph.add(result, PLAIN);
  if (gives === "double") return solver.fraction(call.node);
  const simple: Partial<Record<Role, Atom>> = {
    int: NUMBER,
    bool: BOOL,
    text: ANY_TEXT,
    void: UNDEFINED,
  };
  if (simple[gives]) graph.add(result, simple[gives]);
  return result;
}

export function markCompared(atom: Atom): void {
  if (atom.kind === "functions") atom.root.isCompared = true;
}

/** `Object.keys`, or the values in the same order. */
export function inferContents(solver: Solver, within: Instance, use: ExprOf<"contents">): Cell {
  const { graph } = solver;
  const object = solver.cellOf(within, use.operands[0]);
  const result = new Cell(use.node);
  const listed = new Arrays(new Cell(use.node));
  within.made.set(use, listed);
  graph.watch(object, (atom) => {
    if (atom.kind === "maps") graph.add(result, atom[use.of]);
    if (atom.kind !== "shape") return;
    graph.add(result, listed);
    watchFields(atom, ({ name, cell }) => {
      if (use.of === "keys") graph.add(listed.element, solver.atomOf(name));
      else graph.flow(cell, listed.element);
    });
  });
  solver.afterwards.push(() => {
    const { shapes } = object;
    const lists = shapes.map((shape) => enumerableFields(shape));
    const isFixed =
      new Set(lists.map((fields) => JSON.stringify(fields.map(({ name }) => name)))).size === 1 &&
      shapes.every(({ orders, traits }) => orders.size <= 1 && !traits.outer && !traits.isTuple) &&
      shapes.every(({ fields, traits }, at) => traits.class || fields.size === lists[at].length) &&
      lists.flat().every(({ isOptional }) => !isOptional);
    if (!isFixed) return shapes.forEach((shape) => needDictionary(solver, shape, use));
    for (const fields of lists)
      fields.forEach(({ cell }, at) => graph.join(lists[0][at].cell, cell));
  });
  return result;
}

function markWritten(atom: Atom): void {
  if (atom.kind === "arrays") atom.element.isAssigned = true;
}

export function inferFacade(solver: Solver, within: Instance, use: FacadeUse): Cell {
  const values = use.operands.map((each) => solver.cellOf(within, each));
  for (const { type, operands, isWritten } of use.arguments) {
    if (type) require(solver, values[operands[0]], type);
    if (type && isWritten) solver.graph.watch(values[operands[0]], markWritten);
  }
  const { result } = use;
  if (result.kind === "int") return solver.integer;
  if (result.kind !== "array") return solver.graph.constant(atomOfLibrary(solver, result));
  // Every mention of the framebuffer must share one slot for its elements.
  const arrays = solver.graph.intern(use.binding.template, new Arrays(new Cell(use.node)));
  solver.graph.add(arrays.element, atomOfLibrary(solver, result.element));
  const cell = solver.graph.constant(arrays, TYPED);
  require(solver, cell, result);
  return cell;
}

export function atomOfLibrary(solver: Solver, type: LibraryType): Atom {
  switch (type.kind) {
    case "libraryEnum":
    case "libraryStruct":
      return solver.graph.intern(type.cpp, type);
    case "int":
      return NUMBER;
    case "bool":
      return BOOL;
    case "string":
    case "text":
      return ANY_TEXT;
    case "console":
      return CONSOLE;
    case "void":
    case "array":
    case "anyWidth":
      return UNDEFINED;
  }
}

/** Whatever reaches the cell must be laid out as the library expects. */
function require(solver: Solver, cell: Cell, type: LibraryType): void {
  if (type.kind !== "array" && type.kind !== "anyWidth" && type.kind !== "libraryStruct") return;
  const { graph } = solver;
  const requirePart = (part: Cell, wanted: LibraryType): void => {
    if (wanted.kind === "int") graph.impose(part, wanted.storage);
    if (wanted.kind !== "array" && wanted.kind !== "libraryStruct")
      graph.add(part, atomOfLibrary(solver, wanted));
    require(solver, part, wanted);
  };
  graph.watch(cell, (atom) => {
    if (atom.kind === "arrays" && type.kind === "anyWidth") {
      if (!atom.element.givenTo?.isImage) atom.element.givenTo = type;
      graph.add(atom.element, NUMBER);
    }
    if (atom.kind === "arrays" && type.kind === "array") {
      if (type.element.kind === "libraryStruct") atom.library = type.element;
      requirePart(atom.element, type.element);
    }
    if (atom.kind !== "shape") return;
    if (atom.traits.isTuple) return needArray(solver, atom);
    if (type.kind !== "libraryStruct" || atom.library) return;
    atom.library = type;
    for (const [name, wanted] of type.fields) {
      const field = atom.fields.get(name);
      if (field) requirePart(field.cell, wanted);
    }
  });
}
