import type { Expr, Literal, Operator } from "./nodes.ts";

export type Constant = Literal["value"];

const FOLDS: Partial<Record<Operator, (a: number, b: number) => number | boolean>> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "%": (a, b) => a % b,
  "trunc/": (a, b) => Math.trunc(a / b),
  "floor/": (a, b) => Math.floor(a / b),
  negate: (a) => -a,
  abs: Math.abs,
  sign: Math.sign,
  min: Math.min,
  max: Math.max,
  "&": (a, b) => a & b,
  "|": (a, b) => a | b,
  "^": (a, b) => a ^ b,
  "~": (a) => ~a,
  "<<": (a, b) => a << b,
  ">>": (a, b) => a >> b,
  ">>>": (a, b) => a >>> b,
  imul: Math.imul,
  clz32: Math.clz32,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
  "===": (a, b) => a === b,
  "!==": (a, b) => a !== b,
  "!": (a) => !a,
  "&&": (a, b) => a && b,
  "||": (a, b) => a || b,
  truthy: Boolean,
  toNumber: Number,
  toEnum: Number,
};

const known = new WeakMap<Expr, Constant | undefined>();

/** The value of an expression that has no effect and the same value in every run. */
export function constantValue(expression: Expr): Constant | undefined {
  if (expression.kind === "literal") return expression.value;
  if (!known.has(expression)) known.set(expression, fold(expression));
  return known.get(expression);
}

export function constantNumber(expression: Expr): number | undefined {
  const value = constantValue(expression);
  return typeof value === "number" ? value : undefined;
}

function fold(expression: Expr): Constant | undefined {
  switch (expression.kind) {
    case "variable": {
      const { value } = expression.variable;
      const constant = value && constantValue(value);
      return constant === null ? undefined : constant;
    }
    case "length":
      return constantLength(expression.operands[0]);
    case "conditional": {
      const [test, yes, no] = expression.operands.map(constantValue);
      return test === undefined || yes === undefined || no === undefined
        ? undefined
        : test
          ? yes
          : no;
    }
    case "operation":
      return foldOperation(expression.operator, expression.operands.map(constantValue));
    default:
      return undefined;
  }
}

export function foldOperation(
  operator: Operator,
  values: (Constant | undefined)[],
): Constant | undefined {
  if (values.includes(undefined)) return undefined;
  if (operator === "stringLength") return String(values[0]).length;
  const result =
    operator === "charCodeAt"
      ? String(values[0]).charCodeAt(Number(values[1]))
      : FOLDS[operator]?.(...(values as [number, number]));
  if (typeof result !== "number") return result;
  // Adding zero turns -0 into 0.
  return Number.isSafeInteger(result) ? result + 0 : undefined;
}

/** The length of an array that a `const` variable names, or that the console owns. */
export function constantLength(array: Expr): number | undefined {
  if (array.kind === "facade") return array.binding.length;
  if (array.kind !== "variable" || !array.variable.value) return undefined;
  const { value } = array.variable;
  if (value.kind !== "allocate") return constantLength(value);
  return "length" in value ? value.length : undefined;
}
