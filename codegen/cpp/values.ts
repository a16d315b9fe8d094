import { marksAbsence } from "../analysis/memory/constancy.ts";
import { zeroOf } from "../ir/build.ts";
import { constantNumber } from "../ir/constants.ts";
import { STORAGES, fits, includes, type Range } from "../ir/integers.ts";
import type { Expr, Literal, Operation } from "../ir/nodes.ts";
import { isReference, type Slot } from "../ir/types.ts";
import { atom, choice, invoke, member, prefix, typeName, type CExpr } from "../print/tree.ts";
import { pooled } from "./allocations.ts";
import { assignment } from "./assignments.ts";
import { builtinCall } from "./builtins.ts";
import { directCall, indirectCall, virtualCall } from "./calls.ts";
import { condition } from "./conditions.ts";
import type { Emitter, Writers } from "./emitter.ts";
import { facadeUse } from "./facade.ts";
import { fraction } from "./fractions.ts";
import { castCode, limitsOf, type Integer } from "./integer.ts";
import { bits, exact } from "./integers.ts";
import { absentAddress, indexable, objectAt, pointerTo, spanOf } from "./references.ts";
import { characterAt, textLiteral, toText } from "./texts.ts";
import { enumType, requireBases, requireSize, typeOf } from "./types.ts";

export const WRITERS: Writers = { scalar, stored, fetch, bits, exact };

function scalar(cx: Emitter, value: Expr): CExpr {
  const { type, operands } = value;
  if (type.kind === "int") return exact(cx, value).code;
  if (type.kind === "double") return fraction(cx, value).code;
  if (isReference(type)) return pointerTo(cx, value);
  if (value.kind === "literal") return literalOf(cx, value);
  if (value.kind === "operation") return operation(cx, value);
  if (value.kind !== "conditional") return fetch(cx, value);
  return choice(scalar(cx, operands[0]), scalar(cx, operands[1]), scalar(cx, operands[2]));
}

function literalOf(cx: Emitter, literal: Literal): CExpr {
  const { value, type } = literal;
  if (typeof value === "string") return textLiteral(cx, value);
  if (value !== null && value !== undefined) return atom(String(value));
  if (!marksAbsence(type)) return absentAddress(cx, literal);
  return atom(cx.support(value === null ? "NULL_VALUE" : "UNDEFINED"));
}

function operation(cx: Emitter, value: Operation): CExpr {
  const { operator, type } = value;
  const [first, second] = value.operands;
  if (operator === "unwrap") return fetch(cx, value);
  if (operator === "charAt") return characterAt(cx, first, second);
  if (operator === "toText") return toText(cx, first);
  if (type.kind === "optional")
    return invoke(typeName(typeOf(cx, { type })), stored(cx, first, type.value));
  if (type.kind === "libraryEnum")
    return invoke(atom(cx.fromLibrary(type.cpp)), bits(cx, first).code);
  return condition(cx, value);
}

function stored(cx: Emitter, value: Expr, slot: Slot, isBraced = false): CExpr {
  const { type } = slot;
  // No run gets here.
  if (value.type.kind === "never" && !value.type.absent && type.kind !== "never")
    return stored(cx, zeroOf(type), slot, isBraced);
  requireBases(cx, value, slot);
  if (isReference(type))
    return cx.memory.holdingOf(slot).span ? spanOf(cx, value) : pointerTo(cx, value);
  const isWrapped =
    type.kind === "optional" && value.kind === "operation" && value.operator === "wrap";
  if (isWrapped) return stored(cx, value.operands[0], type.value);
  return type.kind === "int" ? storedInteger(cx, value, slot, isBraced) : scalar(cx, value);
}

function storedInteger(cx: Emitter, value: Expr, slot: Slot, isBraced: boolean): CExpr {
  const enumeration = cx.widths.enumerationOf(slot);
  if (enumeration) {
    const { member: named, code } = bits(cx, value);
    return named?.enumeration === enumeration
      ? named.code
      : invoke(typeName(enumType(cx, enumeration)), code);
  }
  const storage = cx.widths.storageOf(slot);
  const constant = constantNumber(value);
  if (storage === "i64" || (constant !== undefined && includes(STORAGES[storage], constant)))
    return exact(cx, value).code;
  const low = bits(cx, value);
  const narrows =
    constant !== undefined || (isBraced && !fits(limitsOfType(low), STORAGES[storage]));
  return narrows ? castCode(storage, (low.uncast ?? low).code) : low.code;
}

/** Between braces only the type counts, not what was cast to it. */
function limitsOfType(value: Integer): Range {
  const isCast = value.uncast !== undefined || value.limits?.max === 1;
  return limitsOf(isCast ? { ...value, limits: undefined } : value);
}

function fetch(cx: Emitter, value: Expr, isRead = true): CExpr {
  const [first, second] = value.operands;
  switch (value.kind) {
    case "variable":
      if (value.variable.isSelf) return atom("this");
      if (cx.aliases.has(value.variable)) return prefix("&", cx.mention(value.variable));
      return cx.mention(value.variable, isRead);
    case "function":
      return cx.mention(value.fn);
    case "current":
      return fetch(cx, value.place, isRead);
    case "field":
      return member(objectAt(cx, first, isRead), cx.fieldName(value.field));
    case "element":
      requireSize(cx, value.slot);
      return { kind: "index", array: indexable(cx, first, isRead), index: bits(cx, second).code };
    case "call":
      return directCall(cx, value);
    case "callValue":
      return indirectCall(cx, value);
    case "callVirtual":
      return virtualCall(cx, value);
    case "facade":
      return facadeUse(cx, value);
    case "builtin":
      return builtinCall(cx, value);
    case "allocate":
      return pooled(cx, value);
    case "assign":
      return assignment(cx, value, true);
    case "operation": {
      const optional = scalar(cx, first);
      const isTyped = first.kind !== "literal" && first.kind !== "conditional";
      return member(
        isTyped ? optional : invoke(typeName(typeOf(cx, { type: first.type })), optional),
        "value",
      );
    }
    case "literal":
    case "conditional":
    case "length":
    case "view":
    case "cast":
    case "sequence":
      throw new Error(`A ${value.kind} is not fetched from anywhere.`);
  }
}
