import type { Storage } from "./integers.ts";

// What the facade's declarations say of the C++ library: see docs/bindings.md.

/** How a facade member is written in C++. */
export interface Binding {
  readonly name: string;
  readonly template: string;
  readonly effect: "pure" | "reads" | "writes";
  readonly isConstant: boolean;
  /** The length of the array that it yields. */
  readonly length?: number;
}

/** A scoped enum, such as `Color`. */
export interface LibraryEnum {
  readonly kind: "libraryEnum";
  readonly cpp: string;
  readonly storage: Storage;
  readonly isNumber: boolean;
}

/** A class that a game may construct, or a record that it writes in tables. */
export interface LibraryStruct {
  readonly kind: "libraryStruct";
  readonly name: string;
  readonly cpp: string;
  readonly bytes: number;
  /** A record's initialiser, and its fields. */
  readonly literal?: string;
  readonly fields: ReadonlyMap<string, LibraryType>;
}

/** An array with any of several element types, each with its own C++ overload. */
export interface AnyWidth {
  readonly kind: "anyWidth";
  readonly accepted: readonly Storage[];
  /** It is an image's table, whose header says how wide its elements are. */
  readonly isImage?: boolean;
}

export type LibraryType =
  | { readonly kind: "void" }
  | { readonly kind: "bool" }
  | { readonly kind: "string" }
  /** A part of the console, such as `gb.display`. It exists only while compiling. */
  | { readonly kind: "console" }
  /** A string, a number or a boolean that is printed. */
  | { readonly kind: "text" }
  | { readonly kind: "int"; readonly storage: Storage }
  | { readonly kind: "array"; readonly element: LibraryType }
  | AnyWidth
  | LibraryEnum
  | LibraryStruct;

/** The operands that one placeholder of a template stands for. */
export interface BoundArgument {
  readonly name: string;
  readonly operands: readonly number[];
  /** Absent for the receiver. */
  readonly type?: LibraryType;
  readonly isWritten?: boolean;
  readonly isKept?: boolean;
  /** The call left it out, and this is the default. */
  readonly isOmitted?: boolean;
}
