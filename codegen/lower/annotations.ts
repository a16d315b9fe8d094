import { ts } from "ts-morph";
import { isStorage, type Storage } from "../ir/integers.ts";
import type { Context } from "./context.ts";

// `u8` and its kin are plain `number` to the type checker, so they are read from the syntax.

type Annotation = ts.TypeNode | undefined;

/** Looks through parentheses, `readonly`, `| null` and the game's own aliases. */
function essence(cx: Context, node: Annotation, depth = 0): Annotation {
  if (!node || depth > 50) return undefined;
  if (ts.isParenthesizedTypeNode(node) || ts.isTypeOperatorNode(node)) {
    return essence(cx, node.type, depth + 1);
  }
  if (ts.isUnionTypeNode(node)) {
    const parts = node.types.filter((part) => part.getText() !== "null");
    return parts.length === 1 ? essence(cx, parts[0], depth + 1) : undefined;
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
  if (ts.isTypeReferenceNode(node)) return node.typeArguments?.[0];
  const parts = tupleAnnotations(cx, node);
  return parts.every((part) => part.getText() === parts[0].getText()) ? parts[0] : undefined;
}

export function tupleAnnotations(cx: Context, annotation: Annotation): ts.TypeNode[] {
  const node = essence(cx, annotation);
  if (!node || !ts.isTupleTypeNode(node)) return [];
  return node.elements.map((part) => (ts.isNamedTupleMember(part) ? part.type : part));
}

export function annotationOf(declaration: ts.Node | undefined): Annotation {
  return (declaration as { type?: ts.TypeNode } | undefined)?.type;
}
