import { ts } from "ts-morph";
import * as problems from "../diagnostics/catalog.ts";
import { capitalised, conditional, literal, madeAt } from "../hir/build.ts";
import type { Expr, Field, Property, RecordType } from "../hir/nodes.ts";
import { commentAfter, triviaBefore } from "../source/comments.ts";
import { nameOf, thisIn, withoutParentheses } from "../source/syntax.ts";
import { refuse, type Context } from "./context.ts";
import { lowerClosure, lowerFunction, newSelf } from "./functions.ts";
import { annotationOf, hintOf, PLAIN } from "./hints.ts";
import { keyOf } from "./keys.ts";
import { admitsUndefined, partsOf, soleKindOf } from "./types.ts";

export function lowerObjectLiteral(cx: Context, node: ts.ObjectLiteralExpression): Expr {
  const operands: Expr[] = [];
  const properties = node.properties.map((each) => lowerProperty(cx, each, operands));
  const type = recordTypeOf(cx, node);
  return { kind: "record", properties, operands, type, origin: madeAt(node), node };
}

/** The object whose fields are copied. In `...(isHard && { lives: 1 })`, `false` has none. */
export function lowerSpreadSource(cx: Context, given: ts.Expression): Expr {
  const node = withoutParentheses(given);
  const isGuarded =
    ts.isBinaryExpression(node) &&
    node.operatorToken.kind === ts.SyntaxKind.AmpersandAmpersandToken;
  if (!isGuarded) return cx.expression(node);
  return conditional(cx.condition(node.left), cx.expression(node.right), literal(undefined), node);
}

function lowerProperty(cx: Context, node: ts.ObjectLiteralElementLike, operands: Expr[]): Property {
  if (ts.isSpreadAssignment(node)) {
    operands.push(lowerSpreadSource(cx, node.expression));
    return { kind: "spread", without: [] };
  }
  const name = nameOf(node.name);
  if (name === "__proto__") refuse(problems.reflection("`__proto__`"), node.name);
  const value = ts.isPropertyAssignment(node) ? withoutParentheses(node.initializer) : node;
  const isMethod = ts.isMethodDeclaration(value) || ts.isFunctionExpression(value);
  if (ts.isAccessor(value) || (isMethod && thisIn(value))) {
    const kind = isMethod ? "methods" : ts.isGetAccessor(value) ? "getters" : "setters";
    if (ts.isComputedPropertyName(node.name))
      refuse(problems.reflection("A computed name"), node.name);
    return { kind, name, fn: lowerFunction(cx, value, node, newSelf()) };
  }
  const isComputed = ts.isComputedPropertyName(node.name);
  if (isComputed) operands.push(cx.expression(node.name.expression));
  if (ts.isMethodDeclaration(node)) operands.push(lowerClosure(cx, node));
  else
    operands.push(
      cx.expression(
        ts.isPropertyAssignment(node) ? node.initializer : (node.name as ts.Identifier),
      ),
    );
  return isComputed ? { kind: "computed" } : { kind: "named", name };
}

function recordTypeOf(cx: Context, node: ts.ObjectLiteralExpression): RecordType {
  const wanted = cx.checker.getContextualType(node);
  const declared = wanted && declaredTypeFor(cx, wanted, node);
  if (!declared) {
    // A literal that is written for no type has full numbers, wherever it goes later.
    const fields = node.properties.flatMap(({ name }): Field[] =>
      name && !wanted ? [{ name: nameOf(name), hint: PLAIN, isOptional: false, before: [] }] : [],
    );
    return { name: guessName(node), isNamed: false, fields };
  }
  if (!cx.recordTypes.has(declared))
    cx.recordTypes.set(declared, describeRecord(cx, declared, node));
  const type = cx.recordTypes.get(declared)!;
  const isVariant = cx.checker.getNonNullableType(wanted).isUnion();
  const union = cx.checker.getNonNullableType(wanted).aliasSymbol?.name;
  const tag = node.properties.find(ts.isPropertyAssignment)?.initializer;
  if (!isVariant || !union) return type;
  if (type.isNamed) return { ...type, union };
  const variant =
    tag && ts.isStringLiteralLike(tag) ? capitalised(tag.text.replace(/\W/g, "")) : "";
  return { ...type, name: variant + union, union };
}

/** The interface or the type literal that a literal is written for: of a union, the one that fits. */
function declaredTypeFor(
  cx: Context,
  wanted: ts.Type,
  node: ts.ObjectLiteralExpression,
): ts.Type | undefined {
  const candidates = partsOf(wanted).filter((type) => {
    const declaration = type.symbol?.declarations?.[0];
    if (!(type.flags & ts.TypeFlags.Object)) return type.isIntersection();
    return (
      declaration && !ts.isObjectLiteralExpression(declaration) && !ts.isClassLike(declaration)
    );
  });
  if (candidates.length < 2) return candidates[0];
  return candidates.find((type) => cx.checker.isTypeAssignableTo(cx.typeOf(node), type));
}

function describeRecord(cx: Context, type: ts.Type, literal: ts.Node): RecordType {
  const symbol = type.aliasSymbol ?? type.symbol;
  const declaration = symbol?.declarations?.[0];
  const isGames = !!declaration && cx.sources.origin(declaration) === "game";
  const isNamed = isGames && !symbol.name.startsWith("__");
  const isGeneric = !!(declaration as ts.InterfaceDeclaration | undefined)?.typeParameters;
  const fields = cx.checker.getPropertiesOfType(type).map((property): Field => {
    const found = property.valueDeclaration ?? property.declarations?.[0];
    const node =
      found && ts.isPropertySignature(found) && cx.sources.origin(found) === "game"
        ? found
        : undefined;
    return {
      name: property.name,
      hint: hintOf(cx, annotationOf(node)),
      isOptional: admitsUndefined(cx.checker.getTypeOfSymbol(property)),
      holds: soleKindOf(cx, cx.checker.getTypeOfSymbol(property)),
      before: node ? triviaBefore(node) : [],
      after: node && commentAfter(node),
    };
  });
  const name = isNamed ? symbol.name : guessName(isGames ? declaration : literal);
  return { name, key: isNamed && !isGeneric ? keyOf(declaration) : undefined, isNamed, fields };
}

/** Names an anonymous type after the variable or field in whose declaration it appears. */
function guessName(node: ts.Node): string {
  const owner = ts.findAncestor(node.parent, (each) => {
    const { name } = each as ts.NamedDeclaration;
    return name !== undefined && ts.isIdentifier(name) && !ts.isPropertyAccessExpression(each);
  }) as ts.NamedDeclaration | undefined;
  const words = (owner ? nameOf(owner.name!) : "").split("_");
  const tidy = (word: string): string => (word === word.toUpperCase() ? word.toLowerCase() : word);
  return `${words.map((word) => capitalised(tidy(word))).join("")}Record`;
}
