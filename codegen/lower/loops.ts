import { ts } from "ts-morph";
import * as problems from "../diagnostics/catalog.ts";
import { counter, countingLoop, element, lengthOf, read } from "../ir/build.ts";
import type { Loop, Stmt } from "../ir/nodes.ts";
import { keep } from "./assignments.ts";
import { lowerArray } from "./builtins.ts";
import { refuse, type Context } from "./context.ts";
import { lowerCondition, lowerEffect } from "./expressions.ts";
import { bind } from "./patterns.ts";
import { lowerBody, withLabel } from "./statements.ts";
import { lowerVariableList, refuseOddDeclaration } from "./variables.ts";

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
    () => {
      const array = keep(cx, lowerArray(cx, node.expression), `${stem}List`, before);
      return { array, binding: bind(cx, declaration, element(array, read(index))) };
    },
    () => undefined,
  );
  return withLabel(cx, node, "loop", (label) => {
    const body = lowerBody(cx, node.statement);
    if (!head) return [];
    return [
      ...before,
      { ...countingLoop(index, lengthOf(head.array), [...head.binding, ...body]), label },
    ];
  });
}
