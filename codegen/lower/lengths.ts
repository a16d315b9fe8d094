import { ts } from "ts-morph";
import * as problems from "../diagnostics/catalog.ts";
import { elementSlot } from "../ir/build.ts";
import { constantValue, foldOperation, type Constant } from "../ir/constants.ts";
import type { Expr, Size } from "../ir/nodes.ts";
import { root, type Slot } from "../ir/types.ts";
import { isPlace, slotOf, walk } from "../ir/walk.ts";
import { isJavaScripts } from "./builtins.ts";
import { refuse, type Context } from "./context.ts";
import { lowerExpression } from "./expressions.ts";
import { nameOf, withoutParentheses } from "./syntax.ts";

/** No longer array fits the console's flash, let alone its RAM. */
export const MAX_LENGTH = 262_144;

export function checkedLength(length: Constant | undefined, node: ts.Node): number {
  if (typeof length !== "number") refuse(problems.unknownLength(), node);
  if (length < 0 || length > MAX_LENGTH) refuse(problems.badLength(length, MAX_LENGTH), node);
  return length;
}

/** A length may come from a constant's field or element, provided that nothing writes there. */
export function lowerLength(cx: Context, node: ts.Expression): Size {
  const trusted: Trusted = { slots: [], values: new Map() };
  const value = lowerExpression(cx, node);
  const length = checkedLength(firstValue(value, trusted), node);
  for (const slot of trusted.slots) cx.lengthSources.push({ slot, node });
  const isNamed =
    value.kind === "variable" && !value.variable.owner && constantValue(value) === length;
  // The constants of a file that never runs do not reach the sketch.
  const isRun = !cx.sources.isTypesOnly(node.getSourceFile());
  return { length, lengthName: isNamed && isRun ? value.variable : undefined };
}

/** What one length has read so far. */
interface Trusted {
  slots: Slot[];
  values: Map<Expr, Constant | undefined>;
}

function firstValue(value: Expr, trusted: Trusted): Constant | undefined {
  const source = sourceOf(value, trusted);
  if (!trusted.values.has(source)) trusted.values.set(source, workOut(source, trusted));
  return trusted.values.get(source);
}

function workOut(source: Expr, trusted: Trusted): Constant | undefined {
  const constant = constantValue(source);
  if (constant !== undefined) return constant;
  if (source.kind === "length") {
    const array = sourceOf(source.operands[0], trusted);
    return array.kind === "allocate" && "length" in array ? array.length : undefined;
  }
  if (source.kind !== "operation") return undefined;
  return foldOperation(
    source.operator,
    source.operands.map((each) => firstValue(each, trusted)),
  );
}

/** Follows constants, fields and elements back to the expression that gave them their value. */
function sourceOf(value: Expr, trusted: Trusted): Expr {
  if (value.kind === "variable")
    return value.variable.value ? sourceOf(value.variable.value, trusted) : value;
  if (value.kind !== "field" && value.kind !== "element") return value;
  const whole = sourceOf(value.operands[0], trusted);
  if (whole.kind !== "allocate") return value;
  // A typed array may have wrapped what it was given.
  const isPlain = whole.form === "elements" && !elementSlot(whole).imposed;
  const part =
    value.kind === "field"
      ? whole.form === "record" && whole.operands[whole.names.indexOf(value.name)]
      : isPlain && whole.operands[Number(firstValue(value.operands[1], trusted))];
  if (!part) return value;
  trusted.slots.push(value.slot);
  return sourceOf(part, trusted);
}

export function refuseWrittenLengths(cx: Context): void {
  if (cx.lengthSources.length === 0) return;
  const written = new Set<Slot>();
  const expression = ({ kind, operands: [target] }: Expr): void => {
    if (kind === "assign" && isPlace(target)) written.add(slotOf(target));
    if (kind === "fill" || kind === "copy") written.add(elementSlot(target));
  };
  for (const { body } of cx.allFunctions) walk(body, { expression });
  for (const { slot, node } of cx.lengthSources)
    if (written.has(root(slot))) cx.found.report(problems.unknownLength(), node);
}

/** `Array(N)` or `new Array(N)`. */
export function isUnsetArray(
  cx: Context,
  node: ts.Node,
): node is ts.NewExpression | ts.CallExpression {
  const makes = ts.isNewExpression(node) || ts.isCallExpression(node);
  return makes && node.expression.getText() === "Array" && isJavaScripts(cx, node.expression);
}

/** The length of `{ length: N }` or `Array(N)`, which are written only to be given elements. */
export function lengthOfBlank(cx: Context, expression: ts.Expression): Size | undefined {
  const node = withoutParentheses(expression);
  if (isUnsetArray(cx, node))
    return node.arguments?.length === 1 ? lowerLength(cx, node.arguments[0]) : undefined;
  if (!ts.isObjectLiteralExpression(node) || node.properties.length !== 1) return undefined;
  const [only] = node.properties;
  if (!only.name || nameOf(only.name) !== "length") return undefined;
  return lowerLength(
    cx,
    ts.isPropertyAssignment(only) ? only.initializer : (only.name as ts.Identifier),
  );
}
