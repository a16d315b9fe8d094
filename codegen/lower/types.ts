import { ts } from "ts-morph";
import * as problems from "../diagnostics/catalog.ts";
import { TYPED_ARRAYS } from "../ir/integers.ts";
import { isConstDeclaration } from "../source/syntax.ts";
import type { Context } from "./context.ts";
import type { Questions } from "./questions.ts";

// Representation follows the values that flow, not TypeScript's types. These are the few questions
// that lowering does put to the type checker.

const { TypeFlags } = ts;
const ABSENT = TypeFlags.Null | TypeFlags.Undefined | TypeFlags.Void;

export function partsOf(type: ts.Type): readonly ts.Type[] {
  return type.isUnion() ? type.types : [type];
}

export function admitsAbsence(type: ts.Type): boolean {
  return partsOf(type).some(({ flags }) => flags & ABSENT);
}

export function admitsUndefined(type: ts.Type): boolean {
  return partsOf(type).some(({ flags }) => flags & (TypeFlags.Undefined | TypeFlags.Void));
}

export type Kind =
  "number" | "boolean" | "string" | "array" | "function" | "Map" | "Set" | "object";

/** The kinds of value that a type allows, apart from null and undefined. */
export function kindsOf(cx: Questions, type: ts.Type): Set<Kind> {
  const kinds = partsOf(type).flatMap((part): Kind[] => {
    const isGeneric = part.flags & (TypeFlags.Instantiable | TypeFlags.Intersection);
    const known = isGeneric ? cx.checker.getBaseConstraintOfType(part) : part;
    if (!known || known.flags & (ABSENT | TypeFlags.Never | TypeFlags.Any | TypeFlags.Unknown))
      return [];
    return known.isUnion() ? [...kindsOf(cx, known)] : [kindOf(cx, known)];
  });
  return new Set(kinds);
}

const ARRAYS = new Set(["Array", "ReadonlyArray", "ArrayLike", ...TYPED_ARRAYS.keys()]);

function kindOf(cx: Questions, type: ts.Type): Kind {
  const parts = type.isIntersection() ? type.types : [type];
  const flags = parts.reduce((all, part) => all | part.flags, 0);
  if (flags & TypeFlags.NumberLike) return "number";
  if (flags & TypeFlags.BooleanLike) return "boolean";
  if (flags & TypeFlags.StringLike) return "string";
  if (type.isIntersection() && parts.some((part) => cx.checker.isArrayType(part))) return "array";
  const name = type.symbol?.name.replace(/^Readonly/, "");
  const declaration = type.symbol?.declarations?.[0];
  if (declaration && cx.sources.origin(declaration) === "javascript") {
    if (ARRAYS.has(name)) return "array";
    if (name === "Map" || name === "Set") return name;
  }
  if (type.aliasSymbol?.name === "Readonly" && type.aliasTypeArguments)
    return [...kindsOf(cx, type.aliasTypeArguments[0])][0] ?? "object";
  if (cx.checker.isTupleType(type)) return "array";
  const isCalled = type.getCallSignatures().length + type.getConstructSignatures().length > 0;
  return isCalled ? "function" : "object";
}

/**
 * The one kind of value that a type allows, if there is one. Each typed array is a kind here, and a
 * plain array's is followed by that of its elements: `array of number`.
 */
export function soleKindOf(cx: Context, type: ts.Type, depth = 2): string | undefined {
  const [kind, other] = kindsOf(cx, type);
  if (other || kind !== "array") return other ? undefined : kind;
  const array = cx.checker.getNonNullableType(type);
  if (TYPED_ARRAYS.has(array.symbol?.name)) return array.symbol.name;
  if (!cx.checker.isArrayType(array)) return undefined;
  const element = depth > 0 && soleKindOf(cx, array.getNumberIndexType()!, depth - 1);
  return element ? `${kind} of ${element}` : kind;
}

export function kindAt(cx: Questions, node: ts.Node): Kind | undefined {
  const [kind] = kindsOf(cx, cx.typeOf(node));
  return kind;
}

/** Whether values of a type are, or may be, numbers, booleans or strings. */
export function mayBePrimitive(cx: Questions, type: ts.Type): boolean {
  const [kind] = kindsOf(cx, type);
  return !kind || kind === "number" || kind === "boolean" || kind === "string";
}

/** What tells one instance of a generic function or class from another. */
export function describeTypes(cx: Context, types: readonly ts.Type[]): string[] {
  const { checker } = cx;
  const flags = ts.TypeFormatFlags.NoTruncation;
  return types.map((type) =>
    checker.typeToString(checker.getBaseTypeOfLiteralType(type), undefined, flags),
  );
}

export function typeParametersOf(node: ts.DeclarationWithTypeParameterChildren): string[] {
  return node.typeParameters?.map(({ name }) => name.text) ?? [];
}

/** Reports the types, written anywhere in a file, that no value on the console can have. */
export function refuseTypes(cx: Context, node: ts.Node): void {
  if (ts.isNumericLiteral(node)) return;
  const problem = problemOfType(cx, node);
  if (problem) cx.report(problem, node);
  // These describe types alone.
  const isAbstract = ts.isConditionalTypeNode(node) || ts.isTypeParameterDeclaration(node);
  if (!problem && !isAbstract) ts.forEachChild(node, (child) => refuseTypes(cx, child));
}

function problemOfType(cx: Context, node: ts.Node): problems.Problem | undefined {
  if (node.kind === ts.SyntaxKind.AnyKeyword || node.kind === ts.SyntaxKind.UnknownKeyword)
    return isNeverStored(node) ? undefined : problems.untyped(node.getText());
  if (node.kind === ts.SyntaxKind.BigIntKeyword || node.kind === ts.SyntaxKind.SymbolKeyword)
    return problems.unsupportedType(node.getText());
  // A constant has just the kind of its value.
  const isDeclared =
    (ts.isVariableDeclaration(node.parent ?? node) &&
      !isConstDeclaration(node.parent as ts.Declaration)) ||
    ts.isParameter(node.parent ?? node) ||
    ts.isPropertyDeclaration(node.parent ?? node);
  if (!isDeclared || !(ts.isUnionTypeNode(node) || ts.isTypeReferenceNode(node))) return undefined;
  const type = cx.checker.getTypeFromTypeNode(node);
  const [first, second] = type.isUnion() ? kindsOf(cx, type) : [];
  return second && problems.mixedKinds(withArticle(first), withArticle(second));
}

const withArticle = (kind: Kind): string => `${/^[ao]/.test(kind) ? "an" : "a"} ${kind}`;

/**
 * `unknown` as a step in a cast, or on a parameter that is named as unused; and the arguments in
 * `new (...args: any[]) => T`, which is how TypeScript says "a class".
 */
function isNeverStored({ kind, parent }: ts.Node): boolean {
  const list = ts.isArrayTypeNode(parent) && parent.parent;
  if (list && ts.isParameter(list) && list.dotDotDotToken)
    return ts.isConstructorTypeNode(list.parent) || ts.isConstructSignatureDeclaration(list.parent);
  if (kind !== ts.SyntaxKind.UnknownKeyword) return false;
  return ts.isParameter(parent) ? parent.name.getText().startsWith("_") : ts.isAsExpression(parent);
}
