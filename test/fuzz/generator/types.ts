import { EITHER32, INT32, STORAGES, UINT32, type Range } from "./ranges.ts";
import type { Scope } from "./scope.ts";

/** Two types are the same only if they are the same object. */
export interface Type {
  kind: string;
  name: string;
  /**
   * Its place in the order of declarations. Code that a value of the type runs may reach only types
   * of a lower rank, so nothing recurses by accident. A primitive has none.
   */
  rank?: number;
  isReference?: boolean;
  /** Writes a new value. */
  make?(s: Scope, depth: number): string;
  /** What can be read from a value: elements, fields and methods. */
  members?: Member[];
  /** Writes statements that log all of a value. */
  show?(s: Scope, text: string): string[];
}

/** `range` is what the generator means to keep there, so that few programs fault. */
export interface Int extends Type {
  range: Range;
  wraps?: boolean;
}

/** An array, a list, a set, or whatever else `for…of` goes through. */
export interface Sequence extends Type {
  element: Type;
}

/** It never grows, and has at least `length` elements. */
export interface FixedArray extends Sequence {
  length: number;
  isTyped?: boolean;
}

export interface Nullable extends Type {
  inner: Type;
  absent: "null" | "undefined";
}

export interface Signature extends Type {
  parameters: Type[];
  required: number;
  /** The type of a rest parameter. */
  rest?: Sequence;
  result: Type;
  /** It returns a new array or object. */
  makes?: boolean;
}

export interface Member {
  name: string;
  type: Type;
  writable?: boolean;
  /** It can be called, but is no value. */
  onlyCalled?: boolean;
  /** Reading it runs some of the program's code, as a getter does. */
  runsCode?: boolean;
  isOptional?: boolean;
  /** Writes the way to it from its holder, where that is not `holder.name`. */
  reach?(s: Scope, depth: number, holder: string): string;
  /** `reach` has to write another value, for when this one is absent. */
  needsFallback?: boolean;
}

export const BOOL: Type = { kind: "bool", name: "boolean" };
/** A string that is one of the program's literals. */
export const STRING: Type = { kind: "string", name: "string" };
export const VOID: Type = { kind: "void", name: "void" };

export const number = (range: Range): Int => ({ kind: "int", name: "number", range });
export const upTo = (max: number): Int => number({ min: 0, max });

export const INTS: Int[] = [
  ...[INT32, INT32, INT32, UINT32, UINT32, EITHER32].map(number),
  ...[3, 31, 255, 1000].map(upTo),
  ...[9, 100, 40_000].map((max) => number({ min: -max, max })),
  ...STORAGES.map(({ alias, range }) => ({ kind: "int", name: alias, range })),
];

export const isInt = (type: Type): type is Int => type.kind === "int";

/** The type of a copy of an element, which no longer wraps what is stored in it. */
export const copied = (type: Type): Type => (isInt(type) ? number(type.range) : type);

export const fieldsOf = ({ members = [] }: Type): Member[] =>
  members.filter(({ onlyCalled, reach }) => !onlyCalled && !reach);
