import { ts } from "ts-morph";
import { builtin } from "../hir/build.ts";
import type { Expr } from "../hir/nodes.ts";
import type { Context } from "./context.ts";
import { admitsAbsence, kindAt } from "./types.ts";

function hasOwnMethod(cx: Context, type: ts.Type, name: string): boolean {
  const declaration = type.getProperty(name)?.valueDeclaration;
  return (
    !!declaration &&
    ts.isMethodDeclaration(declaration) &&
    cx.sources.origin(declaration) === "game"
  );
}

/** A value that is about to become text. An array is joined, and an object asked for its own. */
export function lowerPiece(cx: Context, node: ts.Expression): Expr {
  const [value, type] = [cx.expression(node), cx.typeOf(node)];
  if (admitsAbsence(type)) return value;
  if (kindAt(cx, node) === "array") return { ...builtin("join", [value], node), node: undefined };
  const isAsked = hasOwnMethod(cx, type, "toString") && !hasOwnMethod(cx, type, "valueOf");
  return isAsked ? { kind: "method", name: "toString", operands: [value] } : value;
}

/** The operands of `+`. JavaScript converts the left one only after it has evaluated the right. */
export function lowerAddends(cx: Context, { left, right }: ts.BinaryExpression): Expr[] {
  const first = ts.isStringLiteralLike(right) ? lowerPiece(cx, left) : cx.expression(left);
  return [first, kindAt(cx, left) === "string" ? lowerPiece(cx, right) : cx.expression(right)];
}
