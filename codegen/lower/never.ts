import { ts } from "ts-morph";
import type { Expr } from "../hir/nodes.ts";
import type { Context } from "./context.ts";
import { kindsOf, type Kind } from "./types.ts";

const isNever = (type: ts.Type): boolean => !!(type.flags & ts.TypeFlags.Never);

/** What is declared `never` is stored as a number. */
function storedKinds(cx: Context, type: ts.Type): Set<Kind> {
  return isNever(type) ? new Set(["number"]) : kindsOf(cx, type);
}

/** The type of the place that a value is handed to, if it is handed on. */
function destinationOf(cx: Context, node: ts.Expression): ts.Type | undefined {
  const { parent } = node;
  if (ts.isParenthesizedExpression(parent) || ts.isSatisfiesExpression(parent))
    return destinationOf(cx, parent);
  if (ts.isConditionalExpression(parent) && parent.condition !== node)
    return isNever(cx.typeOf(node)) ? cx.typeOf(parent) : undefined;
  const isHandedOn =
    ts.isReturnStatement(parent) ||
    ts.isVariableDeclaration(parent) ||
    (ts.isCallExpression(parent) && parent.expression !== node);
  return isHandedOn && isNever(cx.typeOf(node)) ? cx.checker.getContextualType(node) : undefined;
}

/**
 * What is left of a value after an exhaustive `switch` has type `never`, and so fits anywhere.
 * TypeScript's narrowing can be wrong, so the value is kept wherever it can be stored.
 */
export function orNever(cx: Context, value: Expr, node: ts.Expression): Expr {
  const wanted = destinationOf(cx, node);
  if (!wanted || !isNever(cx.typeOf(node))) return value;
  const allowed = storedKinds(cx, wanted);
  const symbol = cx.symbolOf(ts.isPropertyAccessExpression(node) ? node.name : node);
  const [kind] = symbol ? storedKinds(cx, cx.checker.getTypeOfSymbol(symbol)) : [];
  return allowed.size === 0 || (kind && allowed.has(kind))
    ? value
    : { kind: "never", operands: [value], node };
}
