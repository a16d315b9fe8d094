import { ts } from "ts-morph";
import * as problems from "../diagnostics/catalog.ts";
import { constantLength } from "../ir/constants.ts";
import { TYPED_ARRAYS } from "../ir/integers.ts";
import type { Allocation, Expr, Form } from "../ir/nodes.ts";
import { root, type Type } from "../ir/types.ts";
import { placingsOf } from "../source/comments.ts";
import { lowerElement, lowerNumbers } from "./builtins.ts";
import { refuse, type Context } from "./context.ts";
import { lowerAs, lowerExpression } from "./expressions.ts";
import { lowerGenerated } from "./generators.ts";
import { checkedLength, lengthOfBlank, lowerLength } from "./lengths.ts";
import { withoutParentheses } from "./syntax.ts";
import { slotFor, typedArray, typeOfNode } from "./types.ts";
import { refuseBuiltin } from "./unsupported-builtins.ts";

export function allocate(type: Type, form: Form, operands: Expr[], node: ts.Node): Allocation {
  return { kind: "allocate", type, operands, node, ...form };
}

/** The type of a new plain array: that of the place that it goes to, or else its own. */
export function plainArrayType(cx: Context, node: ts.Node, expected?: Type): Type {
  const isTuple = expected?.kind === "object" && expected.struct.isTuple;
  const type = expected?.kind === "array" || isTuple ? expected : typeOfNode(cx, node);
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
  const type = plainArrayType(cx, node, expected);
  if (type.kind !== "object") return withElements(cx, type, node.elements, node);
  const slots = [...root(type.struct).fields.values()];
  const operands = node.elements.map((each, at) => lowerAs(cx, each, slots[at].type));
  return allocate(
    type,
    { form: "record", names: operands.map((_, at) => `${at}`) },
    operands,
    node,
  );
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
export function lowerNewArray(cx: Context, node: ts.NewExpression | ts.CallExpression): Expr {
  if (node.expression.getText() === "Array") {
    const remedy =
      "Write `new Array<number>(N).fill(0)`, or `Array.from({ length: N }, () => …)` for objects.";
    refuse(problems.unsupportedSyntax("An array of unset elements", remedy), node);
  }
  const type = typedArrayNamed(node.expression);
  const [argument, extra] = node.arguments ?? [];
  if (extra) refuseBuiltin("ArrayBuffer", argument);
  const isLength = !argument || cx.checker.getTypeAtLocation(argument).flags & ~ts.TypeFlags.Object;
  if (!isLength) return lowerTypedCopy(cx, type, argument, node);
  return allocate(
    type,
    { form: "zeros", ...(argument ? lowerLength(cx, argument) : { length: 0 }) },
    [],
    node,
  );
}

/** `new Array(N).fill(value)`, or the same with a typed array. */
export function lowerFilledArray(
  cx: Context,
  array: ts.NewExpression | ts.CallExpression,
  value: ts.Expression,
  node: ts.Node,
  expected?: Type,
): Expr {
  const isPlain = array.expression.getText() === "Array";
  if (array.arguments?.length !== 1) refuse(problems.unknownLength(), array);
  const size = lowerLength(cx, array.arguments[0]);
  const [annotation] = array.typeArguments ?? [];
  const declared: Type | undefined = annotation && {
    kind: "array",
    element: slotFor(cx, cx.checker.getTypeFromTypeNode(annotation), annotation, annotation),
  };
  const type = isPlain
    ? plainArrayType(cx, node, declared ?? expected)
    : typedArrayNamed(array.expression);
  return allocate(type, { form: "filled", ...size }, [lowerElement(cx, value, type)], node);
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
  return lowerGenerated(
    cx,
    type,
    lengthOfBlank(cx, source) ?? refuse(problems.unknownLength(), source),
    mapper,
    node,
  );
}
