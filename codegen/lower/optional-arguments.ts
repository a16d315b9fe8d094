import { ts } from "ts-morph";
import { literal } from "../hir/build.ts";
import type { Constant, Expr } from "../hir/nodes.ts";
import { withoutParentheses } from "../source/syntax.ts";
import type { Context } from "./context.ts";
import { admitsUndefined } from "./types.ts";

const END = 2 ** 31 - 1;

/** What the methods of arrays, strings and numbers take `undefined` for, by its position. */
const DEFAULTS = new Map<string, readonly Constant[]>(
  Object.entries({
    slice: [0, END],
    substring: [0, END],
    substr: [0, END],
    copyWithin: [0, 0, END],
    subarray: [0],
    splice: [0, 0],
    fill: [undefined, 0],
    set: [undefined, 0],
    join: [","],
    indexOf: [undefined, 0],
    includes: [undefined, 0],
    startsWith: [undefined, 0],
    endsWith: [undefined, END],
    padStart: [0, " "],
    padEnd: [0, " "],
    toFixed: [0],
    toString: [10],
    parseInt: [undefined, 0],
  }),
);

/** An argument of a built-in method. An optional parameter may be passed on to it as it is. */
export function lowerArgument(cx: Context, call: ts.CallExpression, at: number): Expr {
  const [callee, node] = [withoutParentheses(call.expression), call.arguments[at]];
  const name = ts.isPropertyAccessExpression(callee) ? callee.name.text : callee.getText();
  const [value, otherwise] = [cx.expression(node), DEFAULTS.get(name)?.[at]];
  if (otherwise === undefined || !admitsUndefined(cx.typeOf(node))) return value;
  return { kind: "fallback", operator: "default", operands: [value, literal(otherwise)], node };
}
