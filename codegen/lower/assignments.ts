import { ts } from "ts-morph";
import * as problems from "../diagnostics/catalog.ts";
import { assign, index, keep, literal, operation, sequence } from "../hir/build.ts";
import type { Assignment, Expr, Place, Stmt } from "../hir/nodes.ts";
import { evaluate } from "../ir/statements.ts";
import { isAssignment, isAssignmentPattern, isStatic } from "../source/syntax.ts";
import { withoutCasts, withoutParentheses } from "../source/syntax.ts";
import { refuse, type Context } from "./context.ts";
import { keyOf } from "./keys.ts";
import { isInherited, isQualifiedName, lowerElementAccess, lowerMember } from "./members.ts";
import { lowerReference } from "./members.ts";
import { propertyOf, withDefault } from "./patterns.ts";
import { kindAt } from "./types.ts";

type Step = ts.PrefixUnaryExpression | ts.PostfixUnaryExpression;

/** The left side of an assignment: a place, or a static setter. */
interface Target {
  old(): Expr;
  store(value: Expr, node?: ts.Node): Expr;
  place?: Place;
}

function ofPlace(place: Place): Target {
  return { place, old: () => place, store: (value, node) => assign(place, value, node) };
}

export function lowerTarget(cx: Context, expression: ts.Expression): Target {
  const node = withoutCasts(expression);
  if (ts.isPropertyAccessExpression(node) && isQualifiedName(cx, node)) {
    const declarations = cx.symbolOf(node.name)?.declarations ?? [];
    const setter = declarations.find(ts.isSetAccessorDeclaration);
    if (setter) return ofSetter(cx, setter, node);
    if (declarations[0] && isStatic(declarations[0]) && isInherited(cx, node, declarations[0])) {
      const what = "Assigning a static field through a subclass";
      refuse(problems.unsupportedSyntax(what, "Name the class that declares it."), node);
    }
  }
  const member = ts.isPropertyAccessExpression(node) && !isQualifiedName(cx, node) && node.name;
  const declaration = member && cx.declarationOf(member);
  if (declaration && isStatic(declaration)) refuse(problems.staticThroughValue(), node);
  const place = placeAt(cx, node);
  if (place.kind === "refused") return { old: () => place, store: (value) => value };
  const isPlace = ["local", "global", "member", "index"].includes(place.kind);
  if (!isPlace) refuse(problems.readOnly(node.getText()), node);
  return ofPlace(place as Place);
}

function placeAt(cx: Context, node: ts.Expression): Expr {
  if (ts.isIdentifier(node)) return lowerReference(cx, node);
  if (ts.isPropertyAccessExpression(node))
    return isQualifiedName(cx, node) ? lowerReference(cx, node) : lowerMember(cx, node);
  if (!ts.isElementAccessExpression(node)) return cx.expression(node);
  const place = lowerElementAccess(cx, node);
  if (place.kind !== "index") return place;
  const type = cx.checker.getNonNullableType(cx.typeOf(node.expression));
  const hasAnyKey = !!(type.getStringIndexType() ?? type.getNumberIndexType());
  // `{ [K in keyof T]?: … }` has no properties until `T` is known.
  const isOpen =
    hasAnyKey ||
    !!mappedIn(type)?.questionToken ||
    type.getProperties().some(({ flags }) => flags & ts.SymbolFlags.Optional);
  const isPastEnd =
    node.argumentExpression.getText() === `${node.expression.getText()}.length` &&
    cx.checker.isArrayType(type);
  return { ...place, isPastEnd, isKeyed: isOpen && kindAt(cx, node.expression) === "object" };
}

function mappedIn({ symbol }: ts.Type): ts.MappedTypeNode | undefined {
  return symbol?.declarations?.find(ts.isMappedTypeNode);
}

function ofSetter(cx: Context, setter: ts.Declaration, node: ts.PropertyAccessExpression): Target {
  const callee: Expr = { kind: "global", key: keyOf(setter)!, operands: [] };
  return {
    old: () => ({ ...lowerReference(cx, node), node: undefined }),
    store(value, whole) {
      const out: Stmt[] = [];
      const kept = keep(value, "value", out);
      out.push(evaluate({ kind: "call", operands: [callee, kept] }));
      return sequence(out, kept, whole);
    },
  };
}

/** The same target, with its object and key evaluated once. */
function settled(target: Target, out: Stmt[]): Target {
  if (!target.place) return target;
  const operands = target.place.operands.map((part, at) =>
    keep(part, at === 0 ? "target" : "at", out),
  );
  return ofPlace({ ...target.place, operands });
}

export function lowerAssignment(cx: Context, node: ts.BinaryExpression): Expr {
  const out: Stmt[] = [];
  if (isAssignmentPattern(node.left)) {
    const whole = keep(cx.expression(node.right), "source", out);
    storeInPattern(cx, node.left, whole, out);
    return sequence(out, whole, node);
  }
  const target = lowerTarget(cx, node.left);
  const token = ts.tokenToString(node.operatorToken.kind)!.slice(0, -1);
  if (token === "") return target.store(cx.expression(node.right), node);
  if (token !== "&&" && token !== "||" && token !== "??")
    return update(target, token as Assignment["operator"], cx.expression(node.right), node);
  const once = settled(target, out);
  const operands = [once.old(), once.store(cx.expression(node.right), node)];
  // The emulator cannot wrap the target, so checks of its old value attach to the operator.
  const old = { ...operands[0], node: node.operatorToken };
  return sequence(out, { kind: "fallback", operator: token, operands: [old, operands[1]], node });
}

export function lowerStep(cx: Context, node: Step): Expr {
  const operator = node.operator === ts.SyntaxKind.PlusPlusToken ? "+" : "-";
  const step = ts.isPrefixUnaryExpression(node) ? "prefix" : "postfix";
  return update(lowerTarget(cx, node.operand), operator, literal(1), node, step);
}

function update(
  target: Target,
  operator: Assignment["operator"],
  value: Expr,
  node: ts.Node,
  step?: Assignment["step"],
): Expr {
  if (target.place)
    return { kind: "assign", operator, step, operands: [target.place, value], node };
  const out: Stmt[] = [];
  const old = keep(target.old(), "old", out);
  if (step !== "postfix")
    return sequence(out, target.store(operation(operator!, [old, value], node)), node);
  out.push(evaluate(target.store(operation(operator!, [old, value], node))));
  return sequence(out, old);
}

/** `[a, b] = [b, a]` as a statement: the elements are evaluated, and the array is never made. */
export function lowerSwap(cx: Context, node: ts.Expression): Stmt[] | undefined {
  if (!isAssignment(node) || !ts.isArrayLiteralExpression(node.left)) return undefined;
  const [targets, source] = [node.left.elements, withoutParentheses(node.right)];
  if (!ts.isArrayLiteralExpression(source) || source.elements.length < targets.length)
    return undefined;
  const isOdd = (each: ts.Expression): boolean =>
    ts.isSpreadElement(each) || isAssignment(each) || isAssignmentPattern(each);
  if (targets.some(isOdd) || source.elements.some(ts.isSpreadElement)) return undefined;
  const out: Stmt[] = [];
  const values = source.elements.map((each) => keep(cx.expression(each), "held", out));
  targets.forEach((target, at) => {
    if (!ts.isOmittedExpression(target))
      out.push(evaluate(lowerTarget(cx, target).store(values[at])));
  });
  return out;
}

function storeInPattern(
  cx: Context,
  pattern: ts.AssignmentPattern,
  whole: Expr,
  out: Stmt[],
): void {
  const storePart = (
    part: ts.Node,
    target: ts.Expression,
    value: Expr,
    initial?: ts.Expression,
  ): void => {
    const given = withDefault(cx, value, initial, part);
    if (isAssignmentPattern(target)) storeInPattern(cx, target, keep(given, "source", out), out);
    else out.push(evaluate(lowerTarget(cx, target).store(given)));
  };
  const split = (part: ts.Expression): [ts.Expression, ts.Expression?] =>
    isAssignment(part) ? [part.left, part.right] : [part];
  const parts: readonly ts.Node[] = ts.isArrayLiteralExpression(pattern)
    ? pattern.elements
    : pattern.properties;
  parts.forEach((part, at) => {
    if (ts.isOmittedExpression(part)) return;
    if (ts.isSpreadElement(part) || ts.isSpreadAssignment(part))
      refuse(problems.unsupportedSyntax("`...` in an assignment", "Use a declaration."), part);
    if (ts.isArrayLiteralExpression(pattern)) {
      const [target, initial] = split(part as ts.Expression);
      return storePart(
        part,
        target,
        index(whole, literal(at), part, initial ? "undefined" : "fault"),
        initial,
      );
    }
    const property = part as ts.PropertyAssignment | ts.ShorthandPropertyAssignment;
    const [target, initial] = ts.isPropertyAssignment(property)
      ? split(property.initializer)
      : [property.name, property.objectAssignmentInitializer];
    const type = cx.checker.getTypeOfAssignmentPattern(pattern);
    storePart(part, target, propertyOf(cx, whole, type, property.name, part, !!initial), initial);
  });
}
