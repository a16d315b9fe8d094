import type { ts } from "ts-morph";
import { assign, counter, countingLoop, declare, element, evaluate } from "../ir/build.ts";
import { lengthOf, literal, operation, read, sequence } from "../ir/build.ts";
import type { Expr, Stmt } from "../ir/nodes.ts";
import { keep } from "./assignments.ts";
import type { Context } from "./context.ts";
import { harmonise } from "./convert.ts";
import { lowerExpression } from "./expressions.ts";

/** `indexOf` or `includes` as a loop; nothing, unless the receiver is an array. */
export function lowerSearch(
  cx: Context,
  name: "indexOf" | "includes",
  receiver: ts.Expression,
  node: ts.CallExpression,
): Expr | undefined {
  const given = lowerExpression(cx, receiver);
  if (given.type.kind !== "array") return undefined;
  const statements: Stmt[] = [];
  const array = keep(cx, given, "list", statements);
  const wanted = keep(cx, lowerExpression(cx, node.arguments[0]), "wanted", statements);
  const [index, found] = [counter("i", cx.fn), counter("position", cx.fn)];
  const [a, b] = harmonise(cx, element(array, read(index)), wanted, node);
  const loop = countingLoop(index, lengthOf(array), []);
  loop.body.push({
    kind: "if",
    test: operation("===", [a, b]),
    then: [evaluate(assign(read(found), read(index))), { kind: "break", label: loop.label }],
    otherwise: [],
  });
  const result =
    name === "indexOf" ? read(found, node) : operation(">=", [read(found), literal(0)], node);
  return sequence([...statements, declare(found, literal(-1)), loop], result);
}
