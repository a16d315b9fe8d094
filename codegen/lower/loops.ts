import { ts } from "ts-morph";
import * as problems from "../diagnostics/catalog.ts";
import { counter, countingLoop, element, lengthOf, operation, read } from "../ir/build.ts";
import type { Expr, Loop, Stmt, Variable } from "../ir/nodes.ts";
import { keep } from "./assignments.ts";
import { isJavaScripts, requireArray } from "./builtins.ts";
import { refuse, type Context } from "./context.ts";
import { lowerCondition, lowerEffect, lowerExpression } from "./expressions.ts";
import { characterAt } from "./indexing.ts";
import { bind, bindPart } from "./patterns.ts";
import { lowerBody, withLabel } from "./statements.ts";
import { declareRefused, lowerVariableList, refuseOddDeclaration } from "./variables.ts";

function loop(cx: Context, node: ts.IterationStatement, parts: () => Partial<Loop>): Stmt[] {
  return withLabel(cx, node, "loop", (label) => {
    const head = { init: [], prelude: [], update: [], testsLast: false, ...parts() };
    return [{ ...head, kind: "loop", label, body: lowerBody(cx, node.statement) }];
  });
}

export function lowerWhile(cx: Context, node: ts.WhileStatement | ts.DoStatement): Stmt[] {
  const testsLast = ts.isDoStatement(node);
  return loop(cx, node, () => ({ test: lowerCondition(cx, node.expression), testsLast }));
}

export function lowerFor(cx: Context, node: ts.ForStatement): Stmt[] {
  const { initializer, condition, incrementor } = node;
  const init = (): Stmt[] => {
    if (!initializer) return [];
    return ts.isVariableDeclarationList(initializer)
      ? lowerVariableList(cx, initializer)
      : lowerEffect(cx, initializer);
  };
  return loop(cx, node, () => ({
    init: init(),
    test: condition && lowerCondition(cx, condition),
    update: incrementor ? lowerEffect(cx, incrementor) : [],
  }));
}

export function lowerForOf(cx: Context, node: ts.ForOfStatement): Stmt[] {
  const { initializer } = node;
  if (node.awaitModifier) refuse(problems.asynchronous(), node.awaitModifier);
  if (!ts.isVariableDeclarationList(initializer)) {
    const remedy = "Declare it in the loop, as in `for (const item of items)`.";
    refuse(problems.unsupportedSyntax("`for…of` into an existing variable", remedy), initializer);
  }
  refuseOddDeclaration(cx, initializer);
  const [declaration] = initializer.declarations;
  const stem = ts.isIdentifier(declaration.name) ? declaration.name.text : "item";
  const index = counter(`${stem}Index`, cx.fn);
  const before: Stmt[] = [];
  const head = cx.attempt(
    () => lowerTurn(cx, declaration, node.expression, index, before),
    () => void declareRefused(cx, declaration),
  );
  return withLabel(cx, node, "loop", (label) => {
    const body = lowerBody(cx, node.statement);
    if (!head) return [];
    return [...before, { ...countingLoop(index, head.length, [...head.binding, ...body]), label }];
  });
}

/** How many turns a `for…of` takes, and what each declares. */
function lowerTurn(
  cx: Context,
  declaration: ts.VariableDeclaration,
  source: ts.Expression,
  index: Variable,
  before: Stmt[],
): { length: Expr; binding: Stmt[] } {
  const entries = entriesIn(cx, source, declaration.name);
  const given = lowerExpression(cx, entries?.array ?? source);
  const list = keep(cx, given, index.name.replace(/Index$/, "List"), before);
  if (list.type.kind === "string") {
    const binding = bind(cx, declaration, characterAt(list, read(index)));
    return { length: operation("stringLength", [list]), binding };
  }
  const item = element(requireArray(list, source), read(index));
  const binding = entries
    ? entries.parts.flatMap((part, at) =>
        ts.isOmittedExpression(part) ? [] : bindPart(cx, part, at === 0 ? read(index) : item),
      )
    : bind(cx, declaration, item);
  return { length: lengthOf(list), binding };
}

/** The parts of `const [i, item] of array.entries()`. */
function entriesIn(
  cx: Context,
  source: ts.Expression,
  pattern: ts.BindingName,
): { array: ts.Expression; parts: readonly ts.ArrayBindingElement[] } | undefined {
  const callee = ts.isCallExpression(source) ? source.expression : undefined;
  if (!callee || !ts.isPropertyAccessExpression(callee) || callee.questionDotToken)
    return undefined;
  const isEntries = callee.name.text === "entries" && isJavaScripts(cx, callee.name);
  if (!isEntries || !ts.isArrayBindingPattern(pattern) || isJavaScripts(cx, callee.expression))
    return undefined;
  return { array: callee.expression, parts: pattern.elements };
}
