import { ts } from "ts-morph";
import * as problems from "../diagnostics/catalog.ts";
import { element, evaluate, field, literal } from "../ir/build.ts";
import type { Expr, Stmt } from "../ir/nodes.ts";
import { isTypedElement } from "../ir/walk.ts";
import { keep, lowerTarget, store } from "./assignments.ts";
import { requireArray } from "./builtins.ts";
import { refuse, type Context } from "./context.ts";
import { convert, wrapping } from "./convert.ts";
import { lowerExpression } from "./expressions.ts";
import { memberOf } from "./members.ts";
import { isAssignmentPattern, nameOf, withoutParentheses } from "./syntax.ts";
import { refuseSyntax } from "./unsupported.ts";
import { declareRefused, declareVariable } from "./variables.ts";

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
  const isTuple = array.type.kind === "object" && array.type.struct.isTuple;
  const kept = keep(
    cx,
    isTuple ? array : requireArray(array, parts[0].parent),
    "source",
    statements,
  );
  return parts.map((part, index) => {
    if (ts.isOmittedExpression(part)) return literal(0);
    const value = isTuple ? field(kept, `${index}`, part) : element(kept, literal(index), part);
    return { ...value, unpacked: true };
  });
}

/** The same for an object's fields. */
function unpackObject(
  cx: Context,
  object: Expr,
  parts: readonly (ts.BindingElement | ts.ObjectLiteralElementLike)[],
  type: ts.Type,
  statements: Stmt[],
): Expr[] {
  const kept = object.type.kind === "console" ? object : keep(cx, object, "source", statements);
  return parts.map((part) => {
    const isRest = ts.isBindingElement(part) ? part.dotDotDotToken : ts.isSpreadAssignment(part);
    if (isRest) refuse(problems.spread(), part);
    const key = (ts.isBindingElement(part) && part.propertyName) || part.name!;
    if (ts.isComputedPropertyName(key)) refuseSyntax(cx, key);
    const name = nameOf(key);
    const member = memberOf(
      cx,
      kept,
      name,
      cx.checker.getNonNullableType(type).getProperty(name),
      part,
    );
    return member.kind === "field" ? { ...member, unpacked: true } : member;
  });
}

/** `[a, b.c, d[i]] = right` or `({ a, b: c.d } = right)` */
export function lowerDestructuring(
  cx: Context,
  pattern: ts.AssignmentPattern,
  right: ts.Expression,
): Stmt[] {
  const statements: Stmt[] = [];
  const source = withoutParentheses(right);
  if (ts.isArrayLiteralExpression(pattern) && ts.isArrayLiteralExpression(source))
    storeParts(cx, pattern.elements, unpackLiteral(cx, source, statements), statements);
  else storeInPattern(cx, pattern, lowerExpression(cx, source), statements);
  return statements;
}

function storeInPattern(
  cx: Context,
  pattern: ts.AssignmentPattern,
  value: Expr,
  out: Stmt[],
): void {
  if (ts.isArrayLiteralExpression(pattern)) {
    const parts = pattern.elements;
    if (parts.length === 0) return void out.push(evaluate(value));
    return storeParts(cx, parts, unpackArray(cx, value, parts, out), out);
  }
  const type = cx.checker.getTypeOfAssignmentPattern(pattern);
  const values = unpackObject(cx, value, pattern.properties, type, out);
  const targets = pattern.properties.map((part) => {
    if (ts.isPropertyAssignment(part)) return part.initializer;
    if ((part as ts.ShorthandPropertyAssignment).equalsToken) refuse(noDefaults(), part);
    return part.name as ts.Identifier;
  });
  storeParts(cx, targets, values, out);
}

function storeParts(
  cx: Context,
  parts: readonly ts.Expression[],
  values: Expr[],
  out: Stmt[],
): void {
  const computed = new Map(
    out.flatMap((each) => (each.kind === "declare" ? [[each.variable, each.value!]] : [])),
  );
  parts.forEach((part, index) => {
    const value = values[index];
    if (ts.isOmittedExpression(part)) return;
    if (ts.isSpreadElement(part)) refuseSyntax(cx, part);
    if (ts.isBinaryExpression(part)) refuse(noDefaults(), part);
    if (isAssignmentPattern(part)) return storeInPattern(cx, part, value, out);
    const target = lowerTarget(cx, part);
    if ("place" in target && isTypedElement(target.place) && value.kind === "variable") {
      const original = computed.get(value.variable);
      if (original) wrapping(original);
    }
    out.push(evaluate(store(target, convert(cx, value, target.type, part))));
  });
}

/** Declares the names in `const name = value`, `const [a, b] = value` or `const { a } = value`. */
export function bind(cx: Context, declaration: ts.NamedDeclaration, value: Expr): Stmt[] {
  const pattern = declaration.name as ts.BindingName;
  if (value.type.kind === "refused") return declareRefused(cx, declaration);
  if (ts.isIdentifier(pattern)) return declareVariable(cx, declaration, value);
  if (pattern.elements.length === 0) return [evaluate(value)];
  const statements: Stmt[] = [];
  const values = ts.isArrayBindingPattern(pattern)
    ? unpackArray(cx, value, pattern.elements, statements)
    : unpackObject(cx, value, pattern.elements, cx.checker.getTypeAtLocation(pattern), statements);
  pattern.elements.forEach((part, index) => {
    if (!ts.isOmittedExpression(part)) statements.push(...bindPart(cx, part, values[index]));
  });
  return statements;
}

export function bindPart(cx: Context, part: ts.BindingElement, value: Expr): Stmt[] {
  if (part.dotDotDotToken) refuse(problems.spread(), part);
  if (part.initializer) refuse(noDefaults(), part);
  return bind(cx, part, value);
}
