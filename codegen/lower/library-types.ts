import { ts } from "ts-morph";
import { isStorage, TYPED_ARRAYS, type Storage } from "../ir/integers.ts";
import type { LibraryEnum, LibraryStruct, LibraryType } from "../ir/library.ts";
import { withoutAlias } from "../source/symbols.ts";
import { tagOf } from "../source/syntax.ts";
import type { Context } from "./context.ts";
import { aliasIn, annotationOf, elementAnnotation } from "./hints.ts";
import { kindsOf } from "./types.ts";

const enumsByChecker = new WeakMap<ts.TypeChecker, Map<ts.Type, LibraryEnum>>();

export function libraryEnumOf(cx: Context, type: ts.Type): LibraryEnum | undefined {
  if (!enumsByChecker.has(cx.checker)) enumsByChecker.set(cx.checker, findLibraryEnums(cx));
  return enumsByChecker.get(cx.checker)!.get(type);
}

function findLibraryEnums({ checker, sources }: Context): Map<ts.Type, LibraryEnum> {
  const enums = new Map<ts.Type, LibraryEnum>();
  for (const exported of checker.getExportsOfModule(checker.getSymbolAtLocation(sources.facade)!)) {
    const symbol = withoutAlias(checker, exported);
    const declaration = symbol.declarations?.find(ts.isTypeAliasDeclaration);
    const [cpp, storage] = ["cpp", "storage"].map((tag) => declaration && tagOf(declaration, tag));
    if (!cpp || !storage || !isStorage(storage)) continue;
    const type = checker.getDeclaredTypeOfSymbol(symbol);
    enums.set(type, { kind: "libraryEnum", cpp, storage, isNumber: type.isIntersection() });
  }
  return enums;
}

function storageOfArray(cx: Context, annotation: ts.TypeNode): Storage {
  const typed = TYPED_ARRAYS.get(annotation.getText()) as Storage | undefined;
  return typed ?? aliasIn(cx, elementAnnotation(cx, annotation))!;
}

/** The type of a facade's parameter, result or field. */
export function libraryTypeOf(cx: Context, given: ts.Type, annotation?: ts.TypeNode): LibraryType {
  if (given.flags & ts.TypeFlags.Void) return { kind: "void" };
  if (annotation?.getText() === "Text") return { kind: "text" };
  const type = cx.checker.getNonNullableType(given);
  const libraryEnum = libraryEnumOf(cx, type);
  if (libraryEnum) return libraryEnum;
  const [kind] = kindsOf(cx, type);
  if (kind === "boolean") return { kind: "bool" };
  if (kind === "string") return { kind: "string" };
  if (kind === "number") return { kind: "int", storage: aliasIn(cx, annotation) ?? "i32" };
  if (kind !== "array") return libraryStructOf(cx, type) ?? { kind: "console" };
  if (annotation && ts.isUnionTypeNode(annotation))
    return { kind: "anyWidth", accepted: annotation.types.map((part) => storageOfArray(cx, part)) };
  const inner = type.aliasSymbol?.name === "Readonly" ? type.aliasTypeArguments![0] : type;
  const typed = TYPED_ARRAYS.get(inner.symbol?.name) as Storage | undefined;
  if (typed) return { kind: "array", element: { kind: "int", storage: typed } };
  const element = libraryTypeOf(cx, type.getNumberIndexType()!, elementAnnotation(cx, annotation));
  return { kind: "array", element };
}

/** Nothing, for a part of the console. */
function libraryStructOf(cx: Context, type: ts.Type): LibraryStruct | undefined {
  const declaration = type.symbol?.valueDeclaration ?? type.symbol?.declarations?.[0];
  const cpp = declaration && tagOf(declaration, "cpp");
  if (!cpp) return undefined;
  const literal = tagOf(declaration, "literal");
  const fields = (literal ? type.getProperties() : []).map((each): [string, LibraryType] => [
    each.name,
    libraryTypeOf(cx, cx.checker.getTypeOfSymbol(each), annotationOf(each.valueDeclaration)),
  ]);
  const bytes = Number(tagOf(declaration, "size"));
  const { name } = type.symbol;
  return { kind: "libraryStruct", name, cpp, literal, bytes, fields: new Map(fields) };
}
