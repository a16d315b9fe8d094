import { ts } from "ts-morph";
import * as problems from "../diagnostics/catalog.ts";
import type { Stmt } from "../hir/nodes.ts";
import { when } from "../ir/statements.ts";
import { commentAfter, triviaBefore } from "../source/comments.ts";
import { hoistedFunctions, lowerBody, lowerStatements, withLabel } from "./blocks.ts";
import type { Context } from "./context.ts";
import { lowerVariableList } from "./declarations.ts";
import { lowerInnerFunction } from "./functions.ts";
import { lowerFor, lowerForIn, lowerForOf, lowerWhile } from "./loops.ts";
import { refuseAmbient, refuseSyntax } from "./unsupported.ts";

const Kind = ts.SyntaxKind;
type Lowerer<N> = (cx: Context, node: N) => Stmt[];
const nothing = (): Stmt[] => [];

const STATEMENTS: Partial<Record<ts.SyntaxKind, Lowerer<never>>> = {
  [Kind.EmptyStatement]: nothing,
  [Kind.DebuggerStatement]: nothing,
  [Kind.InterfaceDeclaration]: nothing,
  [Kind.TypeAliasDeclaration]: nothing,
  [Kind.FunctionDeclaration]: lowerInnerFunction,
  [Kind.VariableStatement]: (cx, node: ts.VariableStatement) =>
    lowerVariableList(cx, node.declarationList),
  [Kind.ExpressionStatement]: (cx, node: ts.ExpressionStatement) => cx.effect(node.expression),
  [Kind.ReturnStatement]: (cx, node: ts.ReturnStatement) => cx.scope.exit(node.expression),
  [Kind.Block]: (cx, node: ts.Block) => [{ kind: "block", body: lowerBody(cx, node) }],
  [Kind.IfStatement]: lowerIf,
  [Kind.TryStatement]: refuseTry,
  [Kind.SwitchStatement]: lowerSwitch,
  [Kind.ForStatement]: lowerFor,
  [Kind.ForOfStatement]: lowerForOf,
  [Kind.ForInStatement]: lowerForIn,
  [Kind.WhileStatement]: lowerWhile,
  [Kind.DoStatement]: lowerWhile,
  [Kind.LabeledStatement]: lowerLabelled,
  [Kind.BreakStatement]: lowerJump,
  [Kind.ContinueStatement]: lowerJump,
};

export function lowerStatement(cx: Context, node: ts.Statement): Stmt[] {
  const lower = (STATEMENTS[node.kind] ?? refuseSyntax) as Lowerer<ts.Statement>;
  return cx.attemptChecked(node, () => (refuseAmbient(node), lower(cx, node)), nothing);
}

function lowerIf(cx: Context, node: ts.IfStatement): Stmt[] {
  const test = cx.condition(node.expression);
  const then = lowerBody(cx, node.thenStatement);
  const otherwise = node.elseStatement ? lowerBody(cx, node.elseStatement) : [];
  const between = node.elseStatement && commentAfter(node.thenStatement);
  return [when(test, between ? [...then, between] : then, otherwise)];
}

/** Its blocks are lowered for the errors in them. */
function refuseTry(cx: Context, node: ts.TryStatement): Stmt[] {
  cx.report(problems.exceptions(), node.getFirstToken()!);
  const blocks = [node.tryBlock, node.catchClause?.block, node.finallyBlock];
  return blocks.flatMap((each) => (each ? cx.statement(each) : []));
}

function lowerSwitch(cx: Context, node: ts.SwitchStatement): Stmt[] {
  const value = cx.expression(node.expression);
  const hoisted = hoistedFunctions(
    cx,
    node.caseBlock.clauses.flatMap((each) => [...each.statements]),
  );
  return withLabel(cx, node, "switch", (label) => {
    const clauses = node.caseBlock.clauses.map((clause) => ({
      test: ts.isCaseClause(clause) ? cx.expression(clause.expression) : undefined,
      body: [
        ...triviaBefore(clause).filter(({ kind }) => kind === "comment"),
        ...lowerStatements(cx, clause.statements),
      ],
    }));
    return [...hoisted, { kind: "switch", label, value, clauses }];
  });
}

function lowerLabelled(cx: Context, { statement }: ts.LabeledStatement): Stmt[] {
  const takesLabels =
    ts.isIterationStatement(statement, false) ||
    ts.isSwitchStatement(statement) ||
    ts.isLabeledStatement(statement);
  if (takesLabels) return cx.statement(statement);
  return withLabel(cx, statement, "block", (label) => [
    { kind: "block", label, body: lowerBody(cx, statement) },
  ]);
}

function lowerJump(cx: Context, node: ts.BreakOrContinueStatement): Stmt[] {
  const kind = ts.isBreakStatement(node) ? "break" : "continue";
  const target = cx.scope.jumpables.findLast((each) =>
    node.label
      ? each.names.includes(node.label.text)
      : each.kind === "loop" || (each.kind === "switch" && kind === "break"),
  );
  return [{ kind, label: target!.label }];
}
