import { ts } from "ts-morph";
import { conditional, literal, operation } from "../ir/build.ts";
import { constantNumber } from "../ir/constants.ts";
import { includes, INT32 } from "../ir/integers.ts";
import type { Clause, Expr, Label, Stmt } from "../ir/nodes.ts";
import { declare, read, temporary } from "../ir/build.ts";
import { triviaBefore } from "../source/comments.ts";
import type { Context } from "./context.ts";
import { harmonise } from "./convert.ts";
import { lowerExpression } from "./expressions.ts";
import { lowerStatements, withLabel } from "./statements.ts";

export function lowerSwitch(cx: Context, node: ts.SwitchStatement): Stmt[] {
  const value = lowerExpression(cx, node.expression);
  return withLabel(cx, node, "switch", (label) => {
    const clauses = node.caseBlock.clauses.map((clause) => ({
      test: ts.isCaseClause(clause) ? lowerExpression(cx, clause.expression) : undefined,
      body: [
        ...triviaBefore(clause).filter(({ kind }) => kind === "comment"),
        ...lowerStatements(cx, clause.statements, node.getSourceFile()),
      ],
    }));
    if (suitsCpp(value, clauses)) return [{ kind: "switch", label, value, clauses }];
    return switchByPosition(cx, label, value, clauses, node);
  });
}

/** C++ wants an integer, and labels that are distinct constants. */
function suitsCpp(value: Expr, clauses: Clause[]): boolean {
  const labels = clauses.flatMap(({ test }) => (test ? [constantNumber(test)] : []));
  return (
    value.type.kind === "int" &&
    clauses.every(({ test }) => !test || test.type.kind === "int") &&
    labels.every((label) => label !== undefined && includes(INT32, label)) &&
    new Set(labels).size === labels.length
  );
}

/** Compares in order, as JavaScript does, and switches on the position of the first match. */
function switchByPosition(
  cx: Context,
  label: Label,
  value: Expr,
  clauses: Clause[],
  node: ts.Node,
): Stmt[] {
  const subject = temporary("subject", value.type, cx.fn);
  const position = clauses.reduceRight<Expr>((rest, { test }, index) => {
    if (!test) return rest;
    const [a, b] = harmonise(cx, read(subject), test, test.node ?? node);
    return conditional(operation("===", [a, b]), literal(index), rest);
  }, literal(-1));
  const numbered = clauses.map(({ test, body }, index) => ({ test: test && literal(index), body }));
  return [declare(subject, value), { kind: "switch", label, value: position, clauses: numbered }];
}
