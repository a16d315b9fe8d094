import { ts } from "ts-morph";
import type { Hint } from "../hir/nodes.ts";
import { isStorage, type Storage } from "../ir/integers.ts";
import type { Context } from "./context.ts";
import { partsOf } from "./types.ts";

// `u8` and its kin are plain `number` to the type checker, so they are read from the syntax.

type Annotation = ts.TypeNode | undefined;

export const PLAIN: Hint = { isPlain: true };
const DEEPEST = 50;

export function annotationOf(declaration: ts.Node | undefined): Annotation {
  return (declaration as { type?: ts.TypeNode } | undefined)?.type;
}

/** Looks through parentheses, `readonly`, `| null` and the game's own aliases. */
function essence(cx: Context, node: Annotation, depth = 0): Annotation {
  if (!node || depth > DEEPEST) return undefined;
  if (ts.isParenthesizedTypeNode(node) || ts.isTypeOperatorNode(node))
    return essence(cx, node.type, depth + 1);
  if (ts.isUnionTypeNode(node)) {
    const parts = node.types.filter((part) => !["null", "undefined"].includes(part.getText()));
    return parts.length === 1 ? essence(cx, parts[0], depth + 1) : node;
  }
  if (!ts.isTypeReferenceNode(node)) return node;
  if (node.typeName.getText() === "Readonly")
    return essence(cx, node.typeArguments?.[0], depth + 1);
  const declaration = cx.declarationOf(node.typeName);
  if (!declaration || !ts.isTypeAliasDeclaration(declaration)) return node;
  return storageDeclaredBy(declaration) ? node : essence(cx, declaration.type, depth + 1);
}

function storageDeclaredBy({ name, type }: ts.TypeAliasDeclaration): Storage | undefined {
  return isStorage(name.text) && type.kind === ts.SyntaxKind.NumberKeyword ? name.text : undefined;
}

export function aliasIn(cx: Context, annotation: Annotation): Storage | undefined {
  const node = essence(cx, annotation);
  const declaration = node && ts.isTypeReferenceNode(node) && cx.declarationOf(node.typeName);
  if (!declaration || !ts.isTypeAliasDeclaration(declaration)) return undefined;
  return cx.sources.origin(declaration) === "facade" ? storageDeclaredBy(declaration) : undefined;
}

export function elementAnnotation(cx: Context, annotation: Annotation): Annotation {
  const node = essence(cx, annotation);
  if (!node) return undefined;
  if (ts.isArrayTypeNode(node)) return node.elementType;
  if (ts.isTypeReferenceNode(node))
    return /Array/.test(node.typeName.getText()) ? node.typeArguments?.[0] : undefined;
  const parts = tupleAnnotations(node);
  return parts.every((part) => part.getText() === parts[0].getText()) ? parts[0] : undefined;
}

function tupleAnnotations(node: ts.TypeNode): ts.TypeNode[] {
  if (!ts.isTupleTypeNode(node)) return [];
  return node.elements.map((part) => (ts.isNamedTupleMember(part) ? part.type : part));
}

/** `isBorrowed`: a parameter's `number[]` takes narrower arrays as they are. */
export function hintOf(
  cx: Context,
  annotation: Annotation,
  isBorrowed = false,
  depth = 0,
): Hint | undefined {
  const node = essence(cx, annotation);
  if (!node || depth > DEEPEST) return undefined;
  if (node.kind === ts.SyntaxKind.NumberKeyword) return isBorrowed && depth > 0 ? undefined : PLAIN;
  const alias = aliasIn(cx, node);
  if (alias) return { alias };
  const inner = (part: Annotation): Hint | undefined => hintOf(cx, part, isBorrowed, depth + 1);
  const element = inner(elementAnnotation(cx, node));
  if (ts.isTupleTypeNode(node)) {
    const parts = tupleAnnotations(node).map((part, at) => [`${at}`, inner(part) ?? {}] as const);
    return { element, fields: new Map(parts) };
  }
  if (element) return { element };
  const mayHaveFields =
    ts.isTypeReferenceNode(node) ||
    ts.isTypeLiteralNode(node) ||
    ts.isUnionTypeNode(node) ||
    ts.isIntersectionTypeNode(node);
  return mayHaveFields ? hintOfFields(cx, cx.checker.getTypeFromTypeNode(node)) : undefined;
}

/** A class's fields have their hints where they are declared. */
function hintOfFields(cx: Context, type: ts.Type): Hint | undefined {
  const known = cx.hints.get(type);
  if (known) return known;
  const fields = new Map<string, Hint>();
  // A type may mention itself.
  cx.hints.set(type, { fields });
  const objects = partsOf(type).filter(
    ({ flags }) => flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection),
  );
  for (const { name, declarations: [declaration] = [] } of objects.flatMap(ownProperties)) {
    if (!declaration || !ts.isPropertySignature(declaration)) continue;
    const hint = cx.sources.origin(declaration) === "game" && hintOf(cx, declaration.type);
    if (hint) fields.set(name, widerOf(hint, fields.get(name)));
  }
  return cx.hints.get(type);

  function ownProperties(part: ts.Type): ts.Symbol[] {
    const declaration = part.symbol?.declarations?.[0];
    const isForeign = declaration && cx.sources.origin(declaration) === "facade";
    return isForeign || cx.checker.isArrayLikeType(part) ? [] : part.getProperties();
  }
}

/** The members of a union may each declare a field of one name. */
function widerOf(hint: Hint, other: Hint | undefined): Hint {
  const isSame = !other || (other.alias === hint.alias && other.isPlain === hint.isPlain);
  return isSame ? hint : PLAIN;
}
