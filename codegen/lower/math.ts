import { ts } from "ts-morph";
import { builtin, operation } from "../hir/build.ts";
import { BUILTINS, isBuiltinName } from "../hir/builtins.ts";
import type { Expr, Operator } from "../hir/nodes.ts";
import { isConstDeclaration, nameOf } from "../source/syntax.ts";
import type { Questions } from "./questions.ts";

const OPERATORS = /^(floor|ceil|trunc|round|abs|sign|imul|clz32)$/;

/** A function of `Math` that takes a fixed number of values; nothing, for any other. */
export function applyMath(name: string, values: Expr[], node: ts.Node): Expr | undefined {
  if (OPERATORS.test(name)) return operation(name as Operator, values, node);
  if (name === "pow") return operation("**", values, node);
  return isBuiltinName(name) && BUILTINS[name].gives === "double"
    ? builtin(name, values, node)
    : undefined;
}

export function isMath(cx: Questions, node: ts.Node | undefined): boolean {
  return !!node && ts.isIdentifier(node) && node.text === "Math" && cx.isJavaScripts(node);
}

/** What of `Math` this declares a name for, as `const { floor } = Math` or `const abs = Math.abs` do. */
export function mathMemberIn(cx: Questions, node: ts.Node | undefined): string | undefined {
  const whole = node && ts.isBindingElement(node) ? node.parent.parent : node;
  if (!whole || !ts.isVariableDeclaration(whole) || whole.type) return undefined;
  const { initializer } = whole;
  if (!initializer || !isConstDeclaration(whole)) return undefined;
  if (ts.isBindingElement(node!)) {
    const isPlain = isMath(cx, initializer) && ts.isIdentifier(node.name) && !node.dotDotDotToken;
    return isPlain ? nameOf(node.propertyName ?? node.name) : undefined;
  }
  const isMember = ts.isPropertyAccessExpression(initializer) && isMath(cx, initializer.expression);
  return isMember && ts.isIdentifier(whole.name) ? initializer.name.text : undefined;
}

/** The same, for a function. Its name needs no variable: a call of it is a call of the original. */
export function mathFunctionIn(cx: Questions, node: ts.Node | undefined): string | undefined {
  const name = mathMemberIn(cx, node);
  return name && typeof Reflect.get(Math, name) === "function" ? name : undefined;
}
