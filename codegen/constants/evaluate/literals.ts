import { literal } from "../../hir/build.ts";
import type { Expr, Hint, Origin, Variable } from "../../hir/nodes.ts";
import { EITHER32, includes } from "../../ir/integers.ts";
import { hasBehaviour } from "./members.ts";
import { conforming, giveUp, isCompound } from "./values.ts";
import type { ArrayValue, Compound, ObjectValue, Value } from "./values.ts";

/** No more values than this fit the console's flash. */
export const MOST_VALUES = 180_000;

/**
 * The literal that makes a constant's value. `named` gives the key of the functions and of the
 * other constants' values, which keep their identity by being named.
 */
export function literalFor(
  constant: Variable,
  whole: Value,
  origin: Origin,
  named: (value: Compound) => string | undefined,
): Expr {
  const seen = new Set<Compound>();
  let count = 0;

  function write(value: Value, hint: Hint | undefined): Expr {
    conforming(value, hint);
    if (++count > MOST_VALUES) giveUp();
    if (!isCompound(value)) return literal(value);
    if (value.kind === "opaque") return value.source;
    const key = named(value);
    if (key) return { kind: "global", key, operands: [] };
    // A literal cannot say that two of its parts are one object.
    const isOwn = "owner" in value && value.owner === constant && !seen.has(value);
    seen.add(value);
    if (isOwn && value.kind === "array") return writeArray(value, hint);
    return isOwn && value.kind === "object" ? writeObject(value, hint) : giveUp();
  }

  function writeArray(array: ArrayValue, hint: Hint | undefined): Expr {
    const { storage, elementHint, isMixed, source } = array;
    const items = Array.from(array.items);
    const isAsWritten = source?.form === "elements" && source.operands.length === items.length;
    const placings = isAsWritten ? source.placings : undefined;
    const made = { kind: "array", storage, elementHint, origin, placings } as const;
    const isWhole = (each: Value): each is number =>
      Number.isInteger(each) && includes(EITHER32, each as number);
    const operands = items.map((each, at) =>
      write(each, hint?.fields?.get(`${at}`) ?? hint?.element),
    );
    return items.length > 0 && !isMixed && items.every(isWhole)
      ? { ...made, form: "table", values: items, operands: [] }
      : { ...made, form: "elements", isMixed, operands };
  }

  function writeObject(object: ObjectValue, hint: Hint | undefined): Expr {
    if (hasBehaviour(object)) giveUp();
    const entries = Object.entries(object.fields);
    return {
      kind: "record",
      type: object.source!.type,
      properties: entries.map(([name]) => ({ kind: "named", name })),
      operands: entries.map(([name, value]) => write(value, hint?.fields?.get(name))),
      origin,
    };
  }

  return write(whole, constant.hint);
}

/** Whether a value is mostly one thing repeated, which a loop makes more cheaply than a table. */
export function isRepetitive(value: Value, depth = 0): boolean {
  if (!isCompound(value) || depth > 4) return false;
  if (value.kind === "object")
    return Object.values(value.fields).some((each) => isRepetitive(each, depth + 1));
  if (value.kind !== "array") return false;
  const { items } = value;
  return items.length > 4 && items.every((each) => isAlike(each, items[0], depth));
}

function isAlike(a: Value, b: Value, depth: number): boolean {
  if (Object.is(a, b)) return true;
  const [first, second] = [a, b].map(partsOf);
  if (!first || first.length !== second?.length || depth > 4) return false;
  return first.every((each, at) => isAlike(each, second[at], depth + 1));
}

function partsOf(value: Value): Value[] | undefined {
  if (!isCompound(value)) return undefined;
  if (value.kind === "opaque")
    return [value.source.kind === "facade" ? value.source.binding.template : value];
  return value.kind === "array"
    ? value.items
    : value.kind === "object"
      ? Object.values(value.fields)
      : undefined;
}
