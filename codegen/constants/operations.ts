import { portableMath } from "../../common/math/index.ts";
import type { BuiltinName } from "../hir/builtins.ts";
import type { Constant, Operator } from "../hir/nodes.ts";

// JavaScript's own operators give these their meaning, whatever kind the operands are.

type Compute = (a: number, b: number) => Constant;

export const OPERATIONS: Record<Operator, Compute> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "%": (a, b) => a % b,
  "**": portableMath.pow,
  negate: (a) => -a,
  "&": (a, b) => a & b,
  "|": (a, b) => a | b,
  "^": (a, b) => a ^ b,
  "~": (a) => ~a,
  "<<": (a, b) => a << b,
  ">>": (a, b) => a >> b,
  ">>>": (a, b) => a >>> b,
  imul: Math.imul,
  clz32: Math.clz32,
  floor: Math.floor,
  ceil: Math.ceil,
  trunc: Math.trunc,
  round: Math.round,
  min: Math.min,
  max: Math.max,
  abs: Math.abs,
  sign: Math.sign,
  toNumber: (a) => Number(a),
  typeof: (a) => typeof a,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
  "===": (a, b) => a === b,
  "!==": (a, b) => a !== b,
  looseEquals: (a, b) => a == b,
  isSame: (a, b) => [a].includes(b),
  sortsBefore: (a, b) => String(a) < String(b),
  "!": (a) => !a,
  "&&": (a, b) => !!(a && b),
  "||": (a, b) => !!(a || b),
  truthy: (a) => !!a,
  isAbsent: (a) => a == null,
};

type Pure = (...values: never[]) => Constant;

const method =
  (prototype: object, name: string): Pure =>
  (receiver, ...values) =>
    Reflect.apply(Reflect.get(prototype, name), receiver, values);
const ofText = (name: string): Pure => method(String.prototype, name);

/** The builtins that take and give only numbers, booleans and strings. */
export const PURE_BUILTINS: Partial<Record<BuiltinName, Pure>> = {
  ...portableMath,
  sqrt: Math.sqrt,
  fround: Math.fround,
  isNaN: Number.isNaN,
  isFinite: Number.isFinite,
  isInteger: Number.isInteger,
  isSafeInteger: Number.isSafeInteger,
  toFixed: method(Number.prototype, "toFixed"),
  toPrecision: method(Number.prototype, "toPrecision"),
  toRadix: method(Number.prototype, "toString"),
  parseNumber: Number,
  parseFloat,
  parseInt,
  indexOfText: ofText("indexOf"),
  lastIndexOfText: ofText("lastIndexOf"),
  sliceText: ofText("slice"),
  ...Object.fromEntries(
    "charCodeAt startsWith endsWith substring trim trimStart trimEnd toUpperCase toLowerCase padStart padEnd repeat replace replaceAll"
      .split(" ")
      .map((name) => [name, ofText(name)]),
  ),
};

/** No longer text fits the console's flash. */
export const LONGEST_TEXT = 180_000;

/** A pure builtin's result; nothing, where JavaScript throws or the console would fault. */
export function applyPure(name: BuiltinName, values: Constant[]): { value: Constant } | undefined {
  const isSized = name === "repeat" || name === "padStart" || name === "padEnd";
  const size = Number(values[1]) * (name === "repeat" ? String(values[0]).length : 1);
  if (isSized && size > LONGEST_TEXT) return undefined;
  try {
    const value = PURE_BUILTINS[name]!(...(values as never[]));
    const isBroken = typeof value === "string" && /\p{Surrogate}/u.test(value);
    return isBroken || (name === "charCodeAt" && Number.isNaN(value)) ? undefined : { value };
  } catch (error) {
    if (error instanceof RangeError || error instanceof TypeError) return undefined;
    throw error;
  }
}
