import * as problems from "../diagnostics/catalog.ts";
import { capitalised, madeAt } from "../hir/build.ts";
import type * as hir from "../hir/nodes.ts";
import type { Cell, Shape } from "../infer/cells.ts";
import { memberNamedBy } from "../infer/members.ts";
import { isPublic, meaningFor } from "../infer/shapes.ts";
import { assign, builtin, current, element, lengthOf, literal, sequence } from "../ir/build.ts";
import { UNREACHED } from "../ir/build.ts";
import { test } from "../ir/build.ts";
import type { Expr, Place, Stmt } from "../ir/nodes.ts";
import { evaluate, when } from "../ir/statements.ts";
import { describe, INT, VOID, type Type, type TypeOf } from "../ir/types.ts";
import { isPlace, isTypedElement } from "../ir/walk.ts";
import { after, assumePresent, present } from "./absence.ts";
import { callMethod } from "./calls.ts";
import { checked, checkedAt, type Context } from "./context.ts";
import { convert } from "./conversions.ts";
import { candidatesOf, fieldAt, keyOf, memberNamed, plainName, readKey } from "./members.ts";
import { allowedKey, readMember, readVaryingField } from "./members.ts";
import { toInteger } from "./numbers.ts";
import { arithmetic } from "./operations.ts";
import { byShape, type Way } from "./polymorphism.ts";
import { isTextual, joined, piecesOf, toPiece } from "./texts.ts";
import { readVariable } from "./variables.ts";

/** Something that can be assigned to, once its object and key are known. */
interface Target {
  /** Set if it is plain memory. */
  place?: Place;
  initialises?: boolean;
  load(): Expr;
  store(value: Expr): Expr;
}

/** A value on its way into a place. A typed array wraps it. */
function storable(cx: Context, place: Place, value: Expr): Expr {
  const wraps = isTypedElement(place) && place.type.kind === "int";
  return wraps ? toInteger(cx, value, "wraps") : convert(cx, value, place.type);
}

function ofPlace(cx: Context, place: Place): Target {
  return { place, load: () => place, store: (value) => assign(place, storable(cx, place, value)) };
}

/** `parts` are the place's object and key. */
function targetOf(cx: Context, use: hir.Assignment, parts: Expr[]): Target {
  const place = use.operands[0] as hir.Place;
  const nowhere = (first: Expr): Target => ({
    load: () => UNREACHED,
    store: (value) =>
      [first, ...parts.slice(1), value].reduceRight((rest, each) => after(each, rest), UNREACHED),
  });
  if (place.kind === "local" || place.kind === "global") {
    const variable = cx.solver.declarations.variableIn(place);
    const held = variable ? readVariable(cx, variable, undefined) : UNREACHED;
    if (isPlace(held) && !variable!.isConst) return ofPlace(cx, held);
    return nowhere(
      cx.out.found.hasErrors
        ? UNREACHED
        : cx.report(problems.readOnly(place.node?.getText() ?? ""), place.node),
    );
  }
  const [object] = parts;
  const { type } = object;
  const cell = cx.cellOf(place.operands[0]);
  const member = place.kind === "member" ? place : memberNamedBy(cx.solver, place);
  if (type.kind === "never") return nowhere(object);
  if (type.kind === "map")
    return ofKey(cx, use, object, parts[1] ?? literal(member!.name, place.node));
  if (type.kind === "object")
    return member
      ? ofMember(cx, use, member, object, cell)
      : ofVaryingField(cx, place as hir.Index, parts);
  if (type.kind !== "array" && type.kind !== "list")
    return nowhere(
      cx.report(problems.wrongOperand("an array or an object", describe(type)), place.node),
    );
  const mayAppend =
    place.kind === "index" && (place.isPastEnd || cell.find("arrays")!.root.growsByIndex);
  if (mayAppend && type.kind === "list" && !use.operator)
    return ofListEnd(cx, object, toInteger(cx, parts[1], "exact"), place.node);
  if (place.kind === "index")
    return ofPlace(
      cx,
      checkedAt(element(object, toInteger(cx, parts[1], "exact")), place.node, "index"),
    );
  const shorten = (value: Expr): Expr =>
    builtin("truncate", [object, toInteger(cx, value, "exact")], VOID, { node: use.node });
  return { load: () => lengthOf(object), store: shorten };
}

/** An element of a list, or the one after its last. */
function ofListEnd(cx: Context, list: Expr, index: Expr, node: Expr["node"]): Target {
  const place = element(list, index);
  return {
    load: () => place,
    store(given) {
      const value = storable(cx, place, given);
      const isInside = checkedAt(test("<", index, lengthOf(list)), node, "noGap");
      const added = builtin("push", [list, value], INT, { node });
      const stores: Stmt = when(isInside, [evaluate(assign(place, value))], [evaluate(added)]);
      return sequence([stores], literal(undefined));
    },
  };
}

function ofKey(cx: Context, use: hir.Assignment, record: Expr, key: Expr): Target {
  const [place] = use.operands;
  const { value: slot } = record.type as TypeOf<"map">;
  return {
    load: () => readKey(cx, record, keyOf(cx, key, false), "fault", cx.cellOf(place), undefined),
    store: (value) =>
      builtin("setProperty", [record, keyOf(cx, key, true), convert(cx, value, slot!.type)], VOID, {
        node: use.node,
      }),
  };
}

function wayToWrite(cx: Context, shape: Shape, member: hir.Member): Way | undefined {
  const meaning = meaningFor(shape, member);
  if (meaning?.kind === "field") {
    const key = cx.types.layouts.placeOf(meaning.field).field;
    return {
      key,
      apply: (inner, self, [value]) =>
        ofPlace(inner, fieldAt(inner, self, meaning.field)).store(value),
    };
  }
  if (meaning?.kind !== "accessor" || !meaning.setter) return undefined;
  const setter = cx.solver.instanceOf(meaning.setter, meaning.owner);
  return { key: setter, apply: (inner, self, values) => callMethod(inner, setter, self, values) };
}

export function writeMember(
  cx: Context,
  member: hir.Member,
  object: Expr,
  cell: Cell,
  value: Expr,
): Expr {
  const { name, holds } = member;
  return byShape(cx, {
    name: `set${capitalised(plainName(name))}`,
    object,
    cell,
    values: [value],
    result: () => VOID,
    member: isPublic(name) ? [name, holds] : undefined,
    wayFor: (shape) => wayToWrite(cx, shape, member),
  });
}

function ofMember(
  cx: Context,
  use: hir.Assignment,
  member: hir.Member,
  object: Expr,
  cell: Cell,
): Target {
  const meanings = cell.shapes.map((shape) => meaningFor(shape, member));
  const [first] = meanings.filter((each) => each !== undefined);
  if (first?.kind === "field" && meanings.every((each) => !each || each.kind === "field")) {
    const isNarrowed = meanings.includes(undefined) && isPublic(member.name);
    const place = fieldAt(
      cx,
      isNarrowed ? checked(object, "has", member.name, member.holds) : object,
      first.field,
    );
    const isOwn = meanings.every(
      (each) => each?.kind === "field" && each.field.owner === cx.instance.owner,
    );
    return { ...ofPlace(cx, place), initialises: use.initialises && isOwn };
  }
  return {
    load: () =>
      readMember(cx, { ...member, node: undefined }, object, cell, cx.cellOf(use.operands[0])),
    store: (value) => writeMember(cx, member, object, cell, value),
  };
}

function ofVaryingField(cx: Context, place: hir.Index, [object, given]: Expr[]): Target {
  const [cell, keyCell] = place.operands.map((each) => cx.cellOf(each));
  return {
    load: () => readVaryingField(cx, place, object, given, undefined),
    store(value) {
      const key = checkedAt(allowedKey(present(cx, given), place), place.node, "keyExists");
      const chain = candidatesOf(cx, cell, keyCell, key, place.ruledOut).reduceRight<Stmt[]>(
        (rest, { name, isNamed }) => [
          when(
            isNamed,
            [evaluate(writeMember(cx, memberNamed(name, place.operands[0]), object, cell, value))],
            rest,
          ),
        ],
        [],
      );
      // With no field to name, only the key's check is left.
      return sequence(chain.length > 0 ? chain : [evaluate(key)], literal(undefined));
    },
  };
}

const isSameScalar = (a: Type, b: Type): boolean =>
  a.kind === b.kind && /^(int|bool|double)$/.test(a.kind);

export function representAssignment(cx: Context, use: hir.Assignment, isUsed: boolean): Expr {
  const { node, step, operator } = use;
  const [source, given] = use.operands;
  const parts = source.operands.map((each, at) =>
    at === 0 ? present(cx, cx.value(each)) : cx.value(each),
  );
  const stored = cx.instance.stored.get(use)!;
  const compute = (old: () => Expr): Expr => {
    if (!operator) return cx.value(given);
    if (isTextual(cx, use))
      return joined([toPiece(cx, old()), ...piecesOf(cx, given)], node && madeAt(node));
    const next = arithmetic(cx, operator, [assumePresent(old()), cx.value(given)], stored, node);
    return step === "postfix" ? { ...next, stepped: operator === "+" ? 1 : -1 } : next;
  };
  const withOldValue = (whole: Expr, target: Target): Expr => {
    const { place } = target;
    const isSet =
      place &&
      !place.type.absent &&
      (place.kind === "element" || (place.kind === "variable" && !place.variable.startsUnset));
    // A text is joined to null or undefined as JavaScript does it.
    const isSpelt = isTextual(cx, use) && !!place?.type.absent;
    return operator && !isSet && !isSpelt ? checkedAt(whole, node, "oldValue") : whole;
  };

  const direct = targetOf(cx, use, parts);
  const { place, initialises } = direct;
  const yieldsAsIs = !isUsed || (place && isSameScalar(place.type, cx.types.typeOf(stored)));
  if (place && yieldsAsIs && (!operator || !place.type.absent)) {
    const value = storable(
      cx,
      place,
      compute(() => current(place)),
    );
    return withOldValue(
      assign(place, value, node, { compound: !!operator, step, initialises }),
      direct,
    );
  }
  const out: Stmt[] = [];
  const target = targetOf(
    cx,
    use,
    parts.map((each, at) => cx.keep(each, at === 0 ? "target" : "at", out)),
  );
  let old = UNREACHED;
  const next = compute(() => (old = cx.keep(target.load(), "old", out)));
  const value = cx.keep(next, "value", out);
  out.push(evaluate(withOldValue(target.store(value), target)));
  return sequence(
    out,
    step === "postfix" ? assumePresent(old) : value,
    step === "postfix" ? node : undefined,
  );
}
