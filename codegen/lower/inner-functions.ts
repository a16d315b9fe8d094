import { ts } from "ts-morph";
import * as problems from "../diagnostics/catalog.ts";
import { constantValue, type Constant } from "../ir/constants.ts";
import type { Expr, Fn, Variable } from "../ir/nodes.ts";
import { root, VOID, type Type } from "../ir/types.ts";
import { walk } from "../ir/walk.ts";
import type { Context } from "./context.ts";
import { functionOf, functionValue } from "./functions.ts";
import { functionOfConstant, isStatic, isTopLevelVariable, thisIn } from "./syntax.ts";

// A function inside other code becomes a top-level one, provided that it captures nothing.

/** Takes on a function, or a constant that names one. Its body is lowered later. */
export function adoptFunction(cx: Context, node: ts.Declaration): Fn {
  const code = functionOfConstant(node) ?? node;
  const self = thisIn(code);
  const captured = self ?? capturedBy(cx, code, code);
  if (self && !ts.isArrowFunction(code)) {
    const remedy = "Write a class, or pass the object as a parameter.";
    cx.found.report(problems.unsupportedSyntax("`this` outside a class", remedy), self);
  } else if (captured) {
    cx.found.report(problems.closure(captured.getText()), captured);
  }
  cx.innerFunctions.add(node);
  return functionOf(cx, node);
}

/** A local whose value is known when compiling is copied into the function, not captured. */
export function constantOf(variable: Variable | undefined): Constant | undefined {
  const isPlain = variable && ["int", "bool", "string"].includes(variable.slot.type.kind);
  return isPlain && variable.value ? constantValue(variable.value) : undefined;
}

function capturedBy(cx: Context, code: ts.Node, within: ts.Node): ts.Node | undefined {
  return ts.forEachChild(within, (node) => {
    if (!ts.isIdentifier(node)) return ts.isTypeNode(node) ? undefined : capturedBy(cx, code, node);
    const { parent } = node;
    const isMember = ts.isPropertyAccessExpression(parent)
      ? parent.name === node
      : ts.isBindingElement(parent) && parent.propertyName === node;
    const declaration = isMember ? undefined : cx.declarationOf(node);
    if (!declaration || declaration.getSourceFile() !== code.getSourceFile()) return undefined;
    const isVariable =
      ts.isVariableDeclaration(declaration) ||
      ts.isBindingElement(declaration) ||
      ts.isParameter(declaration);
    const isOutside = declaration.pos < code.pos || declaration.end > code.end;
    const isShared =
      isTopLevelVariable(declaration) ||
      functionOfConstant(declaration) ||
      constantOf(cx.variables.get(declaration)) !== undefined;
    return isVariable && isOutside && !isShared ? node : undefined;
  });
}

/** An arrow, a function expression, or a method of an object literal. */
export function lowerInnerFunction(cx: Context, node: ts.Declaration, expected?: Type): Expr {
  const fn = adoptFunction(cx, node);
  const isIgnored = expected?.kind === "function" && expected.signature.result.type.kind === "void";
  if (isIgnored) fn.signature.result = { type: VOID };
  return functionValue(fn, node);
}

/** JavaScript makes a new function each time that it passes one, and `===` could tell them apart. */
export function refuseComparedFunctions(cx: Context): void {
  const repeats = (node: ts.Node): boolean =>
    ts.isFunctionLike(node) ||
    ts.isIterationStatement(node, false) ||
    (ts.isPropertyDeclaration(node) && !isStatic(node));
  const repeated = [...cx.innerFunctions].filter(({ parent }) => ts.findAncestor(parent, repeats));
  const signatures = new Set(repeated.map((node) => root(functionOf(cx, node).signature)));
  const isRepeated = ({ type }: Expr): boolean =>
    type.kind === "function" && signatures.has(root(type.signature));
  const problem = problems.unsupportedSyntax(
    "Comparing a function that is written inside another",
    "Declare the function at the top level of the file.",
  );
  const expression = ({ kind, operands, node }: Expr): void => {
    const isComparison = kind === "operation" && operands.length === 2;
    if (isComparison && operands.every(isRepeated))
      cx.found.report(problem, node ?? operands[1].node);
  };
  for (const { body } of signatures.size > 0 ? cx.allFunctions : []) walk(body, { expression });
}
