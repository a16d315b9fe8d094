import { ts } from "ts-morph";
import { assign, builtin, conditional, countingLoop, increment, index } from "../hir/build.ts";
import { keep, lengthOf, literal, madeAt, not, operation, read } from "../hir/build.ts";
import { store, temporary, wholePosition } from "../hir/build.ts";
import type { Expr, Loop, Stmt, Variable } from "../hir/nodes.ts";
import { declare, evaluate, loopOf, when, type Label } from "../ir/statements.ts";
import { withoutParentheses } from "../source/syntax.ts";
import { traitsLike } from "./arrays.ts";
import { lowerCallback, type Callback } from "./callbacks.ts";
import type { Context } from "./context.ts";
import { lowerArgument } from "./optional-arguments.ts";
import type { Questions } from "./questions.ts";
import { admitsAbsence, kindsOf, partsOf } from "./types.ts";

// The array methods that take a callback or search become loops, as a person would write them.

/** One call of such a method, after its receiver has been evaluated. */
export interface ArrayCall {
  cx: Context;
  node: ts.CallExpression;
  receiver: ts.Expression;
  array: Expr;
  /** What runs before the result is read. */
  out: Stmt[];
}

interface Turn {
  item: Expr;
  at: Expr;
  /** What the callback is given. */
  values: Expr[];
  label: Label;
}

type Direction = "forwards" | "backwards";

function addLoop(
  { array, node, out }: ArrayCall,
  name: string | undefined,
  direction: Direction,
  body: (turn: Turn) => Stmt[],
  start?: Expr,
): void {
  const counter = temporary(name ?? "i", false);
  const [at, label] = [read(counter), { name: "loop" }];
  const item = index(array, at);
  const parts: Partial<Loop> = {
    label,
    node,
    body: body({ item, at, values: [item, at, array], label }),
  };
  if (direction === "forwards") {
    const init = [declare(counter, start ?? literal(0))];
    return void out.push(
      countingLoop(counter, lengthOf(array), { ...parts, init, fixesLength: true }),
    );
  }
  const init = [declare(counter, start ?? operation("-", [lengthOf(array), literal(1)]))];
  const test = operation(">=", [at, literal(0)]);
  out.push(loopOf({ ...parts, init, test, update: [evaluate(increment(counter, "-"))] }));
}

function callbackOf({ cx, node, out }: ArrayCall): Callback {
  return lowerCallback(cx, node.arguments[0], out);
}

function variable({ out }: ArrayCall, name: string, value: Expr): Variable {
  const made = temporary(name, false);
  out.push(declare(made, value));
  return made;
}

export function forEach(call: ArrayCall): Expr {
  const callback = callbackOf(call);
  addLoop(call, callback.nameOf(1), "forwards", ({ values, label }) => callback.run(values, label));
  return literal(undefined);
}

/** Stops at the first element that `wanted` accepts, and yields what `found` makes of it. */
function search(
  call: ArrayCall,
  name: string,
  direction: Direction,
  otherwise: Expr,
  found: (turn: Turn) => Expr,
  isWanted = true,
): Expr {
  const callback = callbackOf(call);
  const result = variable(call, name, otherwise);
  addLoop(call, callback.nameOf(1), direction, (turn) => {
    const before: Stmt[] = [];
    // The callback may change the array, and JavaScript still gives the element that it was shown.
    const item =
      name === "found" ? keep(turn.item, callback.nameOf(0) ?? "item", before) : turn.item;
    const test = callback.test([item, ...turn.values.slice(1)]);
    const stop = [
      store(result, found({ ...turn, item })),
      { kind: "break", label: turn.label } as const,
    ];
    return [...before, when(isWanted ? test : not(test), stop)];
  });
  return read(result);
}

export const some = (call: ArrayCall): Expr =>
  search(call, "some", "forwards", literal(false), () => literal(true));
export const every = (call: ArrayCall): Expr =>
  search(call, "every", "forwards", literal(true), () => literal(false), false);
export const find = (call: ArrayCall, direction: Direction): Expr =>
  search(call, "found", direction, literal(undefined), ({ item }) => item);
export const findIndex = (call: ArrayCall, direction: Direction): Expr =>
  search(call, "position", direction, literal(-1), ({ at }) => at);

/** `indexOf`, `lastIndexOf`, or with `isSame` the position for `includes`. */
export function positionOf(call: ArrayCall, direction: Direction, equals: "===" | "isSame"): Expr {
  const { cx, node, array, out } = call;
  const [wanted, from] = node.arguments.map((_, at) =>
    keep(lowerArgument(cx, node, at), at === 0 ? "wanted" : "from", out),
  );
  const result = variable(call, "position", literal(-1));
  const last = operation("-", [lengthOf(array), literal(1)]);
  const start =
    from &&
    operation(direction === "forwards" ? "max" : "min", [
      fromEnd(array, wholePosition(from)),
      direction === "forwards" ? literal(0) : last,
    ]);
  const body = ({ item, at, label }: Turn): Stmt[] => [
    when(operation(equals, [item, wanted]), [store(result, at), { kind: "break", label }]),
  ];
  addLoop(call, undefined, direction, body, start);
  return read(result);
}

/** A position that counts from the end when it is negative. Both must be cheap to evaluate. */
export function fromEnd(whole: Expr, position: Expr): Expr {
  const counted = operation("+", [lengthOf(whole), position]);
  if (position.kind === "literal") return Number(position.value) < 0 ? counted : position;
  return conditional(operation("<", [position, literal(0)]), counted, position);
}

/** The same for any number, brought within the array or the string as `slice` does it. */
export function clampedPosition(whole: Expr, given: Expr, out: Stmt[]): Expr {
  const position = keep(wholePosition(given), "position", out);
  const within = operation("min", [fromEnd(whole, position), lengthOf(whole)]);
  return operation("max", [within, literal(0)]);
}

/** It goes backwards when the copy would otherwise overwrite what it has yet to read. */
export function copyWithin({ cx, node, array, out }: ArrayCall): Expr {
  const given = node.arguments.map((_, at) => keep(lowerArgument(cx, node, at), "bound", out));
  const bound = (value: Expr, name: string): Expr =>
    keep(clampedPosition(array, value, out), name, out);
  const [to, from] = [bound(given[0], "to"), bound(given[1], "from")];
  const room = [
    operation("-", [given[2] ? bound(given[2], "end") : lengthOf(array), from]),
    operation("-", [lengthOf(array), to]),
  ];
  const count = keep(operation("min", room), "count", out);
  const counter = temporary("i", false);
  const fromBack = operation("-", [operation("-", [count, literal(1)]), read(counter)]);
  const body: Stmt[] = [];
  const offset = keep(
    conditional(operation("<", [to, from]), read(counter), fromBack),
    "offset",
    body,
  );
  const [target, source] = [to, from].map((each) => index(array, operation("+", [each, offset])));
  out.push(countingLoop(counter, count, { body: [...body, evaluate(assign(target, source))] }));
  return array;
}

export function reduce(call: ArrayCall, direction: Direction): Expr {
  const { cx, node, array } = call;
  const callback = callbackOf(call);
  const [, initial] = node.arguments;
  const inFromEnd = (count: number): Expr =>
    direction === "forwards"
      ? literal(count)
      : operation("-", [lengthOf(array), literal(count + 1)]);
  const first = initial ? cx.expression(initial) : index(array, inFromEnd(0));
  const total = variable(call, callback.nameOf(0) ?? "total", first);
  const body = ({ values }: Turn): Stmt[] => [
    store(total, callback.value([read(total), ...values])),
  ];
  addLoop(call, callback.nameOf(2), direction, body, initial ? undefined : inFromEnd(1));
  return read(total);
}

/** The result has room for every element, so that it is made once. */
export function filter(call: ArrayCall): Expr {
  const { cx, node, receiver, array, out } = call;
  const callback = callbackOf(call);
  const origin = { ...madeAt(node), sizedBy: receiver };
  const room: Expr = {
    kind: "array",
    form: "zeros",
    operands: [lengthOf(array)],
    origin,
    ...traitsLike(cx, receiver, node),
  };
  const kept = keep(room, "kept", out);
  const count = variable(call, "count", literal(0));
  addLoop(call, callback.nameOf(1), "forwards", (turn) => {
    const before: Stmt[] = [];
    const item = keep(turn.item, callback.nameOf(0) ?? "item", before);
    const test = callback.test([item, ...turn.values.slice(1)]);
    const keeps = isNarrowing(cx, node) ? ({ kind: "present", operands: [item] } as const) : item;
    return [...before, when(test, [evaluate(assign(index(kept, increment(count)), keeps))])];
  });
  return builtin("first", [kept, read(count)], node);
}

/** Whether a `filter` takes out null and undefined. The emulator checks a type guard's word for it. */
export function isNarrowing(cx: Questions, node: ts.CallExpression): boolean {
  const [callback] = node.arguments;
  if (callback.getText() === "Boolean" && cx.isJavaScripts(callback)) return true;
  const callee = withoutParentheses(node.expression) as ts.PropertyAccessExpression;
  const [before, after] = [callee.expression, node].map((each) =>
    cx.typeOf(each).getNonNullableType().getNumberIndexType(),
  );
  const isKnown =
    after && partsOf(after).every(({ flags }) => !(flags & ts.TypeFlags.Instantiable));
  return !!before && !!isKnown && admitsAbsence(before) && !admitsAbsence(after);
}

export function flatMap(call: ArrayCall): Expr {
  const { cx, node, out } = call;
  const callback = callbackOf(call);
  const empty: Expr = {
    kind: "array",
    form: "elements",
    operands: [],
    origin: madeAt(node, "grown"),
  };
  const all = keep(empty, "all", out);
  const [signature] = cx.typeOf(node.arguments[0]).getCallSignatures();
  const givesArrays = !signature || kindsOf(cx, signature.getReturnType()).has("array");
  addLoop(call, callback.nameOf(1), "forwards", ({ values }) => [
    evaluate(builtin(givesArrays ? "append" : "push", [all, callback.value(values)])),
  ]);
  return all;
}

/** Sorts `array` in place. Without a callback, JavaScript compares the elements' text. */
export function sort(call: ArrayCall, array: Expr, byNumber: boolean): void {
  const { node, out } = call;
  const callback = node.arguments.length > 0 ? callbackOf(call) : undefined;
  const sorter = keep(builtin("newSorter", []), "sorter", out);
  const values = (["left", "right"] as const).map((side) => index(array, builtin(side, [sorter])));
  const isBefore = callback
    ? operation("<", [callback.value(values), literal(0)])
    : operation(byNumber ? "<" : "sortsBefore", values);
  const body = [evaluate(builtin("answer", [sorter, isBefore]))];
  out.push(loopOf({ test: builtin("nextPair", [sorter, array]), body, node }));
}
