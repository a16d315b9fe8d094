import type { Holding } from "../analysis/memory/table.ts";
import type { Variable } from "../ir/nodes.ts";
import type { Enumeration, Signature, Slot, Struct } from "../ir/types.ts";
import type { CType, Name } from "../print/tree.ts";
import type { Emitter } from "./emitter.ts";
import { integerType } from "./integer.ts";

export function named(name: Name | string): CType {
  return { kind: "named", name };
}

function generic(cx: Emitter, name: string, ...given: CType[]): CType {
  return { kind: "generic", name: cx.support(name), given };
}

/** `isWhole`: the C++ compiler must know its size, rather than only point to it. */
export function typeOf(
  cx: Emitter,
  slot: Slot,
  isWhole = true,
  holding = cx.memory.holdingOf(slot),
): CType {
  const { type } = slot;
  const { owns, writable, span } = holding;
  switch (type.kind) {
    case "int": {
      const enumeration = cx.widths.enumerationOf(slot);
      return enumeration
        ? enumType(cx, enumeration)
        : named(integerType(cx.widths.storageOf(slot)));
    }
    case "double":
      return named(cx.support(slot.isFloat ? "Float" : "Double"));
    case "bool":
    case "void":
      return named(type.kind);
    case "never":
    case "console":
      return named(cx.support("Nothing"));
    case "optional":
      return generic(cx, "Optional", typeOf(cx, type.value));
    case "string":
      return { kind: "pointer", of: { ...named("char"), isConst: true } };
    case "libraryEnum":
      return named(cx.fromLibrary(type.cpp));
    case "function":
      return { kind: "pointer", of: signatureType(cx, type.signature) };
    case "object": {
      const struct = structType(cx, type.struct, isWhole && !!owns);
      return owns ? struct : { kind: "pointer", of: { ...struct, isConst: !writable } };
    }
    case "array": {
      const element = typeOf(cx, type.element, isWhole && !!owns);
      if (owns) return { kind: "array", of: element, length: cx.memory.capacityOf(slot) };
      const seen = { ...element, isConst: !writable };
      return span ? generic(cx, "Span", seen) : { kind: "pointer", of: seen };
    }
    case "list":
      return generic(cx, "List", typeOf(cx, type.element));
    case "map":
      if (!type.value) return generic(cx, "Set", typeOf(cx, type.key));
      return generic(cx, "Map", typeOf(cx, type.key), typeOf(cx, type.value));
    case "cursor":
      return named(cx.support(type.cpp));
  }
}

/** The type in a declaration. A list keeps the name of its length; a grid shows its numbers. */
export function declaredType(cx: Emitter, slot: Slot): CType {
  const type = typeOf(cx, slot);
  const { lengthNames, lengths } = cx.memory.holdingOf(slot);
  const lengthName = soleName(lengthNames);
  const isList = type.kind === "array" && type.of.kind !== "array" && !lengths?.has(0);
  return isList && lengthName && !cx.widths.enumerationOf(lengthName.slot)
    ? { ...type, length: cx.mention(lengthName) }
    : type;
}

export function soleName(names: Holding["lengthNames"]): Variable | undefined {
  return names?.size === 1 ? [...names][0] : undefined;
}

export function enumType(cx: Emitter, enumeration: Enumeration): CType {
  cx.uses.needs.add(enumeration);
  return named(cx.nameOf(enumeration));
}

/** Stepping through an array needs the definition of its elements. */
export function requireSize(cx: Emitter, element: Slot): void {
  if (cx.memory.holdingOf(element).owns) typeOf(cx, element);
}

/** To turn a pointer into one to a base, C++ must have seen the subclass. */
export function requireBases(
  cx: Emitter,
  { type: from }: Pick<Slot, "type">,
  { type: to }: Pick<Slot, "type">,
): void {
  if (from.kind === "object" && to.kind === "object" && from.struct !== to.struct)
    structType(cx, from.struct, true);
}

export function structType(cx: Emitter, struct: Struct, isWhole: boolean): CType {
  if (struct.library) return named(cx.fromLibrary(struct.library.cpp));
  (isWhole ? cx.uses.needs : cx.uses.pointsTo).add(struct);
  return named(cx.nameOf(struct));
}

function signatureType(cx: Emitter, { result, parameters }: Signature): CType {
  const [returned, ...taken] = [result, ...parameters].map((each) => typeOf(cx, each, false));
  return { kind: "function", result: returned, parameters: taken };
}
