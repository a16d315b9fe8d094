// An array or object is held in one of three ways: as itself, through a pointer, or, for arrays of
// several lengths, through a `Span`. These functions convert among them.
import { isNullAddress } from "../analysis/memory/constancy.ts";
import { read } from "../ir/build.ts";
import type { Expr, Literal } from "../ir/nodes.ts";
import type { TypeOf } from "../ir/types.ts";
import { alternativesOf } from "../ir/walk.ts";
import {
  atom,
  binary,
  choice,
  invoke,
  member,
  prefix,
  typeName,
  type CExpr,
} from "../print/tree.ts";
import type { Emitter } from "./emitter.ts";
import { number } from "./integer.ts";
import { signed } from "./operands.ts";
import { requireSize, soleName, structType, typeOf } from "./types.ts";

const typeFor = (cx: Emitter, { type }: Expr, span = false): CExpr =>
  typeName(typeOf(cx, { type }, false, { writable: true, span }));

/** Null or undefined, where it is an address. */
export function absentAddress(cx: Emitter, value: Literal, isSpan = false): CExpr {
  return isNullAddress(value)
    ? cx.helper("nullOf", [], typeFor(cx, value, isSpan))
    : atom("nullptr");
}

const isFromZero = (start: Expr): boolean => start.kind === "literal" && start.value === 0;

export function pointerTo(cx: Emitter, reference: Expr): CExpr {
  const { type, operands } = reference;
  const [first, second] = operands;
  if (type.kind === "list") return invoke(member(cx.scalar(reference), "data"));
  if (reference.kind === "literal") return absentAddress(cx, reference);
  if (reference.kind === "conditional")
    return choice(cx.scalar(first), pointerTo(cx, second), pointerTo(cx, operands[2]));
  if (reference.kind === "view") {
    requireSize(cx, (type as TypeOf<"array">).element);
    return isFromZero(second)
      ? pointerTo(cx, first)
      : binary(pointerTo(cx, first), "+", cx.bits(second).code);
  }
  if (reference.kind === "cast") {
    const [, to] = [first, reference].map((each) =>
      typeName(structType(cx, (each.type as TypeOf<"object">).struct, true)),
    );
    return cx.helper("as", [usablePointer(cx, first)], to);
  }
  const code = cx.fetch(reference);
  if (cx.memory.isSpan(reference)) return member(code, "data");
  return cx.memory.isOwner(reference) && type.kind === "object" ? prefix("&", code) : code;
}

/** `nullptr` has no type to follow. Only code that never runs does that. */
function usablePointer(cx: Emitter, reference: Expr): CExpr {
  const pointer = pointerTo(cx, reference);
  const isUntyped = alternativesOf(reference).every(({ kind }) => kind === "literal");
  return isUntyped ? cx.helper("valueOf", [pointer], typeFor(cx, reference)) : pointer;
}

/** The object itself. `isRead` is false when a part of it is only written. */
export function objectAt(cx: Emitter, reference: Expr, isRead = true): CExpr {
  if (reference.type.kind === "object") structType(cx, reference.type.struct, true);
  return cx.memory.isOwner(reference)
    ? cx.fetch(reference, isRead)
    : prefix("*", usablePointer(cx, reference));
}

/** A list or a map whose methods are about to be called, or a function that is. */
export function handleOf(cx: Emitter, holder: Expr): CExpr {
  const isUntyped = alternativesOf(holder).every(({ kind }) => kind === "literal");
  return isUntyped
    ? cx.helper("valueOf", [cx.scalar(holder)], typeFor(cx, holder))
    : cx.scalar(holder);
}

/** Something that takes `[index]`. */
export function indexable(cx: Emitter, array: Expr, isRead: boolean): CExpr {
  if (array.type.kind === "list") return handleOf(cx, array);
  if (cx.memory.isOwner(array)) return cx.fetch(array, isRead);
  if (cx.memory.isSpan(array)) return cx.fetch(array);
  // GCC copies the index into both arms of a conditional, and its sanitizer then garbles it. It
  // also takes a view for the whole array.
  const pointer = usablePointer(cx, array);
  return array.kind === "conditional" || array.kind === "view"
    ? cx.helper("valueOf", [pointer])
    : pointer;
}

/** `isNested`: nothing around it says that a `Span` is wanted. */
export function spanOf(cx: Emitter, array: Expr, isNested = false): CExpr {
  const { memory } = cx;
  if (array.kind === "literal")
    return isNested && !isNullAddress(array)
      ? invoke(typeFor(cx, array, true))
      : absentAddress(cx, array, true);
  if (memory.isSpan(array)) return cx.fetch(array);
  const length = memory.fixedLength(array);
  if (array.kind === "conditional" && length === undefined) {
    const [test, yes, no] = array.operands;
    return choice(cx.scalar(test), spanOf(cx, yes, true), spanOf(cx, no, true));
  }
  if (memory.isOwner(array) && length !== 0 && !isNested) return cx.fetch(array);
  return cx.helper("spanOf", [usablePointer(cx, array), lengthOf(cx, array)]);
}

export function lengthOf(cx: Emitter, array: Expr): CExpr {
  const { memory } = cx;
  if (array.type.kind === "list") return invoke(member(handleOf(cx, array), "length"));
  if (array.kind === "view") {
    const [whole, start, end] = array.operands;
    const last = end ? signed(cx, end).code : lengthOf(cx, whole);
    return isFromZero(start) ? last : binary(last, "-", signed(cx, start).code);
  }
  const length = memory.fixedLength(array);
  if (length === undefined) {
    if (!memory.knowsLength(array)) throw new Error("An array's length is not at hand.");
    return member(spanOf(cx, array), "length");
  }
  // Written so, a table can grow without changing the lines that use it.
  const isNamed = array.kind === "variable" && memory.isOwner(array) && length > 0;
  if (isNamed) return cx.helper("lengthOf", [cx.fetch(array)]);
  const constant = soleName(memory.lengthNamesOf(array));
  return constant ? signed(cx, read(constant)).code : number(length).code;
}
