import { ts } from "ts-morph";
import { isStorage } from "../ir/integers.ts";
import { newStruct, type EnumType, type Slot, type Struct } from "../ir/types.ts";
import { annotationOf } from "./annotations.ts";
import type { Context } from "./context.ts";
import { tagOf } from "./syntax.ts";
import { slotFor } from "./types.ts";

const enumsByProgram = new WeakMap<Context, Map<ts.Type, EnumType>>();

export function libraryEnumOf(cx: Context, type: ts.Type): EnumType | undefined {
  if (!enumsByProgram.has(cx)) enumsByProgram.set(cx, findLibraryEnums(cx));
  return enumsByProgram.get(cx)!.get(type);
}

function findLibraryEnums({ checker, sources }: Context): Map<ts.Type, EnumType> {
  const enums = new Map<ts.Type, EnumType>();
  for (const exported of checker.getExportsOfModule(checker.getSymbolAtLocation(sources.facade)!)) {
    const symbol =
      exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
    const declaration = symbol.declarations?.find(ts.isTypeAliasDeclaration);
    const [cpp, storage] = ["cpp", "storage"].map((tag) => declaration && tagOf(declaration, tag));
    if (!cpp || !storage || !isStorage(storage)) continue;
    const type = checker.getDeclaredTypeOfSymbol(symbol);
    enums.set(type, { kind: "libraryEnum", cpp, storage, isNumber: type.isIntersection() });
  }
  return enums;
}

/** The struct for a class or record of the library; none for a part of the console. */
export function libraryStructOf(
  cx: Context,
  declaration: ts.Node,
  type: ts.Type,
): Struct | undefined {
  const cpp = tagOf(declaration, "cpp");
  if (!cpp) return undefined;
  const literal = tagOf(declaration, "literal");
  const library = { cpp, literal, bytes: Number(tagOf(declaration, "size")) };
  const struct = newStruct(type.symbol.name, { library });
  cx.structs.set(type, struct);
  for (const property of literal ? type.getProperties() : []) {
    struct.fields.set(property.name, librarySlot(cx, property));
  }
  return struct;
}

/** A slot for a parameter or field of the library, whose storage a game must match. */
export function librarySlot(cx: Context, symbol: ts.Symbol, at?: ts.Node): Slot {
  const declaration = symbol.valueDeclaration!;
  const type = cx.checker.getNonNullableType(cx.checker.getTypeOfSymbol(symbol));
  const slot = slotFor(cx, type, at ?? declaration, annotationOf(declaration));
  if (slot.type.kind === "int") slot.imposed = slot.alias ?? "i32";
  if (slot.type.kind === "array") slot.type.element.imposed ??= slot.type.element.alias;
  return slot;
}
