import { ts } from "ts-morph";
import * as problems from "../diagnostics/catalog.ts";
import { literal, text } from "../hir/build.ts";
import type { Expr, Literal } from "../hir/nodes.ts";
import { EITHER32, includes } from "../ir/integers.ts";
import { isConstDeclaration, isStatic } from "../source/syntax.ts";
import { refuse, type Context } from "./context.ts";
import { lowerPiece } from "./texts.ts";

/** A number as the source spelt it, if that was hexadecimal or binary. */
export function spellingOf(node: ts.Node): string | undefined {
  const source = node.getText();
  return /^0[xb]/i.test(source) ? source.replaceAll("_", "") : undefined;
}

export function lowerNumber(_: Context, node: ts.NumericLiteral): Literal {
  return numberAt(node, Number(node.text), spellingOf(node));
}

/** In `let best = 1e10` no integer could hold the number, so it is a fraction. */
export function numberAt(node: ts.Node, value: number, spelling: string | undefined): Literal {
  const made = literal(value, node, spelling);
  return !includes(EITHER32, value) && isStored(node) ? { ...made, isFraction: true } : made;
}

function isStored({ parent }: ts.Node): boolean {
  if (ts.isVariableDeclaration(parent)) return !isConstDeclaration(parent);
  if (ts.isBinaryExpression(parent)) return parent.operatorToken.kind === ts.SyntaxKind.EqualsToken;
  const isField = ts.isPropertyDeclaration(parent) && !isStatic(parent);
  return isField || ts.isPropertyAssignment(parent) || ts.isReturnStatement(parent);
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
