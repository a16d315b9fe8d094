import { ts } from "ts-morph";
import { read, temporary } from "../hir/build.ts";
import type { Expr, Stmt, Variable } from "../hir/nodes.ts";
import { evaluate } from "../ir/statements.ts";
import { isConstDeclaration, nameOf } from "../source/syntax.ts";
import type { Context } from "./context.ts";
import { memberName } from "./keys.ts";
import { applyMath, isMath } from "./math.ts";

// The function values that the source has no body for. Each becomes the arrow that it stands for.

function arrow(name: string, variables: Variable[], body: Stmt, node: ts.Node): Expr {
  const parameters = variables.map((variable) => ({ variable }));
  const traits = { role: "function", mustReturn: false, typeParameters: [] } as const;
  const fn = { name: `${name}Function`, parameters, body: [body], node, ...traits };
  return { kind: "closure", fn, operands: [], node };
}

/**
 * `Math.round` or `Math.random`, where it is not called. The checks of its argument attach to
 * `Math`, and those of its result to its name: see checked/methods.ts.
 */
export function lowerMathValue(cx: Context, node: ts.Node): Expr | undefined {
  if (!ts.isPropertyAccessExpression(node) || !isMath(cx, node.expression)) return undefined;
  const name = node.name.text;
  const original: unknown = Reflect.get(Math, name);
  if (typeof original !== "function" || original.length > 1) return undefined;
  const variables = original.length > 0 ? [temporary("value", false)] : [];
  const value = applyMath(
    name,
    variables.map((each) => read(each, node.expression)),
    node.name,
  );
  return value && arrow(name, variables, { kind: "return", value }, node);
}

/** `this.jump.bind(this)`, or the same on a constant; nothing, for any other `bind`. */
export function lowerBound(
  cx: Context,
  method: ts.Expression,
  node: ts.CallExpression,
): Expr | undefined {
  const [object, ...fixed] = node.arguments;
  if (!ts.isPropertyAccessExpression(method) || fixed.length > 0) return undefined;
  const named = ts.isIdentifier(object) && cx.declarationOf(object);
  const staysSame = named ? isConstDeclaration(named) : object.kind === ts.SyntaxKind.ThisKeyword;
  const declaration = cx.declarationOf(method.name);
  if (!staysSame || object.getText() !== method.expression.getText()) return undefined;
  if (!declaration || !ts.isMethodDeclaration(declaration)) return undefined;
  const { parameters, typeParameters } = declaration;
  const isPlain = !typeParameters && !parameters.some(({ dotDotDotToken }) => dotDotDotToken);
  if (!isPlain || cx.sources.origin(declaration) !== "game") return undefined;
  const variables = parameters.map(({ name }) =>
    temporary(ts.isIdentifier(name) ? name.text : "argument", false),
  );
  const operands = [cx.expression(object), ...variables.map((each) => read(each))];
  const value: Expr = { kind: "method", name: memberName(method.name), operands };
  const result = cx.checker.getSignatureFromDeclaration(declaration)!.getReturnType();
  const body: Stmt = result.flags & ts.TypeFlags.Void ? evaluate(value) : { kind: "return", value };
  return arrow(nameOf(method.name).replace("#", ""), variables, body, node);
}
