import { ts } from "ts-morph";
import { builtin, conditional, countingLoop, gathered, index, keep } from "../hir/build.ts";
import { lengthOf, literal, madeAt, operation, read, sequence, spread } from "../hir/build.ts";
import { temporary } from "../hir/build.ts";
import type { Expr, Loop, Stmt } from "../hir/nodes.ts";
import { evaluate, loopOf } from "../ir/statements.ts";
import { withoutParentheses } from "../source/syntax.ts";
import { lowerCallback } from "./callbacks.ts";
import type { Context } from "./context.ts";
import { entryAt, generated, itemsOf, lowerIterable, pair, type Iterable } from "./iterables.ts";
import { kindAt } from "./types.ts";

type Kind = "Map" | "Set";

/** A loop over a Map or a Set, which sees the entries that are added and deleted meanwhile. */
export function cursorLoop(
  iterable: Iterable,
  out: Stmt[],
  parts: (entry: [Expr, Expr]) => Partial<Loop>,
): void {
  const block: Stmt[] = [];
  const cursor = keep(builtin("newCursor", []), "cursor", block);
  const entry = entryAt(iterable, builtin("position", [cursor]));
  block.push(loopOf({ test: builtin("advance", [cursor, iterable.source]), ...parts(entry) }));
  out.push({ kind: "block", body: block });
}

/** `new Map(…)` or `new Set(…)`. */
export function lowerNewCollection(cx: Context, kind: Kind, node: ts.NewExpression): Expr {
  const isSet = kind === "Set";
  const empty: Expr = { kind: "collection", isSet, operands: [], origin: madeAt(node), node };
  const given = node.arguments?.[0] && withoutParentheses(node.arguments[0]);
  if (!given) return empty;
  const out: Stmt[] = [];
  const insert = (made: Expr, parts: Expr[]): Stmt =>
    evaluate(builtin(isSet ? "add" : "set", [made, ...parts]));
  const listed = listedEntries(given, isSet);
  if (listed) {
    const entries = listed.map((parts) =>
      parts.map((each) => keep(cx.expression(each), "item", out)),
    );
    const made = keep(empty, isSet ? "set" : "map", out);
    return sequence([...out, ...entries.map((parts) => insert(made, parts))], made);
  }
  const isCopy = !isSet && kindAt(cx, given) === "Map";
  const iterable = isCopy ? lowerIterable(cx, given) : undefined;
  const source = keep(iterable?.source ?? itemsOf(cx, given), "source", out);
  const made = keep(empty, isSet ? "set" : "map", out);
  const counter = temporary("i", false);
  const item = index(source, read(counter));
  const parts = iterable
    ? entryAt({ ...iterable, source }, read(counter))
    : isSet
      ? [item]
      : [index(item, literal(0)), index(item, literal(1))];
  const length = lengthOf(iterable ? builtin("keys", [source]) : source);
  out.push(countingLoop(counter, length, { body: [insert(made, parts)] }));
  return sequence(out, made);
}

/** The keys and values of `[[key, value], …]`, so that no array has to be made for them. */
function listedEntries(
  node: ts.Expression,
  isSet: boolean,
): (readonly ts.Expression[])[] | undefined {
  if (isSet || !ts.isArrayLiteralExpression(node)) return undefined;
  const isPair = (each: ts.Expression): each is ts.ArrayLiteralExpression =>
    ts.isArrayLiteralExpression(each) &&
    each.elements.length === 2 &&
    !each.elements.some(ts.isSpreadElement);
  const pairs = node.elements.filter(isPair);
  return pairs.length === node.elements.length ? pairs.map((each) => each.elements) : undefined;
}

/** Nothing, for a method that is not built in. */
export function lowerCollectionMethod(
  cx: Context,
  kind: Kind,
  name: string,
  receiver: ts.Expression,
  node: ts.CallExpression,
): Expr | undefined {
  const out: Stmt[] = [];
  const values = (): Expr[] => node.arguments.map((each) => cx.expression(each));
  if (name === "has" || name === "delete" || name === "clear")
    return builtin(name, [cx.expression(receiver), ...values()], node);
  if (!["get", "set", "add", "forEach"].includes(name)) return undefined;
  const source = keep(cx.expression(receiver), kind.toLowerCase(), out);
  if (name === "get") {
    const at = keep(builtin("find", [source, ...values()]), "position", out);
    const found = index(builtin("values", [source]), at);
    return sequence(
      out,
      conditional(operation(">=", [at, literal(0)]), found, literal(undefined)),
      node,
    );
  }
  if (name === "set" || name === "add") {
    out.push(evaluate(builtin(name, [source, ...values()], node)));
    return sequence(out, source, node);
  }
  const callback = lowerCallback(cx, node.arguments[0], out);
  const label = { name: "loop" };
  cursorLoop({ source, kind, yields: "entries" }, out, ([key, value]) => ({
    label,
    node,
    body: callback.run([value, key, source], label),
  }));
  return sequence(out, literal(undefined), node);
}

export function contentsOf(object: Expr, of: "keys" | "values", node: ts.Node): Expr {
  return { kind: "contents", of, operands: [object], node };
}

/** `Object.keys`, `Object.values` or `Object.entries`. */
export function lowerContents(
  cx: Context,
  name: "keys" | "values" | "entries",
  node: ts.CallExpression,
): Expr {
  const object = cx.expression(node.arguments[0]);
  if (name !== "entries")
    return { ...gathered([spread(contentsOf(object, name, node))], madeAt(node)), node };
  const out: Stmt[] = [];
  const kept = keep(object, "object", out);
  const lists = (["keys", "values"] as const).map((of) =>
    keep(contentsOf(kept, of, node), of, out),
  );
  const counter = temporary("i", false);
  const parts = lists.map((list) => index(list, read(counter)));
  const entry = pair(cx, parts, cx.typeOf(node).getNumberIndexType(), madeAt(node, "each"));
  return sequence(out, { ...generated(lengthOf(lists[0]), counter, entry, madeAt(node)), node });
}
