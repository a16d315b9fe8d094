import type { ts } from "ts-morph";
import type { Range, Storage } from "./integers.ts";
import type { Fn, Variable } from "./nodes.ts";

export type Type =
  | { kind: "void" | "int" | "bool" | "string" | "null" }
  /** The type of anything that was refused. It matches every type, so one error stays one. */
  | { kind: "refused" }
  /** A part of the console, such as `gb.display`. It exists only while compiling. */
  | { kind: "console" }
  | EnumType
  | { kind: "array"; element: Slot; typed?: Storage }
  | { kind: "object"; struct: Struct }
  | { kind: "function"; signature: Signature };

/** A scoped enum of the C++ library, such as `Color`. */
export interface EnumType {
  kind: "libraryEnum";
  cpp: string;
  storage: Storage;
  isNumber: boolean;
}

export const VOID: Type = { kind: "void" };
export const INT: Type = { kind: "int" };
export const BOOL: Type = { kind: "bool" };
export const STRING: Type = { kind: "string" };
export const NULL: Type = { kind: "null" };
export const REFUSED: Type = { kind: "refused" };
export const CONSOLE: Type = { kind: "console" };

/** Things that must share one C++ type are merged, and `root` finds the survivor. */
interface Mergeable<T> {
  mergedInto?: T;
}

export function root<T extends Mergeable<T>>(item: T): T {
  let top = item;
  while (top.mergedInto) top = top.mergedInto;
  if (top !== item) item.mergedInto = top;
  return top;
}

/**
 * Somewhere that values are kept: a variable, a parameter, a result, one field of every object of
 * a struct, or every element of the arrays that can meet in one variable.
 */
export interface Slot extends Mergeable<Slot> {
  type: Type;
  /** The integer alias that the source gave. */
  alias?: Storage;
  /** The storage that a typed array or the library imposes. */
  imposed?: Storage;
  /** Something was declared `number` here, so another declaration's alias may not narrow it. */
  plain?: boolean;
  /** The compiler's own temporary, or a constant: it holds any exact integer. */
  unchecked?: boolean;

  // From analysis/signedness.ts.
  unsigned?: boolean;

  // From analysis/references.ts.
  /** It holds its array or object itself, rather than a pointer. */
  owns?: boolean;
  lengths?: Set<number>;
  /** The constants that the source gives as those lengths; `undefined` where it gives none. */
  lengthNames?: Set<Variable | undefined>;
  nullable?: boolean;
  /** Something is written through it. */
  writable?: boolean;
  /** It carries a length beside its pointer. */
  span?: boolean;
  /** It is the elements of arrays, all of which lie in flash. */
  inFlash?: boolean;

  // From analysis/ranges.ts and analysis/widths.ts.
  range?: Range;
  /** It needs more than 32 bits. */
  wide?: boolean;
}

export interface Struct extends Mergeable<Struct> {
  name: string;
  /** An anonymous type's name is only a guess, and yields to a declared one. */
  anonymous: boolean;
  fields: Map<string, Slot>;
  /** Each field's declaration, for its comments. */
  fieldNodes: Map<string, ts.Node>;
  /** Set for a class. `behaviours` are the names of its methods and accessors. */
  class?: { name: string; behaviours: Set<string> };
  /** The name of an interface that was merged into it. */
  sharedName?: string;
  /** It is a tuple whose elements differ in kind, and its fields are named by position. */
  isTuple?: boolean;
  methods: Fn[];
  /** Set for a type of the C++ library. */
  library?: { cpp: string; bytes: number; literal?: string };
}

export interface Signature extends Mergeable<Signature> {
  parameters: Slot[];
  result: Slot;
}

export function newStruct(name: string, traits: Partial<Struct> = {}): Struct {
  return {
    name,
    anonymous: false,
    fields: new Map(),
    fieldNodes: new Map(),
    methods: [],
    ...traits,
  };
}

export function isReference(type: Type): boolean {
  return type.kind === "array" || type.kind === "object";
}

/** The storage that the source fixes for an integer slot, if it fixes one. */
export function declaredStorage(slot: Slot): Storage | undefined {
  const { imposed, plain, alias } = root(slot);
  return imposed ?? (plain ? undefined : alias);
}

export function describe(type: Type): string {
  switch (type.kind) {
    case "int":
      return "number";
    case "bool":
      return "boolean";
    case "libraryEnum":
      return type.cpp;
    case "array":
      return `array of ${root(type.element).imposed ?? describe(type.element.type)}`;
    case "object":
      return type.struct.class?.name ?? type.struct.name;
    case "function": {
      const { parameters, result } = type.signature;
      return `(${parameters.map((each) => describe(each.type)).join(", ")}) => ${describe(result.type)}`;
    }
    default:
      return type.kind;
  }
}
