import { OPERATIONS } from "../constants/operations.ts";
import type { Expr, Literal, Operator } from "./nodes.ts";

/** Null and undefined are not constants here: how they are written depends on their type. */
export type Constant = NonNullable<Literal["value"]>;

type Fold = ((a: number, b: number) => Literal["value"]) | undefined;

/** For integers, booleans and strings. Fractions were folded before they had types. */
const FOLDS: Record<Operator, Fold> = {
  ...OPERATIONS,
  "trunc/": (a, b) => Math.trunc(a / b),
  "floor/": (a, b) => Math.floor(a / b),
  isSameAddress: (a, b) => a === b,
  toEnum: Number,
  toDouble: Number,
  stringLength: (text) => String(text).length,
  "/": undefined,
  "**": undefined,
  floor: undefined,
  ceil: undefined,
  trunc: undefined,
  round: undefined,
  exactInt: undefined,
  toInt32: undefined,
  isAbsent: undefined,
  isNull: undefined,
  wrap: undefined,
  unwrap: undefined,
  charAt: undefined,
  toText: undefined,
};

const known = new WeakMap<Expr, Constant | undefined>();

/** The value of an expression that has no effect and the same value in every run. */
export function constantValue(expression: Expr): Constant | undefined {
  if (expression.kind === "literal") return expression.value ?? undefined;
  if (expression.kind === "variable") {
    const { value } = expression.variable;
    return value && constantValue(value);
  }
  if (expression.kind === "length") return constantLength(expression.operands[0]);
  if (expression.kind !== "operation" && expression.kind !== "conditional") return undefined;
  if (!known.has(expression)) known.set(expression, fold(expression));
  return known.get(expression);
}

export function constantNumber(expression: Expr): number | undefined {
  const value = constantValue(expression);
  return typeof value === "number" ? value : undefined;
}

function fold(expression: Expr): Constant | undefined {
  if (expression.operands.some((each) => constantValue(each) === undefined)) return undefined;
  const values = expression.operands.map(constantValue);
  if (expression.kind !== "operation") return values[values[0] ? 1 : 2];
  if (expression.type.kind === "double" && expression.operator !== "toDouble") return undefined;
  const result = FOLDS[expression.operator]?.(...(values as [number, number]));
  if (typeof result !== "number") return result ?? undefined;
  // Adding zero turns -0 into 0.
  return Number.isSafeInteger(result) ? result + 0 : undefined;
}

/** The length of an array that a `const` variable names, or that the console owns. */
export function constantLength(array: Expr): number | undefined {
  if (array.kind === "facade") return array.binding.length;
  if (array.kind !== "variable" || !array.variable.value) return undefined;
  let { value } = array.variable;
  while (value.kind === "sequence") value = value.operands[0];
  if (value.kind !== "allocate") return constantLength(value);
  return "length" in value ? value.length : undefined;
}
