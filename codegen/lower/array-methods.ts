import { ts } from "ts-morph";
import * as problems from "../diagnostics/catalog.ts";
import { builtin, conditional, gathered, index, keep, lengthOf, literal } from "../hir/build.ts";
import { assign, madeAt, operation, sequence, spread, wholePosition } from "../hir/build.ts";
import type { BuiltinName } from "../hir/builtins.ts";
import type { Expr, Stmt } from "../hir/nodes.ts";
import { evaluate } from "../ir/statements.ts";
import * as loops from "./array-loops.ts";
import type { ArrayCall } from "./array-loops.ts";
import { lowerFilled, lowerMapped, traitsLike } from "./arrays.ts";
import { refuse, type Context } from "./context.ts";
import { lowerElements, mayChangeState } from "./iterables.ts";
import { lowerArgument } from "./optional-arguments.ts";
import { kindsOf } from "./types.ts";

type Method = (call: ArrayCall) => Expr;

const argumentsOf = ({ cx, node }: ArrayCall): Expr[] =>
  node.arguments.map((_, at) => lowerArgument(cx, node, at));

/** Changes the array, and yields it. */
const inPlace =
  (name: BuiltinName): Method =>
  (call) => {
    call.out.push(evaluate(builtin(name, [call.array, ...argumentsOf(call)], call.node)));
    return call.array;
  };

const take =
  (name: "pop" | "shift"): Method =>
  ({ array }) =>
    conditional(
      operation(">", [lengthOf(array), literal(0)]),
      builtin(name, [array]),
      literal(undefined),
    );

const add =
  (name: "push" | "unshift"): Method =>
  ({ cx, node, array }) => {
    const values = lowerElements(cx, node.arguments);
    if (values.length === 1 && values[0].kind !== "spread")
      return builtin(name, [array, values[0]], node);
    const items = itemsToInsert(values, node);
    return name === "push"
      ? builtin("append", [array, items], node)
      : builtin("insert", [array, items, literal(0), literal(0)], node);
  };

/** The new elements as one array, which JavaScript itself never makes. */
function itemsToInsert(values: Expr[], node: ts.Node): Expr {
  const [first] = values;
  if (values.length === 1 && first.kind === "spread") return first.operands[0];
  return gathered(values, madeAt(node, "hidden"));
}

function splice({ cx, node, array, out }: ArrayCall): Expr {
  const [start, count] = node.arguments.slice(0, 2).map((each, at) => {
    if (ts.isSpreadElement(each)) refuse(problems.spreadOfUnknownLength(), each);
    return keep(lowerArgument(cx, node, at), at === 0 ? "start" : "count", out);
  });
  const range = [start, count ?? literal(2 ** 31 - 1)];
  const values = lowerElements(cx, node.arguments.slice(2));
  const items = values.length > 0 && keep(itemsToInsert(values, node), "items", out);
  const isUsed = !ts.isExpressionStatement(node.parent);
  const removed = isUsed && keep(builtin("spliced", [array, ...range], node), "removed", out);
  const change = items
    ? builtin("insert", [array, items, ...range], node)
    : builtin("remove", [array, ...range], node);
  out.push(evaluate(change));
  return removed || literal(undefined);
}

function isTyped({ cx, receiver, node }: ArrayCall): boolean {
  return !!traitsLike(cx, receiver, node).storage;
}

function copyOf(call: ArrayCall): Expr {
  const origin = { ...madeAt(call.node), sizedBy: call.receiver };
  return keep({ ...builtin("slice", [call.array]), origin } as Expr, "copy", call.out);
}

function flat({ cx, node, array, receiver }: ArrayCall): Expr {
  const element = cx.typeOf(receiver).getNumberIndexType();
  const isNested = element && kindsOf(cx, element).has("array");
  const [depth] = node.arguments;
  const remedy = "Call `flat()` once for each level.";
  if (depth && !/^(1|undefined)$/.test(depth.getText()))
    refuse(problems.unsupportedSyntax("A depth", remedy), depth);
  return builtin(isNested ? "flat" : "slice", [array], node);
}

/** Unlike a spread, it takes the elements only after every argument has been evaluated. */
function concat({ cx, node, array, out }: ArrayCall): Expr {
  const held = (value: Expr): Expr =>
    node.arguments.some(mayChangeState) ? keep(value, "part", out) : value;
  const first = spread(held(array));
  const parts = node.arguments.map((each) => {
    if (ts.isSpreadElement(each)) refuse(problems.spreadOfUnknownLength(), each);
    const value = held(cx.expression(each));
    return kindsOf(cx, cx.typeOf(each)).has("array") ? spread(value) : value;
  });
  return sequence(out, { ...gathered([first, ...parts], madeAt(node)), node });
}

/** These mention the array more than once. */
const METHODS: Record<string, Method> = {
  forEach: loops.forEach,
  some: loops.some,
  every: loops.every,
  filter: loops.filter,
  flatMap: loops.flatMap,
  find: (call) => loops.find(call, "forwards"),
  findLast: (call) => loops.find(call, "backwards"),
  findIndex: (call) => loops.findIndex(call, "forwards"),
  findLastIndex: (call) => loops.findIndex(call, "backwards"),
  reduce: (call) => loops.reduce(call, "forwards"),
  reduceRight: (call) => loops.reduce(call, "backwards"),
  indexOf: (call) => loops.positionOf(call, "forwards", "==="),
  lastIndexOf: (call) => loops.positionOf(call, "backwards", "==="),
  includes: (call) => operation(">=", [loops.positionOf(call, "forwards", "isSame"), literal(0)]),
  sort: (call) => (loops.sort(call, call.array, isTyped(call)), call.array),
  toSorted(call) {
    const copy = copyOf(call);
    loops.sort(call, copy, isTyped(call));
    return copy;
  },
  toReversed(call) {
    const copy = copyOf(call);
    call.out.push(evaluate(builtin("reverse", [copy])));
    return copy;
  },
  with(call) {
    const [position, value] = argumentsOf(call).map((each) => keep(each, "given", call.out));
    const copy = copyOf(call);
    const at = loops.clampedPosition(copy, position, call.out);
    call.out.push(evaluate(assign(index(copy, at), value)));
    return copy;
  },
  copyWithin: loops.copyWithin,
  at: (call) => lowerAt(call.array, argumentsOf(call)[0], call.out),
  reverse: inPlace("reverse"),
  fill: inPlace("fill"),
  pop: take("pop"),
  shift: take("shift"),
  splice,
};

const plain =
  (name: BuiltinName): Method =>
  (call) =>
    builtin(name, [call.array, ...argumentsOf(call)], call.node);

/** These mention it once, before anything else. */
const DIRECT_METHODS: Record<string, Method> = {
  push: add("push"),
  unshift: add("unshift"),
  set: plain("copy"),
  subarray: plain("subarray"),
  slice: plain("slice"),
  join: plain("join"),
  toString: plain("join"),
  flat,
  concat,
};

/** `whole.at(position)`, for an array or a string. */
export function lowerAt(whole: Expr, position: Expr, out: Stmt[]): Expr {
  const at = keep(wholePosition(position), "at", out);
  return index(whole, loops.fromEnd(whole, at), undefined, "undefined");
}

const TAKES_THIS = /^(forEach|some|every|filter|flatMap|map|find\w*)$/;

/** Nothing, for a method that is not built in. */
export function lowerArrayMethod(
  cx: Context,
  name: string,
  receiver: ts.Expression,
  node: ts.CallExpression,
): Expr | undefined {
  if (TAKES_THIS.test(name) && node.arguments.length > 1)
    refuse(problems.unsupportedSyntax("A `this` argument", "Use an arrow."), node.arguments[1]);
  if (name === "map")
    return lowerMapped(
      cx,
      node,
      receiver,
      node.arguments[0],
      traitsLike(cx, receiver, node),
      false,
    );
  const filled = name === "fill" && lowerFilled(cx, receiver, node);
  if (filled) return filled;
  const out: Stmt[] = [];
  if (Object.hasOwn(DIRECT_METHODS, name))
    return {
      ...DIRECT_METHODS[name]({ cx, node, receiver, array: cx.expression(receiver), out }),
      node,
    };
  if (!Object.hasOwn(METHODS, name)) return undefined;
  const array = keep(cx.expression(receiver), "array", out);
  const result = METHODS[name]({ cx, node, receiver, array, out });
  return sequence(out, result, node);
}
