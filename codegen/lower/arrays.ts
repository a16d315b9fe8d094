import { ts } from "ts-morph";
import { gathered, index, keep, lengthOf, literal, madeAt, read } from "../hir/build.ts";
import { sequence, spread, temporary } from "../hir/build.ts";
import type { Expr, Hint, NewArray, Stmt } from "../hir/nodes.ts";
import { TYPED_ARRAYS, type ElementStorage } from "../ir/integers.ts";
import { placingsOf } from "../source/comments.ts";
import { nameOf, withoutParentheses } from "../source/syntax.ts";
import { lowerCallback } from "./callbacks.ts";
import type { Context } from "./context.ts";
import { hintOf, PLAIN } from "./hints.ts";
import { generated, isMixed, itemsOf, lowerElements, snapshotOf } from "./iterables.ts";
import { spellingOf } from "./literals.ts";
import { admitsUndefined, kindAt, soleKindOf } from "./types.ts";
import { refuseBuiltin } from "./unsupported-builtins.ts";

/** A shorter literal of numbers is lowered like any other, unless it fills a typed array. */
const SHORTEST_TABLE = 32;

type Making = ts.CallExpression | ts.NewExpression;
type Traits = Pick<NewArray, "storage" | "elementHint">;

/** An array that is written for no declared type has full numbers, wherever it goes later. */
function plainTraits(cx: Context, node: ts.Expression): Traits {
  return { elementHint: cx.checker.getContextualType(node) ? undefined : PLAIN };
}

function withElements(
  cx: Context,
  nodes: readonly ts.Expression[],
  traits: Traits,
  node: ts.Node,
): NewArray {
  const made = { kind: "array", ...traits, origin: madeAt(node), node } as const;
  if (nodes.some(ts.isSpreadElement))
    return { ...made, form: "gathered", operands: lowerElements(cx, nodes) };
  const placings = placingsOf(nodes);
  const values = nodes.length < SHORTEST_TABLE && !traits.storage ? [] : nodes.map(wholeNumberIn);
  if (values.length === 0 || values.some(Number.isNaN))
    return { ...made, form: "elements", placings, operands: nodes.map((n) => cx.expression(n)) };
  const spellings = /0[xb]/i.test(node.getText())
    ? nodes.map((each) => spellingOf(ts.isPrefixUnaryExpression(each) ? each.operand : each))
    : undefined;
  return { ...made, form: "table", values, spellings, placings, operands: [] };
}

/** NaN, unless this is an integer of 32 bits. */
function wholeNumberIn(node: ts.Expression): number {
  const isNegated = ts.isPrefixUnaryExpression(node) && node.operator === ts.SyntaxKind.MinusToken;
  const digits = isNegated ? node.operand : node;
  const size = ts.isNumericLiteral(digits) ? Number(digits.text) : NaN;
  if (!Number.isInteger(size) || size >= 2 ** (isNegated ? 31 : 32)) return NaN;
  return isNegated ? -size : size;
}

/** Whether a literal is written for a union of tuples, as `["wait", 3]` may be. */
function isVariant(cx: Context, node: ts.Expression): boolean {
  const wanted = cx.checker.getContextualType(node)?.getNonNullableType();
  return !!wanted?.isUnion() && wanted.types.every((each) => cx.checker.isTupleType(each));
}

export function lowerArrayLiteral(cx: Context, node: ts.ArrayLiteralExpression): Expr {
  const { elements } = node;
  const array = withElements(cx, elements, plainTraits(cx, node), node);
  if (array.form === "elements" && isVariant(cx, node)) {
    const holds = elements.map((each) => soleKindOf(cx, cx.typeOf(each), 0));
    return { ...array, isMixed: true, holds };
  }
  const mayBeTuple = array.form === "elements" && elements.length > 0;
  if (!mayBeTuple || (elements.length > 1 && elements.every(ts.isNumericLiteral))) return array;
  const wanted = cx.checker.getContextualType(node);
  const isTupleWanted = wanted && cx.checker.isTupleType(cx.checker.getNonNullableType(wanted));
  return {
    ...array,
    isMixed: isMixed(cx, cx.typeOf(node)) || (isTupleWanted && isMixed(cx, wanted)),
  };
}

function storageNamed(name: ts.Expression): ElementStorage {
  return TYPED_ARRAYS.get(name.getText()) ?? refuseBuiltin(name.getText(), name);
}

function traitsOf(cx: Context, owner: ts.Expression, node: Making, whole: ts.Expression): Traits {
  if (owner.getText() !== "Array") return { storage: storageNamed(owner) };
  const declared: Hint | undefined = hintOf(cx, node.typeArguments?.at(-1));
  return declared ? { elementHint: declared } : plainTraits(cx, whole);
}

/** A new array with the items of a literal or of anything that can be iterated. */
function lowerCopy(cx: Context, given: ts.Expression, traits: Traits, node: ts.Node): Expr {
  const source = withoutParentheses(given);
  if (ts.isArrayLiteralExpression(source)) return withElements(cx, source.elements, traits, node);
  return { ...gathered([spread(itemsOf(cx, source))], madeAt(node)), ...traits, node };
}

function sized(
  form: "zeros" | "filled",
  operands: Expr[],
  traits: Traits,
  node: ts.Node,
): NewArray {
  return { kind: "array", form, operands, ...traits, origin: madeAt(node), node };
}

/** `new Array(…)`, or the same with a typed array's class. */
export function lowerNewArray(cx: Context, node: Making): Expr {
  const traits = traitsOf(cx, node.expression, node, node);
  const given = node.arguments ?? [];
  const isLength = given.length === 1 && kindAt(cx, given[0]) === "number";
  if (!traits.storage && !isLength) return withElements(cx, given, traits, node);
  if (given.length > 1) refuseBuiltin("ArrayBuffer", given[0]);
  if (given.length === 1 && !isLength) return lowerCopy(cx, given[0], traits, node);
  const length = isLength ? cx.expression(given[0]) : literal(0);
  if (traits.storage) return sized("zeros", [length], traits, node);
  const element = (cx.checker.getContextualType(node) ?? cx.typeOf(node)).getNumberIndexType();
  const isIterated = ts.isSpreadElement(node.parent) || ts.isForOfStatement(node.parent);
  const array =
    isIterated || (element && admitsUndefined(element))
      ? sized("filled", [length, literal(undefined)], traits, node)
      : sized("zeros", [length], traits, node);
  return { ...array, hasGaps: true };
}

/** The length in `Array(N)`, `new Array(N)` or `new Uint8Array(N)`. */
function lengthInNew(cx: Context, node: ts.Node): ts.Expression | undefined {
  if (!ts.isCallOrNewExpression(node) || node.arguments?.length !== 1) return undefined;
  const name = node.expression.getText();
  const isArray = (name === "Array" || TYPED_ARRAYS.has(name)) && cx.isJavaScripts(node.expression);
  return isArray && kindAt(cx, node.arguments[0]) === "number" ? node.arguments[0] : undefined;
}

/** `new Array(N).fill(value)`; nothing, for any other `fill`. */
export function lowerFilled(
  cx: Context,
  receiver: ts.Expression,
  node: ts.CallExpression,
): Expr | undefined {
  const length = lengthInNew(cx, receiver);
  if (!length || node.arguments.length !== 1) return undefined;
  const making = receiver as Making;
  const operands = [length, node.arguments[0]].map((each) => cx.expression(each));
  return sized("filled", operands, traitsOf(cx, making.expression, making, node), node);
}

/** An array that is written only to be mapped, and what each of its elements is. */
interface Blank {
  length: ts.Expression;
  filler?: ts.Expression;
}

/** `{ length: N }`, `Array(N)`, `[...Array(N)]` or `Array(N).fill(0)`. */
function blankIn(cx: Context, given: ts.Expression, hasHoles: boolean): Blank | undefined {
  const node = withoutParentheses(given);
  const isPlain = ts.isCallOrNewExpression(node) && node.expression.getText() === "Array";
  const length = isPlain && hasHoles && lengthInNew(cx, node);
  if (length) return { length };
  if (ts.isArrayLiteralExpression(node)) {
    const [only, other] = node.elements;
    return only && !other && ts.isSpreadElement(only)
      ? blankIn(cx, only.expression, true)
      : undefined;
  }
  if (ts.isObjectLiteralExpression(node) && node.properties.length === 1) {
    const [only] = node.properties;
    if (!only.name || nameOf(only.name) !== "length") return undefined;
    return {
      length: ts.isPropertyAssignment(only) ? only.initializer : (only.name as ts.Identifier),
    };
  }
  if (!ts.isCallExpression(node) || !ts.isPropertyAccessExpression(node.expression))
    return undefined;
  const [filler, bound] = node.arguments;
  if (node.expression.name.text !== "fill" || !filler || bound) return undefined;
  const isIdle =
    ts.isLiteralExpression(filler) || /^(null|undefined|true|false)$/.test(filler.getText());
  const inner = isIdle ? blankIn(cx, node.expression.expression, true) : undefined;
  return inner && { length: inner.length, filler };
}

/** `source.map(callback)`, or `Array.from(source, callback)`, which `isFrom`. */
export function lowerMapped(
  cx: Context,
  node: ts.CallExpression,
  source: ts.Expression,
  mapper: ts.Expression | undefined,
  traits: Traits,
  isFrom: boolean,
): Expr {
  const before: Stmt[] = [];
  const blank = blankIn(cx, source, isFrom);
  const isCopied = isFrom && kindAt(cx, source) !== "array";
  const whole = blank
    ? cx.expression(blank.length)
    : keep(isCopied ? snapshotOf(cx, source) : cx.expression(source), "source", before);
  // The length comes first, so it may not wait in `before` behind a callback that is evaluated there.
  const evaluated: Stmt[] = [];
  const callback = mapper && lowerCallback(cx, mapper, evaluated);
  const length = blank && evaluated.length > 0 ? keep(whole, "length", before) : whole;
  const counter = temporary(callback?.nameOf(1) ?? "i", false);
  const filler = blank?.filler ? cx.expression(blank.filler) : literal(undefined);
  const values = blank ? [filler, read(counter)] : [index(whole, read(counter)), read(counter)];
  const element = callback?.value(blank || isFrom ? values : [...values, whole]) ?? filler;
  const origin = { ...madeAt(node), sizedBy: blank?.length ?? source };
  const array = generated(blank ? length : lengthOf(whole), counter, element, origin);
  return sequence([...before, ...evaluated], { ...array, ...traits, node });
}

/** The traits of what `map` or `filter` makes of an array. */
export function traitsLike(cx: Context, receiver: ts.Expression, node: ts.CallExpression): Traits {
  const storage = TYPED_ARRAYS.get(cx.typeOf(receiver).symbol?.name);
  return storage ? { storage } : plainTraits(cx, node);
}

/** `Array.from`, `Array.of`, and the same on a typed array's class. */
export function lowerArrayFactory(
  cx: Context,
  owner: ts.Expression,
  name: "from" | "of",
  node: ts.CallExpression,
): Expr {
  const traits = traitsOf(cx, owner, node, node);
  if (name === "of") return withElements(cx, node.arguments, traits, node);
  const [source, mapper] = node.arguments;
  if (!mapper && !blankIn(cx, source, true)) return lowerCopy(cx, source, traits, node);
  return lowerMapped(cx, node, source, mapper, traits, true);
}
