import * as problems from "../diagnostics/catalog.ts";
import { capitalised, madeAt } from "../hir/build.ts";
import type * as hir from "../hir/nodes.ts";
import type { Cell, Shape, ShapeField } from "../infer/cells.ts";
import { mayName, memberNamedBy } from "../infer/members.ts";
import { isPublic, meaningFor } from "../infer/shapes.ts";
import { builtin, call, element, field, lengthOf, literal, operation } from "../ir/build.ts";
import { sequence, test, UNREACHED } from "../ir/build.ts";
import { constantNumber, constantValue } from "../ir/constants.ts";
import type { Expr, Place, Stmt } from "../ir/nodes.ts";
import { canBeUndefined, describe, INT, STRING, type Type, type TypeOf } from "../ir/types.ts";
import { after, present } from "./absence.ts";
import { nodeOf } from "../ir/walk.ts";
import { readStatic } from "./class-values.ts";
import { checked, checkedAt, type Context } from "./context.ts";
import { choose, narrowedTo } from "./conversions.ts";
import { functionOf } from "./functions.ts";
import { toInteger, toNumber } from "./numbers.ts";
import { byShape, type Way } from "./polymorphism.ts";
import { toText } from "./texts.ts";

type Node = Expr["node"];

export function fieldAt(cx: Context, object: Expr, source: ShapeField, node?: Node): Place {
  const placed = cx.types.layouts.placeOf(source);
  return field(narrowedTo(object, placed.struct), placed.struct, placed.field, node);
}

export const plainName = (name: string): string => name.replace(/^#|\0.*/g, "");

export function wayToRead(cx: Context, shape: Shape, member: hir.Member): Way | undefined {
  if (shape.traits.isTuple && member.name === "length") {
    const [{ operands }] = shape.literals;
    return { key: operands.length, apply: (_, self) => after(self, literal(operands.length)) };
  }
  const meaning = meaningFor(shape, member);
  if (meaning?.kind === "field")
    return {
      key: cx.types.layouts.placeOf(meaning.field).field,
      apply: (inner, self) => fieldAt(inner, self, meaning.field),
    };
  if (meaning?.kind !== "accessor" || !meaning.getter) return undefined;
  const getter = functionOf(cx.out, cx.solver.instanceOf(meaning.getter, meaning.owner));
  return { key: getter, apply: (_, self) => call(getter, [narrowedTo(self, getter.struct!)]) };
}

/** `cell` is the object's, and `result` the read's own. */
export function readMember(
  cx: Context,
  member: hir.Member,
  given: Expr,
  cell: Cell,
  result: Cell,
): Expr {
  const { name, node, holds } = member;
  if (given.type.kind === "object" && cell.shapes.length > 0) {
    const wayFor = (shape: Shape): Way | undefined => wayToRead(cx, shape, member);
    const value = byShape(cx, {
      name: `get${capitalised(plainName(name))}`,
      object: given,
      cell,
      values: [],
      wayFor,
      member: isPublic(name) ? [name, holds] : undefined,
      result: () => cx.types.typeOf(result),
    });
    return mayBeUnset({ ...value, node });
  }
  if (cell.find("functions")) return readStatic(cx, member, given, cell, cx.types.typeOf(result));
  const object = present(cx, given);
  const { type } = object;
  if (type.kind === "never") return after(object, UNREACHED);
  if (type.kind === "map")
    return readKey(
      cx,
      object,
      keyOf(cx, literal(name, node), false),
      member.isOptional ? "undefined" : member.missing,
      result,
      node,
    );
  if (name === "length" && (type.kind === "array" || type.kind === "list"))
    return lengthOf(object, node);
  if (name === "length" && type.kind === "string")
    return operation("stringLength", [object], INT, node);
  return cx.report(problems.wrongOperand("one of the game's objects", describe(type)), node);
}

/** A field that nothing has set is undefined in JavaScript and zero in C++. */
function mayBeUnset(value: Expr): Expr {
  const { absent } = value.type;
  const isRead = value.kind === "field" || value.kind === "callVirtual";
  return isRead && absent !== "undefined" && absent !== "both" ? checked(value, "defined") : value;
}

/** A record's key. Only one that is stored needs to be made in the pool. */
export function keyOf(cx: Context, given: Expr, isStored: boolean): Expr {
  const key = present(cx, given);
  const [constant, node] = [constantValue(key), nodeOf(key)];
  if (constant !== undefined) {
    if (String(constant) in Object.prototype) cx.report(problems.reflection("This key"), node);
    return literal(String(constant));
  }
  if (key.type.kind === "string") return checked(key, "ownKey");
  const text = toText(cx, key);
  if (!isStored) return text;
  if (!node) return cx.report(problems.uncheckable(), undefined);
  return builtin("concat", [text], STRING, { origin: madeAt(node) });
}

export function valuesOf(map: Expr): Expr {
  const { value } = map.type as TypeOf<"map">;
  return builtin("values", [map], { kind: "list", element: value! });
}

export function readKey(
  cx: Context,
  record: Expr,
  key: Expr,
  missing: hir.Missing | undefined,
  result: Cell,
  node: Node,
): Expr {
  const out: Stmt[] = [];
  const map = cx.keep(record, "record", out);
  const position = cx.keep(builtin("find", [map, key], INT), "position", out);
  const value = element(valuesOf(map), position);
  const mayBeUndefined = canBeUndefined(value.type);
  if ((missing ?? "fault") === "fault" && !mayBeUndefined)
    return sequence(out, checkedAt(value, node, "keyed"), node);
  const type = (missing ?? "fault") === "fault" ? value.type : cx.types.typeOf(result);
  return sequence(
    out,
    choose(cx, test(">=", position, literal(0)), value, literal(undefined), type, node),
  );
}

export function representIndex(cx: Context, use: hir.Index): Expr {
  const { node, operands } = use;
  const [whole, cell, result] = [cx.value(operands[0]), cx.cellOf(operands[0]), cx.cellOf(use)];
  const named = whole.type.kind === "object" && memberNamedBy(cx.solver, use);
  if (named) return readMember(cx, named, whole, cell, result);
  const [object, key] = [present(cx, whole), cx.value(operands[1])];
  const { type } = object;
  if (type.kind === "never") return after(object, after(key, UNREACHED));
  if (type.kind === "map")
    return readKey(cx, object, keyOf(cx, key, false), use.missing, result, node);
  if (type.kind === "object") return readVaryingField(cx, use, object, key, node);
  if (type.kind !== "array" && type.kind !== "list" && type.kind !== "string")
    return cx.report(problems.wrongOperand("an array or a string", describe(type)), node);
  const index = toInteger(cx, key, "exact");
  const holdsScalars =
    type.kind === "array" && /^(int|double|bool|libraryEnum)$/.test(type.element.type.kind);
  if (use.missing === "fault" || (use.missing === "falsy" && holdsScalars))
    return itemAt(cx, object, index, node, true);
  const out: Stmt[] = [];
  const kept = cx.keep(object, "items", out);
  const at = cx.briefly(index, "at", out);
  const length = type.kind === "string" ? operation("stringLength", [kept], INT) : lengthOf(kept);
  const isBelow = test("<", at, length);
  const isInside =
    (constantNumber(at) ?? -1) >= 0 ? isBelow : test("&&", test(">=", at, literal(0)), isBelow);
  return sequence(
    out,
    choose(
      cx,
      isInside,
      itemAt(cx, kept, at, node, false),
      literal(undefined),
      cx.types.typeOf(result),
      node,
    ),
  );
}

function itemAt(cx: Context, whole: Expr, index: Expr, node: Node, isStrict: boolean): Expr {
  if (whole.type.kind !== "string") {
    const item = element(whole, index, isStrict ? node : undefined);
    return isStrict ? checkedAt(item, node, "index") : item;
  }
  const character = operation("charAt", [whole, index], STRING, isStrict ? node : undefined);
  cx.out.takesCharacters = true;
  return checkedAt(isStrict ? checkedAt(character, node, "index") : character, node, "character");
}

/** A key that varies, once the emulator has made sure that its type tells the truth. */
export function allowedKey(key: Expr, { ruledOut = [] }: hir.Index): Expr {
  return ruledOut.length > 0 ? checked(key, "allowedKey", JSON.stringify(ruledOut)) : key;
}

/** The fields that a key which varies may name, with the test for each. */
export function candidatesOf(
  cx: Context,
  cell: Cell,
  keyCell: Cell,
  key: Expr,
  ruledOut: readonly string[] = [],
): { name: string; isNamed: Expr }[] {
  const names = new Set(
    cell.shapes.flatMap(({ lineage }) =>
      lineage.toReversed().flatMap(({ fields }) => [...fields.keys()]),
    ),
  );
  const atoms = [...keyCell.atoms];
  const isLiteral = atoms.every(({ kind }) => kind !== "builtText");
  if (atoms.some((atom) => atom.kind === "text" && atom.text in Object.prototype))
    cx.report(problems.reflection("This key"), nodeOf(key));
  return [...names]
    .filter((name) => !ruledOut.includes(name))
    .filter((name) => isPublic(name) && atoms.some((atom) => mayName(atom, name)))
    .map((name) => {
      if (key.type.kind !== "string")
        return {
          name,
          isNamed: test("===", toInteger(cx, toNumber(cx, key), "exact"), literal(Number(name))),
        };
      if (isLiteral) cx.out.internedTexts.add(name);
      return { name, isNamed: test(isLiteral ? "isSameAddress" : "===", key, literal(name)) };
    });
}

export const memberNamed = (name: string, object: hir.Expr): hir.Member => ({
  kind: "member",
  name,
  operands: [object],
});

/** A key that varies is compared with each of the object's keys. */
export function readVaryingField(
  cx: Context,
  use: hir.Index,
  object: Expr,
  given: Expr,
  node: Node,
): Expr {
  const { missing, operands } = use;
  const out: Stmt[] = [];
  const whole = cx.keep(object, "table", out);
  const key = cx.keep(checked(allowedKey(present(cx, given), use), "ownKey"), "key", out);
  const [cell, result] = [cx.cellOf(operands[0]), cx.cellOf(use)];
  const type: Type = cx.types.typeOf(result);
  const candidates = candidatesOf(cx, cell, cx.cellOf(operands[1]), key, use.ruledOut);
  const valueOf = (name: string): Expr =>
    byShape(cx, {
      name: `get${capitalised(name)}`,
      object: whole,
      cell,
      values: [],
      result: () => type,
      wayFor: (shape) =>
        wayToRead(cx, shape, memberNamed(name, operands[0])) ??
        (type.absent ? { key: undefined, apply: () => literal(undefined) } : undefined),
    });
  const mayBeUndefined = missing !== "fault" || canBeUndefined(type);
  const last = mayBeUndefined ? undefined : candidates.pop();
  const choice = candidates.reduceRight(
    (rest, { name, isNamed }) => choose(cx, isNamed, valueOf(name), rest, type),
    last ? valueOf(last.name) : mayBeUndefined ? literal(undefined) : UNREACHED,
  );
  return sequence(out, mayBeUndefined ? choice : checkedAt(choice, node, "keyed"), node);
}
