import type { ts } from "ts-morph";
import type { Class, Expr, Field, Fn, Key, RecordType, Variable } from "../hir/nodes.ts";
import type { ElementStorage, Storage } from "../ir/integers.ts";
import type { AnyWidth, LibraryEnum, LibraryStruct } from "../ir/library.ts";

// Inference is a points-to analysis. A cell holds atoms, each of which stands for some values, and
// atoms travel along the edges between cells.

/** A member of a union-find set. */
export class Joinable {
  private parent?: this;

  get root(): this {
    let top = this.parent ?? this;
    while (top.parent) top = top.parent;
    if (this.parent) this.parent = top;
    return top;
  }

  /** This one's root stays the root. */
  absorb(other: this): void {
    if (this.root !== other.root) other.root.parent = this.root;
  }
}

export type Mark = "number" | "bool" | "builtText" | "null" | "undefined" | "console";
/** Which kinds of array reach a cell. A store wraps only if all are typed. */
export type ArrayMark = "typed" | "plain";

export type Atom =
  | { readonly kind: Mark | ArrayMark }
  | { readonly kind: "text"; readonly text: string }
  | { readonly kind: "enum"; readonly key: Key }
  | LibraryEnum
  | LibraryStruct
  | Shape
  | Arrays
  | Functions
  | Maps;

export const NUMBER: Atom = { kind: "number" };
export const BOOL: Atom = { kind: "bool" };
/** Any string, as against a literal, of which there is one copy that compares by its address. */
export const ANY_TEXT: Atom = { kind: "builtText" };
export const NULL: Atom = { kind: "null" };
export const UNDEFINED: Atom = { kind: "undefined" };
export const CONSOLE: Atom = { kind: "console" };
export const TYPED: Atom = { kind: "typed" };
export const PLAIN: Atom = { kind: "plain" };

export type Filter = (atom: Atom) => boolean;

/** The values of a variable, a field, an array's elements or an expression. Joined cells share a slot. */
export class Cell extends Joinable {
  readonly atoms = new Set<Atom>();
  edges?: Map<Cell, Filter | undefined>;
  watchers?: ((atom: Atom) => void)[];
  /** The results of arithmetic on it, which are fractions if it is one. */
  results?: Cell[];
  /** Where a fraction that can reach it is made. */
  fraction?: { readonly node?: ts.Node };
  texts = 0;

  /** What annotations, typed arrays and the library say of its storage. */
  aliases?: Storage[];
  isPlain?: boolean;
  imposed?: ElementStorage;
  isOfPlainArray?: boolean;
  /** The library parameter that its array is given to. */
  givenTo?: AnyWidth;
  /** The values of the literal that fills it. Those that are no constants are undefined. */
  table?: readonly (number | undefined)[];
  isAssigned?: boolean;

  constructor(public node?: ts.Node) {
    super();
  }

  has(atom: Atom): boolean {
    return this.atoms.has(atom);
  }

  find<Kind extends Atom["kind"]>(kind: Kind): Extract<Atom, { kind: Kind }> | undefined {
    for (const atom of this.atoms)
      if (atom.kind === kind) return atom as Extract<Atom, { kind: Kind }>;
    return undefined;
  }

  get shapes(): Shape[] {
    return [...this.atoms].filter((atom) => atom.kind === "shape");
  }
}

/** Arrays that can meet in a cell, and so need one type of element. */
export class Arrays extends Joinable {
  readonly kind = "arrays";
  /** Something changes the length of one of them. */
  grows = false;
  /** All start as `[]`, and no method adds to them. */
  staysEmpty = false;
  isStoredByIndex = false;
  /** The library's records that they must hold. */
  library?: LibraryStruct;

  constructor(readonly element: Cell) {
    super();
  }

  /** They can only be meant to gain their elements by `array[i] = value`. */
  get growsByIndex(): boolean {
    return this.staysEmpty && this.isStoredByIndex;
  }

  get areLists(): boolean {
    return this.grows || this.growsByIndex;
  }
}

/** Maps, sets or records with keys that vary, which can meet in a cell. */
export class Maps extends Joinable {
  readonly kind = "maps";
  readonly keys = new Arrays(new Cell());
  readonly values = new Arrays(new Cell());

  constructor(readonly form: "Map" | "Set" | "Record") {
    super();
    this.keys.grows = this.values.grows = true;
  }
}

export interface CallSite {
  readonly values: readonly Cell[];
  readonly restAt?: number;
  readonly node?: ts.Node;
}

/** Functions that can meet in a cell, or methods that one call can reach. They share a signature. */
export class Functions extends Joinable {
  readonly kind = "functions";
  readonly parameters: Cell[] = [];
  readonly result = new Cell();
  readonly targets = new Set<Instance>();
  readonly calls: CallSite[] = [];
  isResultUsed = false;
  isCompared = false;
}

export interface ShapeField {
  readonly name: string;
  readonly cell: Cell;
  readonly owner: Shape;
  readonly declared?: Field;
  /** An object may lack it. */
  isOptional: boolean;
}

/** A class, or the object literals that were written alike. */
export class Shape {
  readonly kind = "shape";
  /** Without those that it inherits. */
  readonly fields = new Map<string, ShapeField>();
  readonly methods = new Map<string, Fn>();
  readonly getters = new Map<string, Fn>();
  readonly setters = new Map<string, Fn>();
  /** The shapes that can meet it in a cell, and so share a base. */
  readonly family = new Joinable();
  /** The literal shapes that share its struct. */
  readonly twins = new Joinable();
  readonly literals = new Set<Expr>();
  /** The orders in which its literals list their keys. */
  readonly orders = new Map<string, readonly string[]>();
  readonly instances = new Map<Fn, Map<string, Instance>>();
  library?: LibraryStruct;
  fieldWatchers?: ((field: ShapeField) => void)[];

  constructor(
    readonly name: string,
    readonly traits: {
      readonly class?: Class;
      readonly base?: Shape;
      readonly typeArguments?: ReadonlyMap<string, string>;
      readonly record?: RecordType;
      readonly isTuple?: boolean;
      /** The code that a literal with methods is written in. */
      readonly outer?: Instance;
    },
  ) {}

  /** Itself, then its base, and so on. */
  get lineage(): Shape[] {
    return [this, ...(this.traits.base?.lineage ?? [])];
  }
}

/** A function, for one set of type arguments. */
export class Instance {
  readonly cells = new Map<Expr, Cell>();
  readonly variables = new Map<Variable, Cell>();
  readonly inner = new Map<Fn, Map<string, Instance>>();
  /** What each `record`, `array`, `closure` or `new` in it makes, and what each direct call calls. */
  readonly made = new Map<Expr, Atom>();
  readonly callees = new Map<Expr, Instance>();
  /** Where the sides of each comparison or `case` meet, and what each assignment stores. */
  readonly meetings = new Map<Expr, Cell>();
  readonly cases = new Map<Expr, Cell>();
  readonly stored = new Map<Expr, Cell>();
  /** The table that each nested literal is a part of. */
  readonly siblings = new Map<Expr, Siblings>();
  readonly result: Cell;
  /** Set if it is used as a value, or can be reached by a call that has several targets. */
  group?: Functions;
  /** The method of the same name that it calls through `super`. */
  overrides?: Instance;
  isCalledDirectly = false;
  /** It stands for a class that is used as a value, and makes one of these. */
  constructs?: Shape;

  constructor(
    readonly fn: Fn,
    readonly typeArguments: ReadonlyMap<string, string>,
    readonly outer?: Instance,
    readonly owner?: Shape,
  ) {
    this.result = new Cell(fn.node);
  }
}

/** The shapes of the records in one table. They meet anyway, and a table may have thousands. */
export interface Siblings {
  shapes: Map<string, Shape>;
  path: string;
}
