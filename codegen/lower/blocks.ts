import { ts } from "ts-morph";
import type { Stmt } from "../hir/nodes.ts";
import type { Label } from "../ir/statements.ts";
import { commentAfter, commentAt, triviaAt, triviaBefore } from "../source/comments.ts";
import type { Context, Jumpable } from "./context.ts";

/** JavaScript makes a block's functions before it runs anything else in it. */
export function hoistedFunctions(cx: Context, nodes: readonly ts.Statement[]): Stmt[] {
  return nodes.filter(ts.isFunctionDeclaration).flatMap((each) => cx.statement(each));
}

/** Statements with the comments among them, but without the functions that they declare. */
export function lowerStatements(cx: Context, nodes: ts.NodeArray<ts.Statement>): Stmt[] {
  const opening = commentAt(cx.file, nodes.pos);
  const statements: Stmt[] = opening?.kind === "comment" ? [{ ...opening, trailing: false }] : [];
  for (const node of nodes) {
    statements.push(...triviaBefore(node));
    if (!ts.isFunctionDeclaration(node)) statements.push(...cx.statement(node));
    const comment = commentAfter(node);
    if (comment) statements.push(comment);
  }
  return statements;
}

/** The body of a function, a loop or a branch. */
export function lowerBody(cx: Context, node: ts.Statement): Stmt[] {
  if (!ts.isBlock(node)) return [...triviaBefore(node), ...cx.statement(node)];
  return [
    ...hoistedFunctions(cx, node.statements),
    ...lowerStatements(cx, node.statements),
    ...triviaAt(cx.file, node.statements.end),
  ];
}

/** Lowers something that `break` or `continue` can leave, under the labels written before it. */
export function withLabel<T>(
  cx: Context,
  node: ts.Node,
  kind: Jumpable["kind"],
  lower: (label: Label) => T,
): T {
  const names: string[] = [];
  for (let outer = node.parent; ts.isLabeledStatement(outer); outer = outer.parent) {
    names.push(outer.label.text);
  }
  const label = { name: names[0] ?? kind };
  const { jumpables } = cx.scope;
  jumpables.push({ label, kind, names });
  try {
    return lower(label);
  } finally {
    jumpables.pop();
  }
}
