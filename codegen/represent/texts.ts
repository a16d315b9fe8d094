import * as problems from "../diagnostics/catalog.ts";
import type * as hir from "../hir/nodes.ts";
import { isText } from "../infer/members.ts";
import { typeNameOf } from "../infer/operations.ts";
import { builtin, conditional, literal, not, operation, sequence } from "../ir/build.ts";
import { test, zeroOf } from "../ir/build.ts";
import { constantNumber } from "../ir/constants.ts";
import { EITHER32, includes } from "../ir/integers.ts";
import type { Expr, Stmt } from "../ir/nodes.ts";
import { describe, STRING } from "../ir/types.ts";
import { alternativesOf, isPiece, nodeOf } from "../ir/walk.ts";
import { after, assumePresent, isAbsent, isExactly } from "./absence.ts";
import { isFixed, type Context } from "./context.ts";
import { toCondition } from "./conversions.ts";
import { isRounding, toDouble, toNumber } from "./numbers.ts";

export function isTextual(cx: Context, expression: hir.Expr): boolean {
  return [...cx.cellOf(expression).atoms].some(isText);
}

/** The pieces of a template or a sum of strings, so that it can be printed without being built. */
export function piecesOf(cx: Context, expression: hir.Expr): Expr[] {
  const isSum =
    expression.kind === "operation" && expression.operator === "+" && isTextual(cx, expression);
  const isJoined = (isSum || expression.kind === "text") && !cx.solver.folding.of(expression);
  // Asking for its type refuses a sum that may also be one of numbers.
  if (isSum) cx.typeOf(expression);
  if (isJoined) return expression.operands.flatMap((each) => piecesOf(cx, each));
  if (!isMixedChoice(cx, expression)) return [toPiece(cx, cx.value(expression))];
  const out: Stmt[] = [];
  return [sequence(out, textOfChoice(cx, expression, undefined, out))];
}

/** `hp > 0 ? hp : "dead"` or `best ?? "-"`. Nothing could store it, but each arm has a text. */
function isMixedChoice(cx: Context, choice: hir.Expr): boolean {
  const isFallback = choice.kind === "fallback" && /^(\?\?|\|\|)$/.test(choice.operator);
  if ((choice.kind !== "conditional" && !isFallback) || cx.solver.folding.of(choice)) return false;
  const atoms = [...cx.cellOf(choice).atoms].filter(({ kind }) => !/null|undefined/.test(kind));
  return new Set(atoms.map(typeNameOf)).size > 1;
}

/**
 * A number's text lies on the stack of the expression that prints it. So the arms are evaluated
 * first, in `out`, each only if it `isReached`, and what is left to do needs no statement.
 */
function textOfChoice(
  cx: Context,
  choice: hir.Expr,
  isReached: Expr | undefined,
  out: Stmt[],
): Expr {
  const evaluated = (value: Expr, name: string): Expr => {
    const isIdle = !isReached || (isFixed(value) && !value.checks);
    const { type } = value;
    return cx.keep(isIdle ? value : conditional(isReached, value, zeroOf(type), type), name, out);
  };
  const spelt = (value: Expr): Expr => {
    const text = toText(cx, value);
    if (text.kind !== "sequence") return text;
    out.push(...text.statements);
    return text.operands[0];
  };
  const valueOf = (each: hir.Expr): Expr => {
    const value = cx.value(each);
    return evaluated(
      value.type.kind === "void" ? after(value, literal(undefined)) : value,
      "value",
    );
  };
  if (!isMixedChoice(cx, choice)) return spelt(valueOf(choice));
  const arm = (each: hir.Expr, when: Expr): Expr =>
    textOfChoice(cx, each, isReached ? test("&&", isReached, when) : when, out);
  const [first, second, third] = choice.operands;
  if (choice.kind !== "fallback") {
    const holds = evaluated(toCondition(cx, cx.value(first)), "holds");
    return conditional(holds, arm(second, holds), arm(third, not(holds)), STRING);
  }
  const left = valueOf(first);
  const isKept = cx.keep(
    choice.operator === "||" ? toCondition(cx, left) : not(isAbsent(left)),
    "holds",
    out,
  );
  return conditional(isKept, spelt(assumePresent(left)), arm(second, not(isKept)), STRING);
}

/** A string, an integer or a boolean: what the support code can print or append. */
export function toPiece(cx: Context, value: Expr): Expr {
  const { type } = value;
  if (type.kind === "void") return after(value, literal("undefined"));
  if (type.absent) return maybeAbsentText(cx, value);
  if (type.kind === "never") return after(value, literal(""));
  if (type.kind === "double" || isRounding(value)) return toText(cx, toDouble(cx, value));
  // The library prints integers of up to 32 bits.
  const isWide = (each: Expr): boolean => !includes(EITHER32, constantNumber(each) ?? 0);
  if (alternativesOf(value).some(isWide)) return operation("toText", [value], STRING);
  if (type.kind === "libraryEnum") return toNumber(cx, value);
  if (type.kind === "int" || type.kind === "bool" || type.kind === "string") return value;
  cx.report(
    problems.wrongOperand("a string, a number or a boolean", describe(type)),
    nodeOf(value),
  );
  return literal("");
}

/** A string, which may be on the stack and so must be used at once. */
export function toText(cx: Context, value: Expr): Expr {
  if (value.kind === "literal") return literal(String(value.value), value.node);
  const piece = value.type.kind === "double" ? value : toPiece(cx, value);
  return piece.type.kind === "string" ? piece : operation("toText", [piece], STRING);
}

function maybeAbsentText(cx: Context, value: Expr): Expr {
  const out: Stmt[] = [];
  const kept = cx.keep(value, "value", out);
  const { absent, kind } = value.type;
  const word =
    absent === "both"
      ? conditional(isExactly(cx, kept, "null"), literal("null"), literal("undefined"), STRING)
      : literal(absent);
  if (kind === "never") return sequence(out, word);
  return sequence(out, conditional(isAbsent(kept), word, toText(cx, assumePresent(kept)), STRING));
}

/** One string in the pool, made of these pieces. */
export function joined(pieces: Expr[], origin: hir.Origin | undefined): Expr {
  const [only] = pieces;
  if (pieces.length === 1 && only.type.kind === "string" && !alternativesOf(only).some(isPiece))
    return only;
  return builtin("concat", pieces, STRING, {
    origin,
    node: origin?.as === "value" ? origin.node : undefined,
  });
}
