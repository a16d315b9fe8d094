/** An inclusive interval of integers. */
export interface Range {
  min: number;
  max: number;
}

export type Storage = "u8" | "i8" | "u16" | "i16" | "i32" | "u32";

export const INT32: Range = { min: -(2 ** 31), max: 2 ** 31 - 1 };
export const UINT32: Range = { min: 0, max: 2 ** 32 - 1 };
/** What a variable may hold once an unsigned value can reach it. */
export const EITHER32: Range = { min: INT32.min, max: UINT32.max };
/** Where JavaScript's arithmetic is exact. */
export const SAFE: Range = { min: -Number.MAX_SAFE_INTEGER, max: Number.MAX_SAFE_INTEGER };

/** Narrowest first. */
export const STORAGES: Record<Storage, Range & { bytes: number; cpp: string }> = {
  u8: { min: 0, max: 255, bytes: 1, cpp: "uint8_t" },
  i8: { min: -128, max: 127, bytes: 1, cpp: "int8_t" },
  u16: { min: 0, max: 65535, bytes: 2, cpp: "uint16_t" },
  i16: { min: -32768, max: 32767, bytes: 2, cpp: "int16_t" },
  i32: { ...INT32, bytes: 4, cpp: "int32_t" },
  u32: { ...UINT32, bytes: 4, cpp: "uint32_t" },
};

/** What the elements of a typed array are. */
export type ElementStorage = Storage | "f32" | "f64";

export const TYPED_ARRAYS: ReadonlyMap<string, ElementStorage> = new Map([
  ["Uint8Array", "u8"],
  ["Int8Array", "i8"],
  ["Uint16Array", "u16"],
  ["Int16Array", "i16"],
  ["Int32Array", "i32"],
  ["Uint32Array", "u32"],
  ["Float32Array", "f32"],
  ["Float64Array", "f64"],
]);

export function isStorage(name: string): name is Storage {
  return Object.hasOwn(STORAGES, name);
}

export function only(value: number): Range {
  return { min: value, max: value };
}

export function fits(inner: Range, outer: Range): boolean {
  return inner.min >= outer.min && inner.max <= outer.max;
}

export function includes(range: Range, value: number): boolean {
  return value >= range.min && value <= range.max;
}

export function union(a: Range, b: Range): Range {
  return { min: Math.min(a.min, b.min), max: Math.max(a.max, b.max) };
}

/** What is left of a range after a check. If nothing is, the code never completes, so any will do. */
export function clamp(range: Range, limit: Range): Range {
  const min = Math.max(range.min, limit.min);
  const max = Math.min(range.max, limit.max);
  return min <= max ? { min, max } : limit;
}

export function narrowestStorage(range: Range): Storage | undefined {
  return (Object.keys(STORAGES) as Storage[]).find((storage) => fits(range, STORAGES[storage]));
}
