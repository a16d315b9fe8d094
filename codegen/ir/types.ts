import type { Storage } from "./integers.ts";
import type { LibraryEnum, LibraryStruct } from "./library.ts";
import type { Commented } from "./trivia.ts";

/**
 * Which of null and undefined a value may be. Zeroed memory is undefined, or null where only that
 * can occur. With both, null is the address 1.
 */
export type Absent = "null" | "undefined" | "both";

interface MayBeAbsent {
  readonly absent?: Absent;
}

export interface Enumeration {
  readonly name: string;
  readonly storage: Storage;
}

export type Type = MayBeAbsent &
  (
    | { readonly kind: "void" }
    /** A part of the console, such as `gb.display`. It exists only while compiling. */
    | { readonly kind: "console" }
    /** It has no value but what `absent` allows. */
    | { readonly kind: "never" }
    /** `hasOthers`: numbers that are not the enum's members can reach it too, as through a cast. */
    | { readonly kind: "int"; readonly enumeration?: Enumeration; readonly hasOthers?: boolean }
    | { readonly kind: "double" }
    | { readonly kind: "bool" }
    | LibraryEnum
    /** A number, a boolean or an enum that may be absent. */
    | { readonly kind: "optional"; readonly value: Slot }
    | { readonly kind: "string" }
    /** Its length never changes. A store into a `typed` one wraps. */
    | { readonly kind: "array"; readonly element: Slot; readonly typed?: boolean }
    | { readonly kind: "list"; readonly element: Slot; readonly typed?: boolean }
    /** A set has no values. */
    | { readonly kind: "map"; readonly key: Slot; readonly value?: Slot }
    | { readonly kind: "object"; readonly struct: Struct }
    /** A pointer to a plain function. A closure is an object. */
    | { readonly kind: "function"; readonly signature: Signature }
    /** A class of the support code, which a loop keeps its place in. */
    | { readonly kind: "cursor"; readonly cpp: string }
  );

export type TypeOf<Kind extends Type["kind"]> = Extract<Type, { kind: Kind }>;

export const VOID: Type = { kind: "void" };
export const NEVER: Type = { kind: "never" };
export const INT: Type = { kind: "int" };
export const DOUBLE: Type = { kind: "double" };
export const BOOL: Type = { kind: "bool" };
export const STRING: Type = { kind: "string" };
export const CONSOLE: Type = { kind: "console" };

/**
 * Somewhere that values are kept: a variable, a parameter, a result, one field of every object of
 * a struct, or every element of the arrays that can meet. Analyses key their tables by slot.
 */
export interface Slot {
  readonly type: Type;
  /** The storage that an alias, a typed array or the library fixes for an integer. */
  readonly declared?: Storage;
  /** An element of a Float32Array. */
  readonly isFloat?: boolean;
  /** Some declaration says `u32`. */
  readonly isUnsigned?: boolean;
  /** The compiler's own temporary, or a constant: it holds any exact integer. */
  readonly unchecked?: boolean;
}

export interface Field extends Partial<Commented> {
  readonly name: string;
  readonly slot: Slot;
  /** Made by the compiler, so its name yields to the source's. */
  readonly synthetic?: boolean;
}

export interface Struct {
  readonly name: string;
  /** Its name is only a guess, and yields to a declared one. */
  readonly anonymous: boolean;
  readonly base?: Struct;
  /** Without those of its base. */
  readonly fields: readonly Field[];
  readonly isClass?: boolean;
  readonly library?: LibraryStruct;
}

export interface Signature {
  readonly parameters: readonly Slot[];
  readonly result: Slot;
}

/** A struct, then its base, and so on. */
export function lineageOf(struct: Struct): Struct[] {
  return struct.base ? [struct, ...lineageOf(struct.base)] : [struct];
}

export function rootOf(struct: Struct): Struct {
  return struct.base ? rootOf(struct.base) : struct;
}

/** An array or an object, which may lie anywhere. Lists and maps are always in the pool. */
export function isReference({ kind }: Type): boolean {
  return kind === "array" || kind === "object";
}

export function isPooledKind({ kind }: Type): boolean {
  return kind === "list" || kind === "map";
}

/** Whether a value of this type is an address of data. */
export function isAddress(type: Type): boolean {
  return isReference(type) || isPooledKind(type) || type.kind === "string";
}

export function isNumber(type: Type): boolean {
  const { kind } = type;
  return kind === "int" || kind === "double" || (kind === "libraryEnum" && type.isNumber);
}

export function canBeUndefined({ absent }: Type): boolean {
  return absent === "undefined" || absent === "both";
}

export function withAbsent<T extends Type>(type: T, absent: Absent | undefined): T {
  return type.absent === absent ? type : { ...type, absent };
}

/** A type, as a message names it. */
export function describe(type: Type): string {
  switch (type.kind) {
    case "int":
    case "double":
      return "a number";
    case "bool":
      return "a boolean";
    case "string":
      return "a string";
    case "libraryEnum":
      return `a ${type.cpp}`;
    case "optional":
      return describe(type.value.type);
    case "array":
    case "list":
      return "an array";
    case "map":
      return type.value ? "a Map or a Record" : "a Set";
    case "object":
    case "cursor":
      return "an object";
    case "function":
      return "a function";
    case "console":
      return "a part of the console";
    case "void":
    case "never":
      return "no value";
  }
}
