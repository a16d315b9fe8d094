import { capacityOf } from "../analysis/sizes.ts";
import { storageOf } from "../analysis/widths.ts";
import { STORAGES, type Storage } from "../ir/integers.ts";
import type { Variable } from "../ir/nodes.ts";
import { root, type Signature, type Slot, type Struct } from "../ir/types.ts";
import type { CType, Name } from "../print/tree.ts";
import type { Emitter } from "./emitter.ts";

export function named(name: Name | string): CType {
  return { kind: "named", name };
}

export function integerType(storage: Storage | "i64"): string {
  return storage === "i64" ? "int64_t" : STORAGES[storage].cpp;
}

/** `isWhole`: the C++ compiler must know its size, rather than only point to it. */
export function typeOf(cx: Emitter, member: Slot, isWhole = true): CType {
  const slot = root(member);
  const { type, owns } = slot;
  switch (type.kind) {
    case "int":
      return named(integerType(storageOf(slot)));
    case "bool":
    case "void":
      return named(type.kind);
    case "string":
      return { kind: "pointer", of: { ...named("char"), isConst: true } };
    case "libraryEnum":
      return named(cx.fromLibrary(type.cpp));
    case "function":
      return { kind: "pointer", of: signatureType(cx, root(type.signature)) };
    case "object": {
      const struct = structType(cx, root(type.struct), isWhole && !!owns);
      return owns ? struct : { kind: "pointer", of: { ...struct, isConst: !slot.writable } };
    }
    case "array": {
      const element = typeOf(cx, type.element, isWhole && !!owns);
      if (owns) return { kind: "array", of: element, length: capacityOf(slot) };
      if (slot.span) cx.helpers.add("Span");
      return { kind: slot.span ? "span" : "pointer", of: { ...element, isConst: !slot.writable } };
    }
    default:
      // It only ever holds null.
      return { kind: "pointer", of: named("void") };
  }
}

/** The type in a declaration. A list keeps the name of its length; a grid shows its numbers. */
export function declaredType(cx: Emitter, member: Slot): CType {
  const type = typeOf(cx, member);
  const { lengthNames, lengths } = root(member);
  const lengthName = soleName(lengthNames);
  const isList = type.kind === "array" && type.of.kind !== "array" && !lengths?.has(0);
  return isList && lengthName ? { ...type, length: cx.mention(lengthName) } : type;
}

export function soleName(names: Slot["lengthNames"]): Variable | undefined {
  return names?.size === 1 ? [...names][0] : undefined;
}

/** Stepping through an array needs the definition of its elements. */
export function requireSize(cx: Emitter, element: Slot): void {
  if (root(element).owns) typeOf(cx, element);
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
