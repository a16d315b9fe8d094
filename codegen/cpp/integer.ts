import { fits, includes, INT32, SAFE, STORAGES, UINT32 } from "../ir/integers.ts";
import type { Range, Storage } from "../ir/integers.ts";
import { atom, binary, invoke, prefix, type CExpr } from "../print/tree.ts";
import { integerType } from "./types.ts";

/** A C++ integer expression, with its type after promotion. */
export interface Integer {
  code: CExpr;
  type: "i32" | "u32" | "i64";
  /** What its type before promotion can hold, where that is less. */
  limits?: Range;
  /** It is worked out from such a type, which a C++ compiler can see through. */
  isNarrowed?: boolean;
  /** The same bits before a cast. */
  uncast?: Integer;
}

export function limitsOf({ type, limits }: Integer): Range {
  return limits ?? (type === "i64" ? SAFE : STORAGES[type]);
}

export function isNarrow({ limits, isNarrowed }: Integer): boolean {
  return !!limits || !!isNarrowed;
}

export function held(code: CExpr, storage: Storage | "i64"): Integer {
  if (storage === "i64" || storage === "u32") return { code, type: storage };
  return { code, type: "i32", limits: storage === "i32" ? undefined : STORAGES[storage] };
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
      : castCode(type, value.code);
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
