import { storageOf } from "../analysis/widths.ts";
import { zeroOf } from "../ir/build.ts";
import { constantNumber } from "../ir/constants.ts";
import { fits, includes, STORAGES, type Range } from "../ir/integers.ts";
import type { Expr } from "../ir/nodes.ts";
import { isReference, root, type Signature, type Slot } from "../ir/types.ts";
import { quoted } from "../print/text.ts";
import { atom, choice, invoke, member, prefix, type CExpr } from "../print/tree.ts";
import { assignment } from "./assignments.ts";
import { bulkStore } from "./bulk-stores.ts";
import { condition } from "./conditions.ts";
import type { Emitter } from "./emitter.ts";
import { facadeUse } from "./facade.ts";
import { castCode, limitsOf, type Integer } from "./integer.ts";
import { bits, exact } from "./integers.ts";
import { indexable, objectAt, pointerTo, spanOf } from "./references.ts";
import { mayBeFolded } from "./settled-tests.ts";
import { requireSize, structType } from "./types.ts";

/** A value that is neither an integer nor a reference. */
export function scalar(cx: Emitter, value: Expr): CExpr {
  const { type, operands } = value;
  switch (value.kind) {
    case "literal":
      return atom(
        typeof value.value === "string" ? quoted(value.value) : String(value.value ?? "nullptr"),
      );
    case "conditional":
      return choice(scalar(cx, operands[0]), scalar(cx, operands[1]), scalar(cx, operands[2]));
    case "operation":
      if (value.operator === "charAt")
        return cx.helper("charAt", [scalar(cx, operands[0]), bits(cx, operands[1]).code]);
      if (type.kind !== "libraryEnum") return condition(cx, value);
      return invoke(atom(cx.fromLibrary(type.cpp)), bits(cx, operands[0]).code);
    default:
      return fetch(cx, value);
  }
}

/** A value on its way into a slot. `isBraced`: there C++ narrows nothing unasked. */
export function stored(cx: Emitter, value: Expr, into: Slot, isBraced = false): CExpr {
  const slot = root(into);
  if (isReference(slot.type)) return slot.span ? spanOf(cx, value) : pointerTo(cx, value);
  if (slot.type.kind !== "int") return scalar(cx, value);
  const storage = storageOf(slot);
  if (storage === "i64") return exact(cx, value).code;
  const constant = constantNumber(value);
  if (constant !== undefined && includes(STORAGES[storage], constant)) return exact(cx, value).code;
  const low = bits(cx, value);
  const isRefused = isBraced && !fits(limitsOfType(low), STORAGES[storage]);
  const mayChange = mayBeFolded(value) && !fits(cx.ranges.of(value), STORAGES[storage]);
  const narrows =
    isRefused || (mayChange && (constant !== undefined || STORAGES[storage].bytes < 4));
  return narrows ? castCode(storage, (low.uncast ?? low).code) : low.code;
}

/** Between braces only the type counts, not what was cast to it. */
function limitsOfType(value: Integer): Range {
  const isCast = value.uncast !== undefined || value.limits?.max === 1;
  return limitsOf(isCast ? { ...value, limits: undefined } : value);
}

/** A value that is read from somewhere or returned by something, as the C++ holds it. */
export function fetch(cx: Emitter, value: Expr, isRead = true): CExpr {
  const [first, ...rest] = value.operands;
  switch (value.kind) {
    case "variable":
      if (value.variable.name === "this") return atom("this");
      if (cx.aliases.has(value.variable)) return prefix("&", cx.mention(value.variable));
      return cx.mention(value.variable, isRead);
    case "function":
      return cx.mention(value.fn);
    case "current":
      return fetch(cx, value.place, isRead);
    case "field":
      if (first.type.kind === "object") structType(cx, root(first.type.struct), true);
      return member(objectAt(cx, first, isRead), cx.fieldName(value.slot, value.name));
    case "element":
      requireSize(cx, value.slot);
      return { kind: "index", array: indexable(cx, first, isRead), index: bits(cx, rest[0]).code };
    case "call": {
      const { fn } = value;
      const values = argumentsFor(cx, fn.signature, value.operands, fn.struct ? 1 : 0);
      if (!fn.struct) return invoke(cx.mention(fn), ...values);
      cx.uses.needs.add(fn);
      return invoke(member(objectAt(cx, first), cx.nameOf(fn)), ...values);
    }
    case "callValue":
      return invoke(scalar(cx, first), ...argumentsFor(cx, value.signature, rest, 0, true));
    case "facade":
      return facadeUse(cx, value);
    case "assign":
      return assignment(cx, value, true);
    case "fill":
    case "copy":
      return bulkStore(cx, value);
    default:
      throw new Error(`A ${value.kind} is left after the order pass.`);
  }
}

/** Functions that meet in one variable share the longest list of parameters. */
function argumentsFor(
  cx: Emitter,
  signature: Signature,
  values: Expr[],
  first: number,
  isIndirect = false,
): CExpr[] {
  return root(signature)
    .parameters.slice(first)
    .map((slot, at) => {
      const value = values[first + at] ?? zeroOf(root(slot).type);
      // In a call through a pointer, GCC turns an array into a pointer before it seeks a conversion.
      return isIndirect && root(slot).span ? spanOf(cx, value, true) : stored(cx, value, slot);
    });
}
