import {
  INT32,
  SAFE,
  STORAGES,
  UINT32,
  fits,
  includes,
  type Range,
  type Storage,
} from "../ir/integers.ts";
import type { Enumeration } from "../ir/types.ts";
import { atom, binary, invoke, prefix, type CExpr } from "../print/tree.ts";

/** A C++ integer expression, with its type after promotion. */
export interface Integer {
  code: CExpr;
  type: "i32" | "u32" | "i64";
  /** What its type before promotion can hold, where that is less. */
  limits?: Range;
  /** The same bits before a cast. */
  uncast?: Integer;
  /** The same value as one of an enum's, before it was cast to a number. */
  member?: { enumeration: Enumeration; code: CExpr };
}

export function integerType(storage: Storage | "i64"): string {
  return storage === "i64" ? "int64_t" : STORAGES[storage].cpp;
}

export function limitsOf({ type, limits }: Integer): Range {
  return limits ?? (type === "i64" ? SAFE : STORAGES[type]);
}

export function held(code: CExpr, storage: Storage | "i64"): Integer {
  if (storage === "i64" || storage === "u32") return { code, type: storage };
  return { code, type: "i32", limits: storage === "i32" ? undefined : STORAGES[storage] };
}

export function ofEnum(code: CExpr, enumeration: Enumeration): Integer {
  const { storage } = enumeration;
  return { ...held(castCode(storage, code), storage), member: { enumeration, code } };
}

/** Two values as they are, if they are of one enum. */
export function asMembers(
  { member: a }: Integer,
  { member: b }: Integer,
): [CExpr, CExpr] | undefined {
  return a && a.enumeration === b?.enumeration ? [a.code, b.code] : undefined;
}

export function number(value: number, spelling?: string): Integer {
  if (value === INT32.min) return { code: atom("INT32_MIN"), type: "i32" };
  const type = includes(INT32, value) ? "i32" : includes(UINT32, value) ? "u32" : "i64";
  const digits = atom(
    (spelling ?? String(Math.abs(value))) + { i32: "", u32: "u", i64: "LL" }[type],
  );
  return { code: value < 0 ? prefix("-", digits) : digits, type };
}

export function isDigits({ code }: Integer): boolean {
  return code.kind === "atom" && /^\d/.test(code.text);
}

export function castCode(storage: Storage | "i64", code: CExpr): CExpr {
  return invoke(atom(integerType(storage)), code);
}

export function converted(value: Integer, type: Integer["type"]): Integer {
  if (value.type === type) return value;
  if (type === "i64") return { code: castCode(type, value.code), type, limits: limitsOf(value) };
  if (value.uncast) return converted(value.uncast, type);
  const takesSuffix = type === "u32" && value.type === "i32" && isDigits(value);
  const code =
    takesSuffix && value.code.kind === "atom"
      ? atom(`${value.code.text}u`)
      : castCode(type, value.member?.code ?? value.code);
  const limits = value.limits && fits(value.limits, STORAGES[type]) ? value.limits : undefined;
  return { code, type, limits, uncast: value };
}

/** The type that C++ brings two operands to. */
export function commonType(a: Integer, b: Integer): Integer["type"] {
  return (["i64", "u32"] as const).find((each) => a.type === each || b.type === each) ?? "i32";
}

export function joined(a: Integer, operator: string, b: Integer): Integer {
  return { code: binary(a.code, operator, b.code), type: commonType(a, b) };
}
