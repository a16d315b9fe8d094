import type { ts } from "ts-morph";
import * as problems from "../diagnostics/catalog.ts";
import { literal, text } from "../hir/build.ts";
import type { Expr, Literal } from "../hir/nodes.ts";
import { refuse, type Context } from "./context.ts";
import { lowerPiece } from "./texts.ts";

/** A number as the source spelt it, if that was hexadecimal or binary. */
export function spellingOf(node: ts.Node): string | undefined {
  const source = node.getText();
  return /^0[xb]/i.test(source) ? source.replaceAll("_", "") : undefined;
}

export function lowerNumber(_: Context, node: ts.NumericLiteral): Literal {
  return literal(Number(node.text), node, spellingOf(node));
}

export function lowerString(_: Context, node: ts.LiteralLikeNode): Literal {
  if (/\p{Surrogate}/u.test(node.text)) refuse(problems.brokenString(), node);
  return literal(node.text, node);
}

export function lowerTemplate(cx: Context, node: ts.TemplateExpression): Expr {
  const plain = (part: ts.TemplateLiteralLikeNode): Expr[] =>
    part.text === "" ? [] : [{ ...lowerString(cx, part), node: undefined }];
  const spans = node.templateSpans.flatMap((span) => [
    lowerPiece(cx, span.expression),
    ...plain(span.literal),
  ]);
  return text([...plain(node.head), ...spans], node);
}
