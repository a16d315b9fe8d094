import { ts } from "ts-morph";
import * as problems from "../diagnostics/catalog.ts";
import { counter } from "../ir/build.ts";
import { constantLength, constantNumber } from "../ir/constants.ts";
import { TYPED_ARRAYS } from "../ir/integers.ts";
import type { Allocation, Expr, Form } from "../ir/nodes.ts";
import { root, type Type } from "../ir/types.ts";
import { placingsOf } from "../source/comments.ts";
import { isJavaScripts, lowerElement, lowerNumbers } from "./builtins.ts";
import { refuse, type Context } from "./context.ts";
import { lowerExpression } from "./expressions.ts";
import { hasModifier, nameOf, withoutParentheses } from "./syntax.ts";
import { slotFor, typedArray, typeOfNode } from "./types.ts";
import { refuseBuiltin } from "./unsupported.ts";

/** No longer array fits the console's flash, let alone its RAM. */
export const MAX_LENGTH = 262_144;

export function allocate(type: Type, form: Form, operands: Expr[], node: ts.Node): Allocation {
  return { kind: "allocate", type, operands, node, ...form };
}

/** The type of a new plain array: that of the place that it goes to, or else its own. */
function plainArrayType(cx: Context, node: ts.Node, expected?: Type): Type {
  const type = expected?.kind === "array" ? expected : typeOfNode(cx, node);
  if (type.kind !== "array") return type;
  // Its elements are full numbers, even if it is later passed where narrower ones are accepted.
  if (!type.element.alias && !type.element.imposed) root(type.element).plain = true;
  return { kind: "array", element: type.element };
}

function withElements(cx: Context, type: Type, nodes: readonly ts.Expression[], at: ts.Node): Expr {
  const operands = nodes.map((each) => lowerElement(cx, each, type));
  const table = allocate(type, { form: "elements", length: operands.length }, operands, at);
  table.placings = placingsOf(nodes);
  cx.tables.push(table);
  return table;
}

export function lowerArrayLiteral(
  cx: Context,
  node: ts.ArrayLiteralExpression,
  expected?: Type,
): Expr {
  const odd = node.elements.find(
    (each) => ts.isSpreadElement(each) || ts.isOmittedExpression(each),
  );
  if (odd) return lowerExpression(cx, odd);
  return withElements(cx, plainArrayType(cx, node, expected), node.elements, node);
}

function checkedLength(length: number | undefined, node: ts.Node): number {
  if (length === undefined) refuse(problems.unknownLength(), node);
  if (length < 0 || length > MAX_LENGTH) refuse(problems.badLength(length, MAX_LENGTH), node);
  return length;
}

function lowerLength(cx: Context, node: ts.Expression): number {
  return checkedLength(constantNumber(lowerExpression(cx, node)), node);
}

function typedArrayNamed(name: ts.Expression): Type {
  const storage = TYPED_ARRAYS.get(name.getText());
  if (storage) return typedArray(storage);
  if (name.getText().startsWith("Float")) {
    refuse(problems.fraction(`A ${name.getText()} holds fractions`), name);
  }
  if (name.getText() !== "Uint8ClampedArray") refuseBuiltin(name.getText(), name);
  const remedy = "Use a Uint8Array, and clamp with Math.min and Math.max.";
  return refuse(problems.unsupportedBuiltin("Uint8ClampedArray", remedy), name);
}

/** A typed array with the contents of a literal or of another array. */
function lowerTypedCopy(cx: Context, type: Type, argument: ts.Expression, at: ts.Node): Expr {
  const source = withoutParentheses(argument);
  if (ts.isArrayLiteralExpression(source)) return withElements(cx, type, source.elements, at);
  const array = lowerNumbers(cx, source);
  const length = checkedLength(constantLength(array), source);
  return allocate(type, { form: "copied", length }, [array], at);
}

/** `new` with one of JavaScript's classes. */
export function lowerNewArray(cx: Context, node: ts.NewExpression): Expr {
  if (node.expression.getText() === "Array") {
    const remedy = "Write `new Array<number>(N).fill(0)`, or an array literal.";
    refuse(problems.unsupportedSyntax("An array of unset elements", remedy), node);
  }
  const type = typedArrayNamed(node.expression);
  const [argument, extra] = node.arguments ?? [];
  if (extra) refuseBuiltin("ArrayBuffer", argument);
  const isLength = !argument || cx.checker.getTypeAtLocation(argument).flags & ~ts.TypeFlags.Object;
  if (!isLength) return lowerTypedCopy(cx, type, argument, node);
  return allocate(
    type,
    { form: "zeros", length: argument ? lowerLength(cx, argument) : 0 },
    [],
    node,
  );
}

/** `new Array(N).fill(value)`, or the same with a typed array. */
export function lowerFilledArray(
  cx: Context,
  array: ts.NewExpression,
  value: ts.Expression,
  node: ts.Node,
  expected?: Type,
): Expr {
  const isPlain = array.expression.getText() === "Array" && isJavaScripts(cx, array.expression);
  if (array.arguments?.length !== 1) refuse(problems.unknownLength(), array);
  const length = lowerLength(cx, array.arguments[0]);
  const [annotation] = array.typeArguments ?? [];
  const declared: Type | undefined = annotation && {
    kind: "array",
    element: slotFor(cx, cx.checker.getTypeFromTypeNode(annotation), annotation, annotation),
  };
  const type = isPlain
    ? plainArrayType(cx, node, declared ?? expected)
    : typedArrayNamed(array.expression);
  return allocate(type, { form: "filled", length }, [lowerElement(cx, value, type)], node);
}

/** `Array.from`, `Array.of`, and the same on a typed array's class. */
export function lowerArrayFactory(
  cx: Context,
  owner: ts.Identifier,
  name: "from" | "of",
  node: ts.CallExpression,
  expected?: Type,
): Expr {
  const isPlain = owner.text === "Array";
  const [source, mapper] = node.arguments;
  if (name === "from" && !mapper && isPlain) refuse(problems.resizing("Array.from"), node);
  const type = isPlain ? plainArrayType(cx, node, expected) : typedArrayNamed(owner);
  if (name === "of") return withElements(cx, type, node.arguments, node);
  if (!mapper) return lowerTypedCopy(cx, type, source, node);

  const [size, ...others] = ts.isObjectLiteralExpression(source) ? source.properties : [];
  const lengthNode = size && ts.isPropertyAssignment(size) ? size.initializer : size?.name;
  if (!lengthNode || others.length > 0 || nameOf(size.name!) !== "length") {
    refuse(problems.unknownLength(), source);
  }
  const length = lowerLength(cx, lengthNode as ts.Expression);
  const { body, indexNode } = partsOfMapper(mapper);
  const index = counter("i", cx.fn);
  if (indexNode) {
    Object.assign(index, { name: nameOf(indexNode.name), synthetic: false, isConst: true });
    cx.variables.set(indexNode, index);
  }
  const operand = lowerElement(cx, body, type);
  index.isConst = false;
  return allocate(type, { form: "generated", length, index }, [operand], node);
}

/** The arrow that makes each element is no closure: it becomes the body of a loop. */
function partsOfMapper(node: ts.Expression): {
  body: ts.Expression;
  indexNode?: ts.ParameterDeclaration;
} {
  const remedy = "Write it as `() => value` or `(_, i) => value`.";
  const problem = problems.unsupportedSyntax("This way to make the elements", remedy);
  if (!ts.isArrowFunction(node) || hasModifier(node, ts.SyntaxKind.AsyncKeyword))
    refuse(problem, node);
  const isOdd = (each: ts.ParameterDeclaration): boolean =>
    !ts.isIdentifier(each.name) || !!each.initializer || !!each.dotDotDotToken;
  if (node.parameters.some(isOdd)) refuse(problem, node);
  const indexNode = node.parameters[1];
  if (!ts.isBlock(node.body)) return { body: node.body, indexNode };
  const [only, ...rest] = node.body.statements;
  if (!only || rest.length > 0 || !ts.isReturnStatement(only) || !only.expression)
    refuse(problem, node);
  return { body: only.expression, indexNode };
}
