import { EITHER32, INT32, STORAGES, UINT32, type Range } from "../../../codegen/ir/integers.ts";

/** `range` is what the generator means to keep there, so that few programs fault. */
export type Int = { kind: "int"; name: string; range: Range; wraps?: boolean };

export interface Member {
  name: string;
  type: Type;
  writable?: boolean;
  /** It can be called, but is no value. */
  onlyCalled?: boolean;
}

export type Type =
  | Int
  | { kind: "bool" | "string" | "void"; name: string }
  /** Every array of the type has at least `length` elements. */
  | { kind: "array"; name: string; element: Member; length: number; isTyped?: boolean }
  /** A class has `parameters`; without them it is an interface. */
  | { kind: "object"; name: string; members: Member[]; parameters?: Type[]; required?: number }
  | { kind: "nullable"; name: string; inner: Type }
  | Signature;

export interface Signature {
  kind: "function";
  name: string;
  parameters: Type[];
  required: number;
  result: Type;
  /** It returns a new array or object. */
  makes?: boolean;
}

export const BOOL: Type = { kind: "bool", name: "boolean" };
export const STRING: Type = { kind: "string", name: "string" };
export const VOID: Type = { kind: "void", name: "void" };

export const number = (range: Range): Int => ({ kind: "int", name: "number", range });

export const INTS: Int[] = [
  ...[INT32, INT32, INT32, UINT32, UINT32, EITHER32].map(number),
  ...[3, 31, 255, 1000].map((max) => number({ min: 0, max })),
  ...[9, 100, 40_000].map((max) => number({ min: -max, max })),
  ...Object.entries(STORAGES).map(([name, range]): Int => ({ kind: "int", name, range })),
];

export const isInt = (type: Type): type is Int => type.kind === "int";

export function isReference({ kind }: Type): boolean {
  return kind === "array" || kind === "object" || kind === "nullable";
}
