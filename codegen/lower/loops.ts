import { ts } from "ts-morph";
import * as problems from "../diagnostics/catalog.ts";
import { countingLoop, gathered, index, keep, lengthOf, madeAt, not } from "../hir/build.ts";
import { read, spread, temporary } from "../hir/build.ts";
import type { Expr, Loop, Stmt } from "../hir/nodes.ts";
import { loopOf, when } from "../ir/statements.ts";
import { lowerBody, withLabel } from "./blocks.ts";
import { contentsOf, cursorLoop } from "./collections.ts";
import { refuse, type Context } from "./context.ts";
import { lowerVariableList, refuseOddDeclaration } from "./declarations.ts";
import { entryAt, lowerIterable, pair, type Iterable } from "./iterables.ts";
import { bind, bindPart } from "./patterns.ts";

function loop(cx: Context, node: ts.IterationStatement, parts: () => Partial<Loop>): Stmt[] {
  return withLabel(cx, node, "loop", (label) => [
    loopOf({ ...parts(), label, node, body: lowerBody(cx, node.statement) }),
  ]);
}

export function lowerWhile(cx: Context, node: ts.WhileStatement | ts.DoStatement): Stmt[] {
  const testsLast = ts.isDoStatement(node);
  return loop(cx, node, () => ({ test: cx.condition(node.expression), testsLast }));
}

export function lowerFor(cx: Context, node: ts.ForStatement): Stmt[] {
  const { initializer, condition, incrementor } = node;
  const init = (): Stmt[] => {
    if (!initializer) return [];
    return ts.isVariableDeclarationList(initializer)
      ? lowerVariableList(cx, initializer)
      : cx.effect(initializer);
  };
  return loop(cx, node, () => ({
    init: init(),
    test: condition && cx.condition(condition),
    update: incrementor ? cx.effect(incrementor) : [],
  }));
}

function declarationIn(
  cx: Context,
  { initializer }: ts.ForInOrOfStatement,
): ts.VariableDeclaration {
  if (!ts.isVariableDeclarationList(initializer)) {
    const remedy = "Declare it in the loop, as in `for (const item of items)`.";
    refuse(problems.unsupportedSyntax("A loop into an existing variable", remedy), initializer);
  }
  refuseOddDeclaration(cx, initializer);
  return initializer.declarations[0];
}

export function lowerForOf(cx: Context, node: ts.ForOfStatement): Stmt[] {
  if (node.awaitModifier) refuse(problems.asynchronous(), node.awaitModifier);
  const declaration = declarationIn(cx, node);
  const stem = ts.isIdentifier(declaration.name) ? declaration.name.text : "item";
  const out: Stmt[] = [];
  const given = lowerIterable(cx, node.expression);
  const iterable = { ...given, source: keep(given.source, `${stem}List`, out) };
  withLabel(cx, node, "loop", (label) => {
    const turn = (entry: [Expr, Expr]): Partial<Loop> => ({
      label,
      node,
      body: [...bindEntry(cx, declaration, iterable, entry), ...lowerBody(cx, node.statement)],
    });
    if (iterable.kind === "Map" || iterable.kind === "Set") return cursorLoop(iterable, out, turn);
    const counter = temporary(`${stem}Index`, false);
    const parts = turn(entryAt(iterable, read(counter)));
    out.push(countingLoop(counter, lengthOf(iterable.source), parts));
  });
  return out;
}

function bindEntry(
  cx: Context,
  declaration: ts.VariableDeclaration,
  { yields }: Iterable,
  entry: [Expr, Expr],
): Stmt[] {
  const { name } = declaration;
  const at = (value: Expr, node: ts.Node): Expr => ({ ...value, node });
  if (yields !== "entries")
    return bind(cx, declaration, at(entry[yields === "keys" ? 0 : 1], declaration));
  const isSplit =
    ts.isArrayBindingPattern(name) &&
    name.elements.length <= 2 &&
    name.elements.every((part) => ts.isOmittedExpression(part) || !part.dotDotDotToken);
  if (!isSplit) {
    const origin = madeAt(declaration, ts.isIdentifier(name) ? "value" : "hidden");
    return bind(cx, declaration, pair(cx, entry, cx.typeOf(name), origin));
  }
  return name.elements.flatMap((part, position) =>
    ts.isOmittedExpression(part) ? [] : bindPart(cx, part, at(entry[position], part)),
  );
}

/** The keys are taken at the start, and one that has been deleted since is passed over. */
export function lowerForIn(cx: Context, node: ts.ForInStatement): Stmt[] {
  const declaration = declarationIn(cx, node);
  const out: Stmt[] = [];
  const object = keep(cx.expression(node.expression), "object", out);
  const all = spread(contentsOf(object, "keys", node.expression));
  const keys = keep(gathered([all], madeAt(node.expression, "keys")), "keys", out);
  const counter = temporary("keyIndex", false);
  const key = index(keys, read(counter));
  withLabel(cx, node, "loop", (label) => {
    const isGone = not({ kind: "hasKey", operands: [key, object] });
    const skip: Stmt = when(isGone, [{ kind: "continue", label }]);
    const body = [skip, ...bind(cx, declaration, key), ...lowerBody(cx, node.statement)];
    out.push(countingLoop(counter, lengthOf(keys), { label, node, body }));
  });
  return out;
}
