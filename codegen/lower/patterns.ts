import { ts } from "ts-morph";
import * as problems from "../diagnostics/catalog.ts";
import { element, evaluate, literal } from "../ir/build.ts";
import type { Expr, Stmt } from "../ir/nodes.ts";
import { describe } from "../ir/types.ts";
import { isTypedElement } from "../ir/walk.ts";
import { keep, lowerTarget, store } from "./assignments.ts";
import { refuse, type Context } from "./context.ts";
import { convert, wrapping } from "./convert.ts";
import { lowerExpression } from "./expressions.ts";
import { memberOf } from "./members.ts";
import { nameOf, withoutParentheses } from "./syntax.ts";
import { refuseSyntax } from "./unsupported.ts";
import { declareVariable } from "./variables.ts";

const noDefaults = (): problems.Problem =>
  problems.undefinedValue("A default in a pattern stands in for a missing value");

/** The elements of an array literal, each evaluated now, so that the array is never made. */
function unpackLiteral(cx: Context, node: ts.ArrayLiteralExpression, statements: Stmt[]): Expr[] {
  return node.elements.map((each) => keep(cx, lowerExpression(cx, each), "held", statements));
}

/** Reads of an array's first elements. Each stands at its pattern's node, where its checks attach. */
function unpackArray(
  cx: Context,
  array: Expr,
  parts: readonly ts.Node[],
  statements: Stmt[],
): Expr[] {
  const { type } = array;
  if (type.kind !== "array")
    refuse(problems.wrongOperand("an array", describe(type)), parts[0].parent);
  const kept = keep(cx, array, "source", statements);
  return parts.map((part, index) => {
    if (ts.isOmittedExpression(part)) return literal(0);
    return { ...element(kept, literal(index), part), unpacked: true };
  });
}

/** `[a, b.c, d[i]] = right` */
export function lowerDestructuring(
  cx: Context,
  pattern: ts.ArrayLiteralExpression,
  right: ts.Expression,
): Stmt[] {
  const statements: Stmt[] = [];
  const source = withoutParentheses(right);
  if (pattern.elements.length === 0) return [evaluate(lowerExpression(cx, source))];
  const values = ts.isArrayLiteralExpression(source)
    ? unpackLiteral(cx, source, statements)
    : unpackArray(cx, lowerExpression(cx, source), pattern.elements, statements);
  const computed = new Map(
    statements.flatMap((each) => (each.kind === "declare" ? [[each.variable, each.value!]] : [])),
  );

  pattern.elements.forEach((part, index) => {
    if (ts.isOmittedExpression(part)) return;
    if (ts.isSpreadElement(part)) refuseSyntax(cx, part);
    if (ts.isBinaryExpression(part)) refuse(noDefaults(), part);
    if (ts.isArrayLiteralExpression(part) || ts.isObjectLiteralExpression(part)) {
      refuse(problems.unsupportedSyntax("A nested pattern", "Assign each level by itself."), part);
    }
    const target = lowerTarget(cx, part);
    const value = values[index];
    if ("place" in target && isTypedElement(target.place) && value.kind === "variable") {
      const original = computed.get(value.variable);
      if (original) wrapping(original);
    }
    statements.push(evaluate(store(target, convert(cx, value, target.type, part))));
  });
  return statements;
}

/** Declares the names in `const name = value`, `const [a, b] = value` or `const { a } = value`. */
export function bind(cx: Context, declaration: ts.NamedDeclaration, value: Expr): Stmt[] {
  const pattern = declaration.name as ts.BindingName;
  if (ts.isIdentifier(pattern)) return declareVariable(cx, declaration, value);
  if (pattern.elements.length === 0) return [evaluate(value)];
  const statements: Stmt[] = [];
  const values = ts.isArrayBindingPattern(pattern)
    ? unpackArray(cx, value, pattern.elements, statements)
    : unpackObject(cx, value, pattern, statements);
  pattern.elements.forEach((part, index) => {
    if (ts.isOmittedExpression(part)) return;
    if (part.dotDotDotToken) refuse(problems.spread(), part);
    if (part.initializer) refuse(noDefaults(), part);
    statements.push(...bind(cx, part, values[index]));
  });
  return statements;
}

function unpackObject(
  cx: Context,
  object: Expr,
  pattern: ts.ObjectBindingPattern,
  statements: Stmt[],
): Expr[] {
  const kept = object.type.kind === "console" ? object : keep(cx, object, "source", statements);
  const type = cx.checker.getNonNullableType(cx.checker.getTypeAtLocation(pattern));
  return pattern.elements.map((part) => {
    if (part.dotDotDotToken) refuse(problems.spread(), part);
    const key = part.propertyName ?? part.name;
    if (ts.isComputedPropertyName(key)) refuseSyntax(cx, key);
    const name = nameOf(key);
    const member = memberOf(cx, kept, name, type.getProperty(name), part);
    return member.kind === "field" ? { ...member, unpacked: true } : { ...member, node: undefined };
  });
}
