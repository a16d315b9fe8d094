import * as problems from "../diagnostics/catalog.ts";
import { BUILTINS, type Builtin, type Role } from "../hir/builtins.ts";
import type * as hir from "../hir/nodes.ts";
import { builtin, elementSlot, literal, sequence, UNREACHED } from "../ir/build.ts";
import { constantNumber } from "../ir/constants.ts";
import { INT32 } from "../ir/integers.ts";
import type { Expr } from "../ir/nodes.ts";
import { evaluate } from "../ir/statements.ts";
import { BOOL, describe, DOUBLE, INT, STRING, VOID, type Type, type TypeOf } from "../ir/types.ts";
import { isTyped } from "../ir/walk.ts";
import { present } from "./absence.ts";
import { newArray, toElement, toItems } from "./arrays.ts";
import type { Context } from "./context.ts";
import { convert, toCondition } from "./conversions.ts";
import { toDouble, toInteger } from "./numbers.ts";

const HOLDERS: Partial<Record<Role, readonly Type["kind"][]>> = {
  array: ["array", "list"],
  items: ["array", "list"],
  list: ["list"],
  map: ["map"],
};

/** A position or a count. JavaScript cuts a fraction, and clamps what is too large. */
function toPosition(cx: Context, value: Expr): Expr {
  const constant = constantNumber(value);
  if (constant !== undefined && !(Math.abs(constant) <= INT32.max))
    return literal(Number.isNaN(constant) ? 0 : Math.sign(constant) * INT32.max);
  return toInteger(cx, value, "cut");
}

function toRole(cx: Context, role: Role, value: Expr, holder: Expr): Expr {
  const map = holder.type as TypeOf<"map">;
  switch (role) {
    case "int":
      return toPosition(cx, value);
    case "number":
      return toInteger(cx, value, "exact");
    case "double":
      return toDouble(cx, value);
    case "bool":
      return toCondition(cx, value);
    case "text":
      return convert(cx, present(cx, value), STRING);
    case "element":
      return toElement(cx, value, holder);
    case "key":
      return convert(cx, value, map.key.type);
    case "value":
      return convert(cx, value, map.value!.type);
    case "items":
      return toItems(cx, value, {
        kind: "array",
        element: elementSlot(holder),
        typed: isTyped(holder),
      });
    case "array":
    case "list":
    case "map":
    case "cursor":
    case "void":
    case "newArray":
    case "texts":
    case "keys":
    case "values":
      return value;
  }
}

export function representBuiltin(cx: Context, use: hir.ExprOf<"builtin">): Expr {
  const { name, origin, node } = use;
  const { takes, gives, cpp }: Builtin = BUILTINS[name];
  const roleAt = (at: number): Role => takes[Math.min(at, takes.length - 1)];
  const given = use.operands.map((each, at) =>
    HOLDERS[roleAt(at)] ? present(cx, cx.value(each)) : cx.value(each),
  );
  const stray = given.find(({ type }, at) => HOLDERS[roleAt(at)]?.includes(type.kind) === false);
  if (stray) {
    if (stray.type.kind !== "never")
      cx.report(problems.wrongOperand("an array, a Map or a Set", describe(stray.type)), node);
    return sequence(given.map(evaluate), UNREACHED);
  }
  const isOptional = (at: number): boolean =>
    roleAt(at) === "int" || (roleAt(at) === "text" && at > 0);
  const isLeftOut = (each: Expr, at: number): boolean =>
    each.kind === "literal" && each.value === undefined && isOptional(at);
  const count = given.findLastIndex((each, at) => !isLeftOut(each, at)) + 1;
  const [holder] = given;
  const values = given.slice(0, count).map((each, at) => toRole(cx, roleAt(at), each, holder));
  const call = (type: Type): Expr => builtin(name, values, type, { origin, node });
  if (name === "join" && !isPrintable(elementSlot(holder).type))
    return cx.report(
      problems.wrongOperand("strings, numbers or booleans", describe(elementSlot(holder).type)),
      node,
    );
  if (name === "fromCharCodes" && elementSlot(holder).type.kind === "never")
    return sequence([evaluate(holder)], literal(""));
  if (name === "flat") {
    const { kind, absent } = elementSlot(holder).type;
    if (absent) values[0] = cx.require(holder, "allPresent");
    // Nothing ever adds a row.
    if (kind === "never")
      return newArray(cx, use, false, (type) => builtin("slice", values, type, { origin, node }));
  }
  if (name === "subarray") {
    if (holder.type.kind === "list") return cx.report(problems.viewOfPool(), node);
    return {
      kind: "view",
      type: holder.type,
      operands: [holder, values[1] ?? literal(0), ...values.slice(2)],
      node,
    };
  }
  if (name === "first")
    return newArray(cx, use, isTyped(holder), (type) => ({
      kind: "view",
      type,
      operands: [holder, literal(0), values[1]],
      isFromStart: true,
    }));
  if (gives === "newArray" || gives === "texts") return newArray(cx, use, isTyped(holder), call);
  if (gives === "element") return call(elementSlot(holder).type);
  if (gives === "cursor") return call({ kind: "cursor", cpp });
  if (gives === "keys" || gives === "values") {
    const { key, value } = holder.type as TypeOf<"map">;
    return call({ kind: "list", element: gives === "keys" ? key : value! });
  }
  const simple: Partial<Record<Role, Type>> = {
    int: INT,
    bool: BOOL,
    text: STRING,
    double: DOUBLE,
  };
  return call(simple[gives] ?? VOID);
}

function isPrintable(type: Type): boolean {
  return type.kind === "optional"
    ? isPrintable(type.value.type)
    : /^(int|double|bool|string|never|libraryEnum)$/.test(type.kind);
}
