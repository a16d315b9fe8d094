import { ts } from "ts-morph";
import * as problems from "../diagnostics/catalog.ts";
import { bulk, elementSlot, literal, operation } from "../ir/build.ts";
import type { Expr, Operator } from "../ir/nodes.ts";
import { describe, type Type } from "../ir/types.ts";
import { lowerArrayFactory, lowerFilledArray, lowerNewArray } from "./arrays.ts";
import { refuse, type Context } from "./context.ts";
import { wrapping } from "./convert.ts";
import { lowerAs, lowerCondition, lowerExpression, lowerInteger } from "./expressions.ts";
import { lowerMappedBlank } from "./generators.ts";
import { characterAt } from "./indexing.ts";
import { isUnsetArray } from "./lengths.ts";
import { lowerNumeric, lowerQuotient, power } from "./operators.ts";
import { lowerSearch } from "./searches.ts";
import { withoutParentheses } from "./syntax.ts";
import { refuseBuiltin, refuseMember } from "./unsupported-builtins.ts";

/** A call to JavaScript's standard library. */
export function lowerBuiltinCall(
  cx: Context,
  node: ts.CallExpression,
  callee: ts.Expression,
  expected?: Type,
): Expr {
  const [first] = node.arguments;
  if (!ts.isPropertyAccessExpression(callee)) {
    const name = callee.getText();
    if (name === "Number" && first) return lowerNumeric(cx, first, node);
    if (name === "Boolean" && first) return lowerCondition(cx, first);
    return name === "Array" ? lowerNewArray(cx, node) : refuseBuiltin(name, callee);
  }
  const name = callee.name.text;
  const receiver = withoutParentheses(callee.expression);
  if (ts.isIdentifier(receiver) && isJavaScripts(cx, receiver)) {
    if (receiver.text === "Math") return lowerMath(cx, name, node);
    if (name === "from" || name === "of")
      return lowerArrayFactory(cx, receiver, name, node, expected);
    refuseMember(cx, callee);
  }
  return lowerMethod(cx, name, receiver, node, expected) ?? refuseMember(cx, callee);
}

function lowerMethod(
  cx: Context,
  name: string,
  receiver: ts.Expression,
  node: ts.CallExpression,
  expected?: Type,
): Expr | undefined {
  const [first] = node.arguments;
  switch (name) {
    case "fill":
      return lowerFill(cx, receiver, node, expected);
    case "set":
      return lowerSet(cx, lowerArray(cx, receiver), node);
    case "subarray":
      return lowerView(cx, lowerArray(cx, receiver), node);
    case "map":
      return lowerMappedBlank(cx, receiver, node, expected);
    case "indexOf":
    case "includes":
      return node.arguments.length === 1 ? lowerSearch(cx, name, receiver, node) : undefined;
    case "charAt":
      return characterAt(lowerExpression(cx, receiver), lowerInteger(cx, first), node);
    case "charCodeAt":
      return operation(name, [lowerExpression(cx, receiver), lowerInteger(cx, first)], node);
    default:
      return undefined;
  }
}

export function isJavaScripts(cx: Context, name: ts.Node): boolean {
  const declaration = cx.declarationOf(name);
  return declaration !== undefined && cx.sources.origin(declaration) === "javascript";
}

function lowerMath(cx: Context, name: string, node: ts.CallExpression): Expr {
  const operands = (): Expr[] => node.arguments.map((each) => lowerInteger(cx, each));
  switch (name) {
    case "floor":
    case "trunc": {
      const quotient = lowerQuotient(cx, node.arguments[0], `${name}/`);
      const isDivision =
        quotient.node === withoutParentheses(node.arguments[0]) && isQuotient(quotient);
      // The rounded value is the call's, so that is where it is checked.
      return isDivision ? { ...quotient, node } : quotient;
    }
    case "min":
    case "max":
      if (node.arguments.length === 0) refuseBuiltin("Infinity", node);
      return operands().reduce((a, b, index) =>
        operation(name, [a, b], index === node.arguments.length - 1 ? node : undefined),
      );
    case "abs":
    case "sign":
      return operation(name, operands(), node);
    case "imul":
    case "clz32":
      return operation(name as Operator, operands().map(wrapping), node);
    case "pow":
      return power(...(operands() as [Expr, Expr]), node);
    default:
      return refuseBuiltin(name, node.expression, "Math");
  }
}

function isQuotient({ node }: Expr): boolean {
  return (
    !!node && ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.SlashToken
  );
}

export function lowerArray(cx: Context, node: ts.Expression): Expr {
  return requireArray(lowerExpression(cx, node), node);
}

export function requireArray(array: Expr, node: ts.Node): Expr {
  const { type } = array;
  return type.kind === "array" || type.kind === "refused"
    ? array
    : refuse(problems.wrongOperand("an array", describe(type)), node);
}

/** A value on its way into an array of this type. */
export function lowerElement(cx: Context, node: ts.Expression, array: Type): Expr {
  if (array.kind === "array" && array.typed) return wrapping(lowerInteger(cx, node));
  return lowerAs(cx, node, array.kind === "array" ? array.element.type : array);
}

function lowerFill(
  cx: Context,
  receiver: ts.Expression,
  node: ts.CallExpression,
  expected?: Type,
): Expr {
  const [value, ...bounds] = node.arguments;
  const isNew = ts.isNewExpression(receiver) || isUnsetArray(cx, receiver);
  if (isNew && bounds.length === 0) {
    return lowerFilledArray(cx, receiver, value, node, expected);
  }
  const array = lowerArray(cx, receiver);
  const filler = lowerElement(cx, value, array.type);
  return bulk("fill", [array, filler, ...bounds.map((each) => lowerInteger(cx, each))], node);
}

export function lowerNumbers(cx: Context, node: ts.Expression): Expr {
  const source = lowerArray(cx, node);
  const { type } = elementSlot(source);
  const holdsNumbers = type.kind === "int" || (type.kind === "libraryEnum" && type.isNumber);
  return holdsNumbers
    ? source
    : refuse(problems.wrongOperand("numbers", describe(source.type)), node);
}

function lowerView(cx: Context, array: Expr, node: ts.CallExpression): Expr {
  const [start = literal(0), ...end] = node.arguments.map((each) => lowerInteger(cx, each));
  return { kind: "view", type: array.type, operands: [array, start, ...end], node };
}

function lowerSet(cx: Context, array: Expr, node: ts.CallExpression): Expr {
  const [source, ...offset] = node.arguments;
  const operands = [
    array,
    lowerNumbers(cx, source),
    ...offset.map((each) => lowerInteger(cx, each)),
  ];
  return bulk("copy", operands, node);
}
