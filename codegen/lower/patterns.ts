import { ts } from "ts-morph";
import * as problems from "../diagnostics/catalog.ts";
import { builtin, index, keep, literal, member } from "../hir/build.ts";
import type { Expr, Stmt } from "../hir/nodes.ts";
import { TYPED_ARRAYS } from "../ir/integers.ts";
import { declare, evaluate } from "../ir/statements.ts";
import { refuse, type Context } from "./context.ts";
import { lowerFacadeValue } from "./facade.ts";
import { memberName } from "./keys.ts";
import { traitsOfMember } from "./members.ts";
import { kindAt, soleKindOf } from "./types.ts";
import { expectsUndefined } from "./usage.ts";
import { variableOf } from "./variables.ts";

/** Declares the names in `const name = value`, `const [a, b] = value` or `const { a } = value`. */
export function bind(cx: Context, declaration: ts.NamedDeclaration, value: Expr): Stmt[] {
  const pattern = declaration.name as ts.BindingName;
  if (ts.isIdentifier(pattern)) return [declare(variableOf(cx, declaration), value)];
  if (pattern.elements.length === 0) return [evaluate(value)];
  const out: Stmt[] = [];
  const whole = keep(value, "source", out);
  if (ts.isArrayBindingPattern(pattern)) bindElements(cx, pattern, whole, out);
  else bindProperties(cx, pattern, whole, out);
  return out;
}

/** Binds a part of a pattern or a parameter, which may have a default. */
export function bindPart(
  cx: Context,
  part: ts.BindingElement | ts.ParameterDeclaration,
  value: Expr,
): Stmt[] {
  return bind(cx, part, withDefault(cx, value, part.initializer, part));
}

export function withDefault(
  cx: Context,
  value: Expr,
  initializer: ts.Expression | undefined,
  node?: ts.Node,
): Expr {
  if (!initializer) return value;
  // The emulator sees the value only after the default has taken its place.
  const operands = [{ ...value, node: undefined }, cx.expression(initializer)];
  return { kind: "fallback", operator: "default", operands, node };
}

function mayBeMissing(cx: Context, part: ts.BindingElement): boolean {
  return !!part.initializer || (ts.isIdentifier(part.name) && expectsUndefined(cx, part.name));
}

function bindElements(
  cx: Context,
  pattern: ts.ArrayBindingPattern,
  whole: Expr,
  out: Stmt[],
): void {
  const kind = kindAt(cx, pattern);
  const hasRest = pattern.elements.some((part) => ts.isBindingElement(part) && part.dotDotDotToken);
  if (kind && kind !== "array" && (kind !== "string" || hasRest)) {
    const remedy = "Spread it into an array first, as in `const [first] = [...items]`.";
    refuse(problems.unsupportedSyntax(`An array pattern on this ${kind}`, remedy), pattern);
  }
  pattern.elements.forEach((part, at) => {
    if (ts.isOmittedExpression(part)) return;
    if (part.dotDotDotToken) {
      requireName(part);
      // JavaScript's rest is a plain array, and a slice would be a typed one.
      if (TYPED_ARRAYS.has(cx.typeOf(pattern).symbol?.name))
        refuse(problems.unsupportedSyntax("`...` on a typed array", "Use `subarray`."), part);
      return void out.push(...bind(cx, part, builtin("slice", [whole, literal(at)], part)));
    }
    const missing = mayBeMissing(cx, part) || isOptionalAt(cx, pattern, at) ? "undefined" : "fault";
    const holds = soleKindOf(cx, cx.typeOf(part.name), 0);
    out.push(...bindPart(cx, part, { ...index(whole, literal(at), part, missing), holds }));
  });
}

function isOptionalAt(cx: Context, pattern: ts.ArrayBindingPattern, at: number): boolean {
  const property = cx.typeOf(pattern).getProperty(`${at}`);
  return !!property && !!(property.flags & ts.SymbolFlags.Optional);
}

function requireName(part: ts.BindingElement): void {
  if (ts.isIdentifier(part.name)) return;
  refuse(problems.unsupportedSyntax("A pattern after `...`", "Give the rest a name."), part);
}

function bindProperties(
  cx: Context,
  pattern: ts.ObjectBindingPattern,
  whole: Expr,
  out: Stmt[],
): void {
  const type = cx.checker.getNonNullableType(cx.typeOf(pattern));
  const taken: string[] = [];
  for (const part of pattern.elements) {
    if (part.dotDotDotToken) {
      const rest: Expr = {
        kind: "record",
        properties: [{ kind: "spread", without: taken }],
        operands: [whole],
        type: { name: "Rest", isNamed: false, fields: [] },
        origin: { as: "value", node: part },
        node: part,
      };
      out.push(...bind(cx, part, rest));
      continue;
    }
    const key = part.propertyName ?? part.name;
    taken.push(memberName(key));
    const value = propertyOf(cx, whole, type, key, part, mayBeMissing(cx, part));
    out.push(...bindPart(cx, part, value));
  }
}

/** What a pattern reads of an object. */
export function propertyOf(
  cx: Context,
  whole: Expr,
  type: ts.Type,
  key: ts.Node,
  part: ts.Node,
  isOptional: boolean,
): Expr {
  if (ts.isComputedPropertyName(key)) {
    const remedy = "Read it with `object[key]`.";
    refuse(problems.unsupportedSyntax("A computed name in a pattern", remedy), key);
  }
  const name = memberName(key);
  const symbol = cx.checker.getApparentType(type).getProperty(name);
  const declaration = symbol?.valueDeclaration;
  if (declaration && cx.sources.origin(declaration) === "facade")
    return lowerFacadeValue(cx, declaration, [whole], part);
  const missing = isOptional ? "undefined" : "fault";
  return { ...member(whole, name, part), ...traitsOfMember(cx, symbol, missing) };
}

/** Declares the names of something that was refused, so that their uses are not reported too. */
export function declareRefused(cx: Context, node: ts.NamedDeclaration): Stmt[] {
  const { name } = node;
  if (!name || !(ts.isArrayBindingPattern(name) || ts.isObjectBindingPattern(name)))
    return [declare(variableOf(cx, node))];
  return name.elements.flatMap((part) =>
    ts.isBindingElement(part) ? declareRefused(cx, part) : [],
  );
}
