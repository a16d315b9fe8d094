import { ts } from "ts-morph";
import * as problems from "../diagnostics/catalog.ts";
import { counter, sequence } from "../ir/build.ts";
import { constantValue } from "../ir/constants.ts";
import type { Expr, Size } from "../ir/nodes.ts";
import type { Type } from "../ir/types.ts";
import { allocate, plainArrayType } from "./arrays.ts";
import { lowerElement } from "./builtins.ts";
import { refuse, type Context } from "./context.ts";
import { lowerExpression } from "./expressions.ts";
import { lengthOfBlank } from "./lengths.ts";
import { lowerStatement } from "./statements.ts";
import { hasModifier, nameOf, thisIn, withoutParentheses } from "./syntax.ts";

// The function that makes each element is no closure: it becomes the body of a loop.

export function lowerGenerated(
  cx: Context,
  type: Type,
  size: Size,
  mapper: ts.Expression,
  node: ts.Node,
): Expr {
  const { statements, result, indexNode } = partsOf(mapper);
  const index = counter("i", cx.fn);
  if (indexNode) {
    Object.assign(index, { name: nameOf(indexNode.name), synthetic: false, isConst: true });
    cx.variables.set(indexNode, index);
  }
  const before = statements.flatMap((each) => lowerStatement(cx, each));
  const operand = sequence(before, lowerElement(cx, result, type));
  index.isConst = false;
  return allocate(type, { form: "generated", ...size, index }, [operand], node);
}

/** `Array(N).fill(0).map(…)` or `[...Array(N)].map(…)`; nothing, for any other `map`. */
export function lowerMappedBlank(
  cx: Context,
  receiver: ts.Expression,
  node: ts.CallExpression,
  expected?: Type,
): Expr | undefined {
  const blank = blankIn(cx, receiver);
  const size = blank && lengthOfBlank(cx, blank);
  if (!size || node.arguments.length !== 1) return undefined;
  return lowerGenerated(cx, plainArrayType(cx, node, expected), size, node.arguments[0], node);
}

function blankIn(cx: Context, node: ts.Expression): ts.Expression | undefined {
  if (ts.isArrayLiteralExpression(node)) {
    const [only, other] = node.elements;
    return only && !other && ts.isSpreadElement(only) ? only.expression : undefined;
  }
  if (!ts.isCallExpression(node) || !ts.isPropertyAccessExpression(node.expression))
    return undefined;
  if (node.expression.name.text !== "fill" || node.arguments.length !== 1) return undefined;
  const [filler] = node.arguments;
  const isIdle =
    filler.getText() === "undefined" || constantValue(lowerExpression(cx, filler)) !== undefined;
  return isIdle ? node.expression.expression : undefined;
}

interface Mapper {
  statements: ts.Statement[];
  result: ts.Expression;
  indexNode?: ts.ParameterDeclaration;
}

function partsOf(mapper: ts.Expression): Mapper {
  const node = withoutParentheses(mapper);
  const problem = problems.unsupportedSyntax(
    "This way to make the elements",
    "Write `() => value` or `(_, i) => value`. A body in braces must end with its only `return`.",
  );
  const isPlain =
    ts.isArrowFunction(node) ||
    (ts.isFunctionExpression(node) && !node.asteriskToken && !node.name && !thisIn(node));
  if (!isPlain || hasModifier(node, ts.SyntaxKind.AsyncKeyword)) refuse(problem, node);
  const isOdd = (each: ts.ParameterDeclaration): boolean =>
    !ts.isIdentifier(each.name) || !!each.initializer || !!each.dotDotDotToken;
  if (node.parameters.some(isOdd)) refuse(problem, node);
  const indexNode = node.parameters[1];
  if (!ts.isBlock(node.body)) return { statements: [], result: node.body, indexNode };
  const [statements, last] = [node.body.statements.slice(0, -1), node.body.statements.at(-1)];
  if (!last || !ts.isReturnStatement(last) || !last.expression || statements.some(returns))
    refuse(problem, node);
  return { statements, result: last.expression, indexNode };
}

function returns(node: ts.Node): boolean {
  return (
    ts.isReturnStatement(node) || (!ts.isFunctionLike(node) && !!ts.forEachChild(node, returns))
  );
}
