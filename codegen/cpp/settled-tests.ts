import { constantNumber, constantValue } from "../ir/constants.ts";
import { includes, narrowestStorage, STORAGES, type Range } from "../ir/integers.ts";
import type { Expr, Operation } from "../ir/nodes.ts";
import { atom, isSameCode, type CExpr } from "../print/tree.ts";
import type { Emitter } from "./emitter.ts";
import { limitsOf, type Integer } from "./integer.ts";
import { integerType } from "./types.ts";

// TypeScript is content with a test that always goes one way, such as `byte >= 0`. A C++ compiler
// warns, so the sketch passes the constant through a function that it does not look into.

export function hidden(cx: Emitter, code: CExpr, type?: CExpr): CExpr {
  return cx.helper("valueOf", [code], type);
}

export function opaque(cx: Emitter, { code, type }: Integer): CExpr {
  return hidden(cx, code, atom(integerType(type)));
}

/** Compilers warn about comparing the complement of anything that was once narrow and unsigned. */
export function isComplement({ code }: Integer): boolean {
  const inner = uncast(code);
  return inner.kind === "prefix" && inner.operator === "~";
}

/** Whether a C++ compiler may see a null here. It warns of its use, even behind a test. */
export function looksNull(reference: Expr): boolean {
  if (reference.kind === "variable") {
    const { isConst, value } = reference.variable;
    return isConst && value !== undefined && looksNull(value);
  }
  if (reference.kind !== "conditional") return reference.kind === "literal";
  const [test, ...arms] = reference.operands;
  return mayBeFolded(test) && arms.some(looksNull);
}

/** Whether a C++ compiler may see that `source operator other` has only one outcome. */
export function looksSettled(
  cx: Emitter,
  written: Integer,
  source: Expr,
  operator: string,
  other: Expr,
): boolean {
  if (constantNumber(source) !== undefined) return false;
  const constant = constantNumber(other);
  if (constant === undefined) return false;
  const limits = visibleLimits(cx, written, source);
  if (operator === "==" || operator === "!=") {
    const own = visibleLimits(cx, written.uncast ?? written, source);
    return (
      [limits, own].some((each) => !includes(each, constant)) ||
      contradictsMask(source, constant) ||
      (isMasked(source) && mayCancel(written.code))
    );
  }
  const firstAbove = operator === "<" || operator === ">=" ? constant : constant + 1;
  return firstAbove <= limits.min || firstAbove > limits.max;
}

/** Whether a C++ compiler may work out this value, though our own folding does not. */
export function mayBeFolded(value: Expr): boolean {
  if (constantValue(value) !== undefined) return true;
  switch (value.kind) {
    case "variable": {
      const { isConst, synthetic, value: initial } = value.variable;
      return isConst && (initial ? mayBeFolded(initial) : !!synthetic);
    }
    case "conditional":
    case "fallback":
    case "sequence":
      return mayBeFolded(value.operands[0]);
    default:
      return value.kind === "operation" && value.operands.every(mayBeFolded);
  }
}

export function visibleLimits(cx: Emitter, written: Integer, source: Expr): Range {
  if (!written.isNarrowed) return limitsOf(written);
  return STORAGES[narrowestStorage(cx.ranges.of(source)) ?? "i32"];
}

function isMasked(source: Expr): source is Operation {
  return source.kind === "operation" && ["&", "|"].includes(source.operator);
}

/** Whether a part, such as `x - x` or `x * 0`, is a constant to a C++ compiler alone. */
function mayCancel(code: CExpr): boolean {
  if (code.kind === "prefix") return mayCancel(code.operand);
  if (code.kind === "call") return code.values.some(mayCancel);
  if (code.kind !== "binary") return false;
  const { left, operator, right } = code;
  const isZero = (each: CExpr): boolean => each.kind === "atom" && /^0(x0+)?u?$/.test(each.text);
  const hasZeroFactor = ["*", "&"].includes(operator) && [left, right].some(isZero);
  return (
    hasZeroFactor ||
    (operator !== "*" && isSameCode(uncast(left), uncast(right))) ||
    [left, right].some(mayCancel)
  );
}

function uncast(code: CExpr): CExpr {
  const isCast =
    code.kind === "call" && code.callee.kind === "atom" && /^u?int\d+_t$/.test(code.callee.text);
  return isCast ? uncast(code.values[0]) : code;
}

/** As in `(x & 4) === 3`. */
function contradictsMask(source: Expr, constant: number): boolean {
  if (!isMasked(source)) return false;
  return source.operands.some((operand) => {
    const mask = constantNumber(operand);
    if (mask === undefined) return contradictsMask(operand, constant);
    return (source.operator === "&" ? mask & constant : mask | constant) !== (constant | 0);
  });
}
