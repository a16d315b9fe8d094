import * as problems from "../diagnostics/catalog.ts";
import type { Diagnostics } from "../diagnostics/diagnostic.ts";
import type { Declarations } from "../hir/declarations.ts";
import type { Constant, Expr, Operation, Variable } from "../hir/nodes.ts";
import { EITHER32, includes } from "../ir/integers.ts";
import { applyPure, LONGEST_TEXT, OPERATIONS, PURE_BUILTINS } from "./operations.ts";

export interface Folded {
  readonly value: Constant;
  /** It is a number that needs a double. */
  readonly isFraction: boolean;
}

export function folded(value: Constant): Folded {
  return { value, isFraction: typeof value === "number" && !Number.isSafeInteger(value) };
}

/** On integers these stay integer arithmetic, with its faults, even if the result is not one. */
const KEEP_INTEGERS = new Set(["+", "-", "*", "%", "negate"]);

/** The value of each expression that is made of literals and `const` names alone. */
export class Folding {
  private readonly known = new Map<Expr | Variable, Folded | undefined>();

  constructor(
    private readonly declarations: Declarations,
    private readonly found: Diagnostics,
    /** What some constants are taken to be declared with, in place of their initialisers. */
    private readonly replaced: ReadonlyMap<Variable, Expr> = new Map(),
  ) {}

  of(expression: Expr): Folded | undefined {
    if (expression.kind === "literal")
      return expression.isFraction
        ? { value: expression.value, isFraction: true }
        : folded(expression.value);
    const variable = this.declarations.variableIn(expression);
    if (variable) return variable.isConst ? this.ofVariable(variable) : undefined;
    if (!isFoldable(expression)) return undefined;
    if (this.known.has(expression)) return this.known.get(expression);
    const result = this.compute(expression);
    const isTooLong = typeof result?.value === "string" && result.value.length > LONGEST_TEXT;
    if (isTooLong) this.found.report(problems.textTooLong(LONGEST_TEXT), expression.node);
    this.known.set(expression, isTooLong ? undefined : result);
    return isTooLong ? undefined : result;
  }

  initialiserOf(variable: Variable): Expr | undefined {
    return this.replaced.get(variable) ?? this.declarations.valueOf(variable);
  }

  ofVariable(variable: Variable): Folded | undefined {
    if (this.known.has(variable)) return this.known.get(variable);
    // Constants that are declared with each other have no value.
    this.known.set(variable, undefined);
    const value = this.initialiserOf(variable);
    const result = value && this.of(value);
    // With an alias, a fraction is a fault rather than a value.
    if (!result || (result.isFraction && variable.hint?.alias)) return undefined;
    this.known.set(variable, result);
    return result;
  }

  private compute(expression: Expr): Folded | undefined {
    const { kind, operands } = expression;
    for (const operand of operands) if (!this.of(operand)) return undefined;
    const parts = operands.map((each) => this.of(each)!);
    const values = parts.map(({ value }) => value);
    if (kind === "operation") return foldOperation(expression, parts);
    if (kind === "text") return folded(values.map(String).join(""));
    if (kind === "conditional") return parts[values[0] ? 1 : 2];
    if (kind === "member")
      return typeof values[0] === "string" ? folded(values[0].length) : undefined;
    const result = kind === "builtin" ? applyPure(expression.name, values) : undefined;
    if (result && isWide(result.value)) return { value: result.value, isFraction: true };
    return result && withSignedZero(result.value);
  }
}

function isFoldable(expression: Expr): boolean {
  const { kind } = expression;
  if (kind === "member") return expression.name === "length";
  if (kind === "builtin") return expression.name in PURE_BUILTINS;
  return kind === "operation" || kind === "text" || kind === "conditional";
}

/** What is not made of integers alone is a fraction, where no integer's slot could hold it. */
function isWide(value: Constant): boolean {
  return typeof value === "number" && !includes(EITHER32, value);
}

function withSignedZero(value: Constant): Folded {
  return Object.is(value, -0) ? { value, isFraction: true } : folded(value);
}

function foldOperation({ operator }: Operation, parts: Folded[]): Folded | undefined {
  const value = OPERATIONS[operator](...(parts.map((each) => each.value) as [number, number]));
  const areIntegers = parts.every((each) => typeof each.value === "number" && !each.isFraction);
  if (areIntegers && KEEP_INTEGERS.has(operator))
    return folded(value).isFraction ? undefined : folded(value);
  if (!areIntegers && isWide(value)) return { value, isFraction: true };
  const isRounded = /^(floor|ceil|trunc|round)$/.test(operator);
  return isRounded || (areIntegers && operator !== "/") ? folded(value) : withSignedZero(value);
}
