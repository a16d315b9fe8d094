import { fixedLength, lengthNamesOf } from "../analysis/references.ts";
import { read } from "../ir/build.ts";
import type { Expr } from "../ir/nodes.ts";
import { isPlace, slotOf, sourceSlot } from "../ir/walk.ts";
import { atom, binary, choice, member, prefix, type CExpr } from "../print/tree.ts";
import type { Emitter } from "./emitter.ts";
import { number } from "./integer.ts";
import { bits, signed } from "./integers.ts";
import { hidden, looksNull } from "./settled-tests.ts";
import { soleName } from "./types.ts";
import { fetch, scalar } from "./values.ts";

// An array or object is held in one of three ways: as itself, through a pointer, or, for arrays of
// several lengths, through a `Span`. These functions convert among them.

export function isOwner(reference: Expr): boolean {
  return isPlace(reference) && !!slotOf(reference).owns;
}

export function isSpan(reference: Expr): boolean {
  return !isOwner(reference) && !!sourceSlot(reference)?.span;
}

export function pointerTo(cx: Emitter, reference: Expr): CExpr {
  if (reference.kind === "literal") return atom("nullptr");
  if (reference.kind === "conditional") {
    const [test, yes, no] = reference.operands;
    return choice(scalar(cx, test), pointerTo(cx, yes), pointerTo(cx, no));
  }
  if (reference.kind === "view") {
    const [array, start] = reference.operands;
    return binary(pointerTo(cx, array), "+", bits(cx, start).code);
  }
  const code = fetch(cx, reference);
  if (isSpan(reference)) return member(code, "data");
  return isOwner(reference) && reference.type.kind === "object" ? prefix("&", code) : code;
}

/** An address to compare. C++ deprecates comparing two arrays as such. */
export function identityOf(cx: Emitter, reference: Expr): CExpr {
  const pointer = pointerTo(cx, reference);
  const isArray =
    reference.type.kind === "array" && (isOwner(reference) || reference.kind === "conditional");
  return isArray ? hidden(cx, pointer) : pointer;
}

/** The object itself. `isRead` is false when a part of it is only written. */
export function objectAt(cx: Emitter, reference: Expr, isRead = true): CExpr {
  if (isOwner(reference)) return fetch(cx, reference, isRead);
  const pointer = pointerTo(cx, reference);
  return prefix("*", looksNull(reference) ? hidden(cx, pointer) : pointer);
}

/** Something that takes `[index]`. */
export function indexable(cx: Emitter, array: Expr, isRead: boolean): CExpr {
  if (isOwner(array)) return fetch(cx, array, isRead);
  if (isSpan(array)) return fetch(cx, array);
  // GCC copies the index into both arms of a conditional, and its sanitizer then garbles it.
  // In a view it sees the same element as in the array, and warns if the two are compared.
  const pointer = pointerTo(cx, array);
  return array.kind === "conditional" || array.kind === "view" || looksNull(array)
    ? hidden(cx, pointer)
    : pointer;
}

/** `isNested`: nothing around it says that a `Span` is wanted. */
export function spanOf(cx: Emitter, array: Expr, isNested = false): CExpr {
  if (array.kind === "literal") return atom("nullptr");
  if (isSpan(array)) return fetch(cx, array);
  const length = fixedLength(array);
  if (array.kind === "conditional" && length === undefined) {
    const [test, yes, no] = array.operands;
    return choice(scalar(cx, test), spanOf(cx, yes, true), spanOf(cx, no, true));
  }
  if (isOwner(array) && length !== 0 && !isNested) return fetch(cx, array);
  return cx.helper("spanOf", [pointerTo(cx, array), lengthOf(cx, array)]);
}

export function lengthOf(cx: Emitter, array: Expr): CExpr {
  if (array.kind === "view") {
    const [whole, start, end] = array.operands;
    return binary(end ? signed(cx, end).code : lengthOf(cx, whole), "-", signed(cx, start).code);
  }
  const length = fixedLength(array);
  if (length === undefined) return member(spanOf(cx, array), "length");
  // Written so, a table can grow without changing the lines that use it.
  const isNamed = array.kind === "variable" && isOwner(array) && length > 0;
  if (isNamed) return cx.helper("lengthOf", [fetch(cx, array)]);
  const constant = soleName(lengthNamesOf(array));
  return constant ? signed(cx, read(constant)).code : number(length).code;
}
