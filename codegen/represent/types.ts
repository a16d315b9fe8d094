import type { ts } from "ts-morph";
import * as problems from "../diagnostics/catalog.ts";
import type { Diagnostics } from "../diagnostics/diagnostic.ts";
import { capitalised } from "../hir/build.ts";
import type { Key, Program } from "../hir/nodes.ts";
import { NULL, PLAIN, TYPED, UNDEFINED } from "../infer/cells.ts";
import type { Arrays, Atom, Cell, Functions, Instance, Maps } from "../infer/cells.ts";
import type { Inference } from "../infer/program.ts";
import { isStorage, narrowestStorage } from "../ir/integers.ts";
import type { LibraryStruct } from "../ir/library.ts";
import { BOOL, CONSOLE, DOUBLE, INT, NEVER, STRING, VOID, withAbsent } from "../ir/types.ts";
import type { Absent, Enumeration, Signature, Slot, Struct, Type, TypeOf } from "../ir/types.ts";
import { Conflicts, kindOf } from "./conflicts.ts";
import { commonBase, Layouts, type Draft } from "./layouts.ts";

function absentIn(cell: Cell): Absent | undefined {
  if (cell.has(NULL)) return cell.has(UNDEFINED) ? "both" : "null";
  return cell.has(UNDEFINED) ? "undefined" : undefined;
}

/** Chooses how the values of each cell are represented. This is the one place that does. */
export class Types {
  readonly layouts: Layouts;
  /** The slots that are doubles, with the place that makes each so. */
  readonly fractions = new Map<Slot, ts.Node | undefined>();
  private readonly types = new Map<Cell, Type>();
  private readonly slots = new Map<Cell, Slot>();
  private readonly pending = new Set<Cell>();
  private readonly signatures = new Map<Functions, Signature>();
  private readonly closures = new Map<Functions | Instance, Draft>();
  private readonly optionals = new Map<string, Slot>();
  private readonly enumerations = new Map<Key, Enumeration>();
  private readonly libraries = new Map<string, Struct>();
  readonly conflicts: Conflicts;

  constructor(
    program: Program,
    private readonly inference: Inference,
    found: Diagnostics,
  ) {
    this.conflicts = new Conflicts(inference.solver.graph.cells, found);
    const enums = program.modules
      .flatMap(({ items }) => items)
      .filter((each) => each.kind === "enum");
    for (const item of enums) {
      // Declarations of one name are merged.
      const members = enums.flatMap((each) => (each.key === item.key ? each.members : []));
      const values = members.flatMap((each) =>
        each.kind === "declare" ? [inference.solver.folding.ofVariable(each.variable)] : [],
      );
      const numbers = values.map((each) => (each && !each.isFraction ? each.value : undefined));
      const range = {
        min: Math.min(0, ...(numbers as number[])),
        max: Math.max(0, ...(numbers as number[])),
      };
      const storage = numbers.every((each) => typeof each === "number") && narrowestStorage(range);
      if (storage) this.enumerations.set(item.key, { name: item.name, storage });
    }
    this.layouts = new Layouts(inference.solver.shapes);
    this.layouts.addFields((cell) => this.slotOf(cell));
  }

  enumerationAt(key: Key): Enumeration | undefined {
    return this.enumerations.get(key);
  }

  typeOf(cell: Cell): Type {
    const known = this.types.get(cell);
    if (known) return known;
    if (this.pending.has(cell)) {
      this.conflicts.report(problems.endlessType(), cell.node, this);
      return NEVER;
    }
    this.pending.add(cell);
    const type = this.choose(cell);
    this.pending.delete(cell);
    this.types.set(cell, type);
    return type;
  }

  private choose(cell: Cell): Type {
    const atoms = [...cell.atoms].filter(kindOf);
    const absent = absentIn(cell);
    if (atoms.length === 0) return withAbsent(NEVER, absent);
    if (this.conflicts.reportIfMixed(cell)) return NEVER;
    const type = this.typeOfPresent(cell, atoms);
    const isScalar = /^(int|double|bool|libraryEnum)$/.test(type.kind);
    return absent && isScalar ? this.optional(type, absent) : withAbsent(type, absent);
  }

  private typeOfPresent(cell: Cell, atoms: Atom[]): Type {
    const [atom] = atoms;
    switch (atom.kind) {
      case "number":
      case "enum":
      case "libraryEnum": {
        if (cell.fraction) return DOUBLE;
        const { declared } = this.inference.storages.of(cell);
        if (atom.kind !== "libraryEnum") return declared ? INT : this.typeOfIntegers(cell, atoms);
        return atom.isNumber && (declared || atoms.length > 1) ? INT : atom;
      }
      case "libraryStruct":
        return { kind: "object", struct: this.libraryStruct(atom) };
      case "bool":
        return BOOL;
      case "text":
      case "builtText":
        return STRING;
      case "shape":
        return {
          kind: "object",
          struct: commonBase(cell.shapes.map((each) => this.layouts.structOf(each))),
        };
      case "arrays":
        return this.typeOfArrays(atom, cell.has(TYPED) && !cell.has(PLAIN));
      case "maps":
        return this.typeOfMaps(atom);
      case "functions":
        return this.typeOfFunctions(atom.root);
      case "console":
        return CONSOLE;
      case "null":
      case "undefined":
      case "typed":
      case "plain":
        return NEVER;
    }
  }

  /** Integers take the name of the one enum among them, unless they are declared `number`. */
  private typeOfIntegers(cell: Cell, atoms: Atom[]): Type {
    const [only, ...others] = atoms.filter(({ kind }) => kind !== "number");
    const enumeration =
      only?.kind === "enum" && others.length === 0 && this.enumerations.get(only.key);
    if (!enumeration) return INT;
    if (atoms.length === 1) return { kind: "int", enumeration };
    return cell.isPlain || cell.root.isPlain ? INT : { kind: "int", enumeration, hasOthers: true };
  }

  /** All the optional values of one kind share a slot, and so a C++ type. */
  optional(type: Type, absent: Absent): Type {
    const key = type.kind === "libraryEnum" ? type.cpp : type.kind;
    if (!this.optionals.has(key))
      this.optionals.set(key, { type: type.kind === "int" ? INT : type });
    return { kind: "optional", value: this.optionals.get(key)!, absent };
  }

  libraryStruct(library: LibraryStruct): Struct {
    const { cpp, name } = library;
    if (!this.libraries.has(cpp))
      this.libraries.set(cpp, { name, anonymous: false, fields: [], library });
    return this.libraries.get(cpp)!;
  }

  typeOfArrays({ root, library }: Arrays, typed: boolean): TypeOf<"array" | "list"> {
    const isEmpty = library && root.element.atoms.size === 0;
    const element = isEmpty ? this.emptyTable(root.element, library) : this.slotOf(root.element);
    return { kind: root.areLists ? "list" : "array", element, typed };
  }

  /** The library takes a table of its own records, even one that has none. */
  private emptyTable({ root }: Cell, library: LibraryStruct): Slot {
    if (this.slots.get(root)?.type.kind !== "object")
      this.slots.set(root, { type: { kind: "object", struct: this.libraryStruct(library) } });
    return this.slots.get(root)!;
  }

  typeOfMaps({ keys, values, form }: Maps): TypeOf<"map"> {
    const value = form === "Set" ? undefined : this.slotOf(values.root.element);
    return { kind: "map", key: this.slotOf(keys.root.element), value };
  }

  private typeOfFunctions(group: Functions): Type {
    if (!this.isClosure(group)) return { kind: "function", signature: this.signatureOf(group) };
    return { kind: "object", struct: this.closureBase(group) };
  }

  /** If one of the functions that meet is a closure, all are objects. */
  isClosure({ root }: Functions): boolean {
    return [...root.targets].some(({ fn }) => this.inference.solver.captures.isClosure(fn));
  }

  closureBase({ root }: Functions): Draft {
    const [first] = root.targets;
    if (root.targets.size === 1) return this.closureOf(first);
    if (!this.closures.has(root))
      this.closures.set(root, { name: "Callback", anonymous: true, fields: [] });
    return this.closures.get(root)!;
  }

  /** The struct that carries what a function captures. Its fields are added with the function. */
  closureOf(instance: Instance): Draft {
    if (!this.closures.has(instance)) {
      const group = instance.group!.root;
      const name = `${capitalised(instance.fn.name.replace(/Function$/, ""))}Closure`;
      const base = group.targets.size > 1 ? this.closureBase(group) : undefined;
      this.closures.set(instance, { name, anonymous: true, base, fields: [] });
    }
    return this.closures.get(instance)!;
  }

  signatureOf({ root }: Functions): Signature {
    if (!this.signatures.has(root)) {
      const result = root.isResultUsed ? this.resultOf(root.result) : { type: VOID };
      this.signatures.set(root, {
        parameters: root.parameters.map((each) => this.slotOf(each)),
        result,
      });
    }
    return this.signatures.get(root)!;
  }

  /** A function that can only give `undefined` has no result. */
  resultOf(cell: Cell): Slot {
    const slot = this.slotOf(cell);
    const isVoid = slot.type.kind === "never" && (slot.type.absent ?? "undefined") === "undefined";
    return isVoid ? { type: VOID } : slot;
  }

  slotOf(cell: Cell): Slot {
    const { root } = cell;
    const known = this.slots.get(root);
    if (known) return known;
    const { declared, isUnsigned, conflict } = this.inference.storages.of(root);
    if (conflict)
      this.conflicts.report(problems.mixedKinds(...conflict), cell.node ?? root.node, root);
    root.node ??= cell.node;
    const type = this.typeOf(root);
    if (type.kind === "console") this.conflicts.report(problems.consolePart(), root.node, root);
    const isInteger = type.kind === "int" && declared !== undefined && isStorage(declared);
    const slot = {
      type,
      declared: isInteger ? declared : undefined,
      isFloat: declared === "f32",
      isUnsigned,
    };
    if (!this.slots.has(root)) this.slots.set(root, slot);
    if (root.fraction) this.fractions.set(slot, root.fraction?.node);
    return this.slots.get(root)!;
  }
}
