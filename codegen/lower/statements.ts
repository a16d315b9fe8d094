import { ts } from "ts-morph";
import * as problems from "../diagnostics/catalog.ts";
import type { Label, Stmt } from "../ir/nodes.ts";
import { commentAfter, commentAt, triviaAt, triviaBefore } from "../source/comments.ts";
import { refuse, type Context, type Jumpable } from "./context.ts";
import { lowerAs, lowerCondition, lowerEffect } from "./expressions.ts";
import { adoptFunction } from "./inner-functions.ts";
import { lowerFor, lowerForOf, lowerWhile } from "./loops.ts";
import { lowerSwitch } from "./switches.ts";
import { hasModifier } from "./syntax.ts";
import { refuseSyntax } from "./unsupported.ts";
import { lowerVariableList } from "./variables.ts";

const Kind = ts.SyntaxKind;
type Lowerer<N> = (cx: Context, node: N) => Stmt[];
const nothing = (): Stmt[] => [];

// Made on first use, since the files of the constructs import this one.
let table: Partial<Record<ts.SyntaxKind, Lowerer<never>>> | undefined;
const makeTable = (): NonNullable<typeof table> => ({
  [Kind.EmptyStatement]: nothing,
  [Kind.DebuggerStatement]: nothing,
  [Kind.InterfaceDeclaration]: nothing,
  [Kind.TypeAliasDeclaration]: nothing,
  [Kind.FunctionDeclaration]: (cx, node: ts.FunctionDeclaration) => (
    node.body && adoptFunction(cx, node),
    []
  ),
  [Kind.VariableStatement]: (cx, node: ts.VariableStatement) =>
    lowerVariableList(cx, node.declarationList),
  [Kind.ExpressionStatement]: (cx, node: ts.ExpressionStatement) =>
    lowerEffect(cx, node.expression),
  [Kind.ReturnStatement]: (cx, node: ts.ReturnStatement) => lowerReturn(cx, node.expression, node),
  [Kind.Block]: (cx, node: ts.Block) => [{ kind: "block", body: lowerBody(cx, node) }],
  [Kind.IfStatement]: lowerIf,
  [Kind.SwitchStatement]: lowerSwitch,
  [Kind.ForStatement]: lowerFor,
  [Kind.ForOfStatement]: lowerForOf,
  [Kind.WhileStatement]: lowerWhile,
  [Kind.DoStatement]: lowerWhile,
  [Kind.LabeledStatement]: lowerLabelled,
  [Kind.BreakStatement]: lowerJump,
  [Kind.ContinueStatement]: lowerJump,
});

export function lowerStatement(cx: Context, node: ts.Statement): Stmt[] {
  const lower = ((table ??= makeTable())[node.kind] ?? refuseSyntax) as Lowerer<ts.Statement>;
  return cx.attemptChecked(node, () => (refuseAmbient(node), lower(cx, node)), nothing);
}

export function refuseAmbient(node: ts.Node): void {
  if (!hasModifier(node, Kind.DeclareKeyword)) return;
  refuse(problems.unsupportedSyntax("`declare`", "Define it, or import it."), node);
}

/** Statements with the comments among them. */
export function lowerStatements(
  cx: Context,
  nodes: ts.NodeArray<ts.Statement>,
  file: ts.SourceFile,
): Stmt[] {
  const opening = commentAt(file, nodes.pos);
  const statements: Stmt[] = opening?.kind === "comment" ? [{ ...opening, trailing: false }] : [];
  for (const node of nodes) {
    statements.push(...triviaBefore(node), ...lowerStatement(cx, node));
    const comment = commentAfter(node);
    if (comment) statements.push(comment);
  }
  return statements;
}

/** The body of a function, a loop or a branch. */
export function lowerBody(cx: Context, node: ts.Statement): Stmt[] {
  if (!ts.isBlock(node)) return [...triviaBefore(node), ...lowerStatement(cx, node)];
  const file = node.getSourceFile();
  return [...lowerStatements(cx, node.statements, file), ...triviaAt(file, node.statements.end)];
}

export function lowerReturn(cx: Context, value: ts.Expression | undefined, node?: ts.Node): Stmt[] {
  const { type } = cx.fn.signature.result;
  if (value && cx.fn.role === "constructor") {
    refuse(problems.unsupportedSyntax("A constructor's result", "Use a plain `return`."), value);
  }
  if (type.kind === "void") {
    const exit: Stmt[] = node ? [{ kind: "return" }] : [];
    return [...(value ? lowerEffect(cx, value) : []), ...exit];
  }
  if (!value) refuse(problems.undefinedValue("This returns no value"), node!);
  return [{ kind: "return", value: lowerAs(cx, value, type) }];
}

function lowerIf(cx: Context, node: ts.IfStatement): Stmt[] {
  const test = lowerCondition(cx, node.expression);
  const then = lowerBody(cx, node.thenStatement);
  const otherwise = node.elseStatement ? lowerBody(cx, node.elseStatement) : [];
  const between = node.elseStatement && commentAfter(node.thenStatement);
  return [{ kind: "if", test, then: between ? [...then, between] : then, otherwise }];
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
  cx.jumpables.push({ label, kind, names });
  try {
    return lower(label);
  } finally {
    cx.jumpables.pop();
  }
}

function lowerLabelled(cx: Context, { statement }: ts.LabeledStatement): Stmt[] {
  const takesLabels =
    ts.isIterationStatement(statement, false) ||
    ts.isSwitchStatement(statement) ||
    ts.isLabeledStatement(statement);
  if (takesLabels) return lowerStatement(cx, statement);
  return withLabel(cx, statement, "block", (label) => [
    { kind: "block", label, body: lowerBody(cx, statement) },
  ]);
}

function lowerJump(cx: Context, node: ts.BreakOrContinueStatement): Stmt[] {
  const kind = ts.isBreakStatement(node) ? "break" : "continue";
  const target = cx.jumpables.findLast((each) =>
    node.label
      ? each.names.includes(node.label.text)
      : each.kind === "loop" || (each.kind === "switch" && kind === "break"),
  );
  return [{ kind, label: target!.label }];
}
