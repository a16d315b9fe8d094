import { ts } from "ts-morph";
import * as problems from "../diagnostics/catalog.ts";
import { literal, refused } from "../ir/build.ts";
import { constantValue } from "../ir/constants.ts";
import type { Expr } from "../ir/nodes.ts";
import { describe } from "../ir/types.ts";
import { refuse, type Context } from "./context.ts";
import { toInteger } from "./convert.ts";
import { lowerExpression } from "./expressions.ts";
import { withoutParentheses } from "./syntax.ts";

export function stringLiteral(text: string, node: ts.Node): Expr {
  if (/\p{Surrogate}/u.test(text)) refuse(problems.brokenString(), node);
  return literal(text, node);
}

/** Outside a call that prints, a template or a sum of strings must be a constant. */
export function lowerTemplate(cx: Context, node: ts.Expression): Expr {
  const values = lowerText(cx, node).map(constantValue);
  if (values.includes(undefined)) refuse(problems.builtString(), node);
  return literal(values.join(""), node);
}

export function isConcatenation(cx: Context, node: ts.Node): node is ts.BinaryExpression {
  if (!ts.isBinaryExpression(node) || node.operatorToken.kind !== ts.SyntaxKind.PlusToken) {
    return false;
  }
  return (cx.checker.getTypeAtLocation(node).flags & ts.TypeFlags.StringLike) !== 0;
}

/** The pieces that are printed one after another for a string, so that it is never built. */
export function lowerText(cx: Context, expression: ts.Expression): Expr[] {
  const node = withoutParentheses(expression);
  if (isConcatenation(cx, node)) return [...lowerText(cx, node.left), ...lowerText(cx, node.right)];
  if (ts.isTemplateExpression(node)) {
    const plain = (part: ts.TemplateLiteralLikeNode): Expr[] =>
      part.text === "" ? [] : [{ ...stringLiteral(part.text, part), node: undefined }];
    const spans = node.templateSpans.flatMap((span) => [
      ...lowerText(cx, span.expression),
      ...plain(span.literal),
    ]);
    return [...plain(node.head), ...spans];
  }
  return [cx.attempt(() => printable(lowerExpression(cx, node), node), refused)];
}

function printable(value: Expr, node: ts.Node): Expr {
  const { kind } = value.type;
  if (kind === "libraryEnum") return toInteger(value, node);
  if (["int", "bool", "string", "refused"].includes(kind)) return value;
  return refuse(
    problems.wrongOperand("a string, a number or a boolean", describe(value.type)),
    node,
  );
}
