import { anyElement, roleOf } from "../analysis/flows.ts";
import type { Role } from "../hir/builtins.ts";
import { elementSlot } from "../ir/build.ts";
import { INT32, fits } from "../ir/integers.ts";
import type { BuiltinCall, Expr } from "../ir/nodes.ts";
import type { Slot, Type, TypeOf } from "../ir/types.ts";
import { builtinOf, isTyped } from "../ir/walk.ts";
import { atom, binary, invoke, member, typeName, type CExpr } from "../print/tree.ts";
import { deducedArguments } from "./calls.ts";
import type { Emitter } from "./emitter.ts";
import { asDouble, fraction } from "./fractions.ts";
import { castCode, number } from "./integer.ts";
import { signed } from "./operands.ts";
import { handleOf, lengthOf, pointerTo, spanOf } from "./references.ts";
import { spelt } from "./texts.ts";
import { requireBases, typeOf } from "./types.ts";

export const typeArgument = (cx: Emitter, slot: Slot): CExpr => typeName(typeOf(cx, slot));

const holdsFractions = (type: Type): boolean =>
  (type.kind === "optional" ? type.value.type : type).kind === "double";

/** A call of JavaScript's library, as one of the support code. */
export function builtinCall(cx: Emitter, call: BuiltinCall): CExpr {
  const { name, operands, type } = call;
  const { cpp, gives, isPiece } = builtinOf(call);
  const mayClamp = name === "fill" && operands.length > 2 && !isTyped(operands[0]);
  if ((name === "fill" && !mayClamp) || name === "copy") return bulkStore(cx, call);
  if (name === "newMap" && type.kind === "map") {
    const slots = type.value ? [type.key, type.value] : [type.key];
    return cx.helper(
      type.value ? "makeMap" : "makeSet",
      [],
      ...slots.map((each) => typeArgument(cx, each)),
    );
  }
  const isNew = gives === "newArray" || gives === "texts" || gives === "list";
  const values = operands.map((each, at) =>
    operandOf(cx, call, roleOf(call, at), each, isNew ? call : operands[0]),
  );
  if (cpp.startsWith(".")) return invoke(member(values[0], cpp.slice(1)), ...values.slice(1));
  if (name === "join" && holdsFractions(elementSlot(operands[0]).type)) cx.support("NumberText");
  if (name === "flat") values.push(...rowLength(cx, operands[0]));
  const code = cx.helper(cpp, values, ...(isNew ? [typeArgument(cx, elementSlot(call))] : []));
  return isPiece ? spelt(code) : code;
}

/** `holder` is what gets the elements, keys and values. */
function operandOf(cx: Emitter, call: BuiltinCall, role: Role, value: Expr, holder: Expr): CExpr {
  const map = holder.type as TypeOf<"map">;
  switch (role) {
    case "array":
    case "items": {
      requireBases(cx, elementSlot(value), elementSlot(holder));
      const array = value.type.kind === "list" ? handleOf(cx, value) : spanOf(cx, value, true);
      return call.spreads ? cx.helper("all", [array]) : array;
    }
    case "list":
    case "map":
      return handleOf(cx, value);
    case "element":
      // A list's method knows its element's type, and a function template does not.
      return builtinOf(call).cpp.startsWith(".")
        ? cx.stored(value, elementSlot(holder))
        : deducedArguments(cx, [elementSlot(holder)], [value])[0];
    case "key": {
      const isLookedUp =
        !builtinOf(call).grows && map.key.type.kind === "int" && !cx.widths.enumerationOf(map.key);
      return isLookedUp ? cx.exact(value).code : cx.stored(value, map.key);
    }
    case "value":
      return cx.stored(value, map.value!);
    case "int":
      return position(cx, value);
    case "double":
      return call.name === "hypot" ? asDouble(cx, fraction(cx, value)) : cx.scalar(value);
    case "number":
    case "bool":
    case "text":
    case "cursor":
    case "void":
    case "newArray":
    case "texts":
    case "keys":
    case "values":
      return cx.scalar(value);
  }
}

/** JavaScript clamps a position, so one that 32 bits cannot hold means the same as their limit. */
function position(cx: Emitter, value: Expr): CExpr {
  if (fits(cx.ranges.of(value), INT32)) return signed(cx, value).code;
  const low = cx.helper("minimum64", [cx.exact(value).code, atom("INT32_MAX")]);
  return castCode("i32", cx.helper("maximum64", [low, atom("INT32_MIN")]));
}

/** Rows that are bare pointers do not know their length. */
function rowLength(cx: Emitter, rows: Expr): CExpr[] {
  const row = anyElement(rows);
  const isBare = row.type.kind === "array" && !cx.memory.isSpan(row);
  return isBare ? [number(cx.memory.fixedLength(row)!).code] : [];
}

/** `fill` and `set`. The emulator has made sure that they stay inside the array. */
function bulkStore(cx: Emitter, { name, operands: [array, given, ...bounds] }: BuiltinCall): CExpr {
  const [start, end] = bounds.map((each) => cx.bits(each).code);
  const target = pointerTo(cx, array);
  if (name === "copy") {
    requireBases(cx, elementSlot(given), elementSlot(array));
    const first = start ? binary(target, "+", start) : target;
    return cx.helper("copy", [first, pointerTo(cx, given), lengthOf(cx, given)]);
  }
  const value = cx.stored(given, elementSlot(array));
  const isWhole = !start && cx.memory.isOwner(array) && cx.memory.fixedLength(array) !== 0;
  const range = isWhole ? [] : [start ?? atom("0"), end ?? lengthOf(cx, array)];
  return cx.helper("fill", [target, value, ...range]);
}
