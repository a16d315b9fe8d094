import { constantNumber } from "../ir/constants.ts";
import { includes, narrowestStorage, STORAGES, type Range } from "../ir/integers.ts";
import type { Expr } from "../ir/nodes.ts";
import { atom, type CExpr } from "../print/tree.ts";
import type { Emitter } from "./emitter.ts";
import { limitsOf, type Integer } from "./integer.ts";

// TypeScript is content with a test that always goes one way, such as `byte >= 0`. A C++ compiler
// warns, so the sketch passes the value through a function that it does not look into.

export function opaque(cx: Emitter, { code, type }: Integer): CExpr {
  return cx.helper("valueOf", [code], type === "i32" ? atom("int32_t") : undefined);
}

/** Whether a C++ compiler may see that `source operator other` has only one outcome. */
export function looksSettled(
  cx: Emitter,
  written: Integer,
  source: Expr,
  operator: string,
  other: Expr,
): boolean {
  const { code } = written;
  if (constantNumber(source) !== undefined) return false;
  if (code.kind === "prefix" && code.operator === "~") return true;
  const constant = constantNumber(other);
  if (constant === undefined) return false;
  const limits = visibleLimits(cx, written, source);
  if (operator === "==" || operator === "!=") {
    // The two sides are compared by their bits, so only a narrow type can settle it.
    const isNarrow = limits.max - limits.min < 2 ** 16;
    return (isNarrow && !includes(limits, constant)) || contradictsMask(source, constant);
  }
  const firstAbove = operator === "<" || operator === ">=" ? constant : constant + 1;
  return firstAbove <= limits.min || firstAbove > limits.max;
}

export function visibleLimits(cx: Emitter, written: Integer, source: Expr): Range {
  if (!written.isNarrowed) return limitsOf(written);
  return STORAGES[narrowestStorage(cx.ranges.of(source)) ?? "i32"];
}

/** As in `(x & 4) === 3`. */
function contradictsMask(source: Expr, constant: number): boolean {
  if (source.kind !== "operation" || !["&", "|"].includes(source.operator)) return false;
  return source.operands.some((operand) => {
    const mask = constantNumber(operand);
    if (mask === undefined) return contradictsMask(operand, constant);
    return (source.operator === "&" ? mask & constant : mask | constant) !== (constant | 0);
  });
}
