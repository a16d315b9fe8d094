import { ts } from "ts-morph";
import * as problems from "../diagnostics/catalog.ts";
import { builtin, gathered, index, keep, lengthOf, literal, madeAt } from "../hir/build.ts";
import { read, REFUSED, sequence, spread, temporary } from "../hir/build.ts";
import type { Expr, NewArray, Origin, Stmt, Variable } from "../hir/nodes.ts";
import { withoutParentheses } from "../source/syntax.ts";
import { refuse, type Context } from "./context.ts";
import { kindAt } from "./types.ts";

/** Something that `for…of`, a spread or `Array.from` goes through. */
export interface Iterable {
  source: Expr;
  kind: "array" | "string" | "Map" | "Set";
  /** Which of the source's keys, values or both each turn gives. */
  yields: "keys" | "values" | "entries";
}

export function lowerIterable(cx: Context, given: ts.Expression): Iterable {
  const node = withoutParentheses(given);
  const callee = ts.isCallExpression(node) && !ts.isOptionalChain(node) && node.expression;
  if (callee && ts.isPropertyAccessExpression(callee) && cx.isJavaScripts(callee.name)) {
    const [yields, kind] = [callee.name.text, kindAt(cx, callee.expression)];
    const isView = yields === "keys" || yields === "values" || yields === "entries";
    if (isView && (kind === "array" || kind === "Map" || kind === "Set"))
      return { source: cx.expression(callee.expression), kind, yields };
  }
  const source = cx.expression(node);
  const kind = kindAt(cx, node) ?? "array";
  if (kind === "array" || kind === "string" || kind === "Map" || kind === "Set")
    return { source, kind, yields: kind === "Map" ? "entries" : "values" };
  // A generator has been refused where it is declared.
  const isEcho = cx.hasErrors && /Generator$/.test(cx.typeOf(node).symbol?.name);
  cx.isFlawed ||= isEcho;
  if (isEcho || source.kind === "refused")
    return { source: REFUSED, kind: "array", yields: "values" };
  return refuse(problems.notIterable(), node);
}

/** The key and the value at a position. `source` must be cheap to evaluate again. */
export function entryAt({ source, kind }: Iterable, at: Expr): [Expr, Expr] {
  if (kind === "array" || kind === "string") return [at, index(source, at)];
  const values = builtin(kind === "Map" ? "values" : "keys", [source]);
  return [index(builtin("keys", [source]), at), index(values, at)];
}

/** `[key, value]` */
export function pair(cx: Context, parts: Expr[], type: ts.Type | undefined, origin: Origin): Expr {
  return { kind: "array", form: "elements", operands: parts, isMixed: isMixed(cx, type), origin };
}

/** Whether this is a tuple of several types. */
export function isMixed(cx: Context, given: ts.Type | undefined): boolean {
  const { checker } = cx;
  const type = given && checker.getNonNullableType(given);
  if (!type || !checker.isTupleType(type)) return false;
  const parts = checker.getTypeArguments(type as ts.TypeReference);
  const widened = parts.map((each) =>
    checker.getBaseTypeOfLiteralType(checker.getNonNullableType(each)),
  );
  return new Set(widened).size > 1;
}

export function generated(
  length: Expr,
  counter: Variable,
  element: Expr,
  origin: Origin,
): NewArray {
  return { kind: "array", form: "generated", index: counter, operands: [length, element], origin };
}

/** An array of an iterable's items, to be read at once. It may be the source's own memory. */
export function itemsOf(cx: Context, node: ts.Expression): Expr {
  const iterable = lowerIterable(cx, node);
  const { source, kind, yields } = iterable;
  const origin = madeAt(node, "items");
  if (kind === "string") return { ...builtin("split", [source, literal("")]), origin } as Expr;
  if (kind === "array" && yields === "values") return source;
  if (kind !== "array" && yields !== "entries")
    return { ...builtin(kind === "Map" ? yields : "keys", [source]), node };
  const statements: Stmt[] = [];
  const kept = keep(source, "source", statements);
  const counter = temporary("i", false);
  const entry = entryAt({ ...iterable, source: kept }, read(counter));
  const item =
    yields === "keys" ? entry[0] : pair(cx, entry, itemTypeOf(cx, node), madeAt(node, "each"));
  const length = lengthOf(kind === "array" ? kept : builtin("keys", [kept]));
  return sequence(statements, generated(length, counter, item, origin));
}

/** `map.keys().next().value`, or the same with `values`; nothing, for any other property. */
export function lowerFirstItem(cx: Context, node: ts.PropertyAccessExpression): Expr | undefined {
  const receiverOf = (call: ts.Node, method: RegExp): ts.Expression | undefined => {
    const callee = ts.isCallExpression(call) && call.arguments.length === 0 && call.expression;
    const isIt = callee && ts.isPropertyAccessExpression(callee) && method.test(callee.name.text);
    return isIt && cx.isJavaScripts(callee.name) ? callee.expression : undefined;
  };
  const view = node.name.text === "value" && receiverOf(node.expression, /^next$/);
  const source = view && !ts.isOptionalChain(node) && receiverOf(view, /^(keys|values)$/);
  if (!source || !/^(Map|Set)$/.test(kindAt(cx, source) ?? "")) return undefined;
  return index(itemsOf(cx, view), literal(0), node, "undefined");
}

/** Like `itemsOf`, but safe from whatever runs before it is read. */
export function snapshotOf(cx: Context, node: ts.Expression): Expr {
  const items = itemsOf(cx, node);
  const isFresh = items.kind === "array" || (items.kind === "builtin" && items.name === "split");
  return isFresh ? items : gathered([spread(items)], madeAt(node, "items"));
}

/** The type of what a Map, or an iterator of entries, yields. */
function itemTypeOf(cx: Context, node: ts.Expression): ts.Type | undefined {
  const { checker } = cx;
  const type = cx.typeOf(node);
  const iterator = type.getProperties().find(({ name }) => name.startsWith("__@iterator"));
  const [signature] = iterator ? checker.getTypeOfSymbol(iterator).getCallSignatures() : [];
  return signature && checker.getTypeArguments(signature.getReturnType() as ts.TypeReference)[0];
}

/** The operands of an array that is made of these elements or arguments, spreads among them. */
export function lowerElements(cx: Context, nodes: readonly ts.Expression[]): Expr[] {
  const lastActive = nodes.findLastIndex(mayChangeState);
  return nodes.map((node, at) => {
    if (!ts.isSpreadElement(node)) return cx.expression(node);
    // JavaScript takes the items before it evaluates the next operand.
    return spread((at < lastActive ? snapshotOf : itemsOf)(cx, node.expression));
  });
}

export function mayChangeState(node: ts.Node): boolean {
  if (ts.isFunctionLike(node)) return false;
  const acts =
    ts.isCallOrNewExpression(node) ||
    ts.isPostfixUnaryExpression(node) ||
    ts.isDeleteExpression(node) ||
    ts.isPrefixUnaryExpression(node) ||
    ts.isBinaryExpression(node);
  return acts || !!ts.forEachChild(node, mayChangeState);
}
