import type { ts } from "ts-morph";
import * as problems from "../diagnostics/catalog.ts";
import { madeAt } from "../hir/build.ts";
import type * as hir from "../hir/nodes.ts";
import type { Arrays, Shape } from "../infer/cells.ts";
import {
  allocate,
  fraction,
  assign,
  builtin,
  counter,
  countingLoop,
  element,
} from "../ir/build.ts";
import { elementSlot, lengthOf, literal, read, sequence } from "../ir/build.ts";
import { constantLength, constantNumber } from "../ir/constants.ts";
import { STORAGES } from "../ir/integers.ts";
import type { Expr, Form, Size, Stmt, Variable } from "../ir/nodes.ts";
import { evaluate } from "../ir/statements.ts";
import { describe, VOID, type TypeOf } from "../ir/types.ts";
import { nodeOf } from "../ir/walk.ts";
import { after, assumePresent, isAbsent, isExactly, present } from "./absence.ts";
import { checked, checkedAt, type Context } from "./context.ts";
import { choose, convert } from "./conversions.ts";
import { knownNumber } from "./lengths.ts";
import { toInteger } from "./numbers.ts";
import { localsOf, newVariable, slotOfVariable } from "./variables.ts";

/** No longer array fits the console's flash, let alone its RAM. */
export const MAX_LENGTH = 262_144;

type Fixed = TypeOf<"array">;
type Made = { origin?: hir.Origin; node?: ts.Node };

/** What builds an array, and then makes it a list if some of its kind change their length. */
export function newArray(
  cx: Context,
  use: hir.Expr & Made,
  isTyped: boolean,
  build: (type: Fixed) => Expr,
): Expr {
  const type = cx.types.typeOfArrays(cx.instance.made.get(use) as Arrays, isTyped);
  const array = build({ ...type, kind: "array" });
  if (type.kind === "array") return array;
  const isEmpty = array.kind === "allocate" && array.form === "elements" && array.length === 0;
  // What `filter` gives keeps its spare room, since more is often pushed straight away.
  const room = array.kind === "view" ? [lengthOf(array.operands[0])] : [];
  return builtin("listOf", isEmpty ? [] : [array, ...room], type, {
    origin: use.origin,
    node: use.node,
  });
}

export function toElement(cx: Context, value: Expr, array: { type: Expr["type"] }): Expr {
  const { type } = elementSlot(array);
  const wraps = "typed" in array.type && array.type.typed && type.kind === "int";
  return wraps ? toInteger(cx, value, "wraps") : convert(cx, value, type);
}

export function representArray(cx: Context, use: hir.NewArray): Expr {
  const made = cx.instance.made.get(use)!;
  if (made.kind === "shape") return representTuple(cx, use, made);
  const array = newArray(cx, use, !!use.storage, (type) => build(cx, use, type));
  return use.hasGaps ? checkedAt(array, use.node, "gaps", use.form) : array;
}

function representTuple(cx: Context, { operands, origin, node }: hir.NewArray, shape: Shape): Expr {
  const { layouts } = cx.types;
  const fields = operands.map((_, at) => layouts.placeOf(shape.fields.get(`${at}`)!).field);
  const values = operands.map((each, at) => convert(cx, cx.value(each), fields[at].slot.type));
  return allocate(
    { kind: "object", struct: layouts.structOf(shape) },
    { form: "record", fields },
    values,
    { origin, node },
  );
}

function build(cx: Context, use: hir.NewArray, type: Fixed): Expr {
  const { origin, node, operands } = use;
  const fixed = (form: Form, values: Expr[]): Expr =>
    allocate(type, form, values, { origin, node });
  const item = (value: Expr): Expr => toElement(cx, value, { type });
  switch (use.form) {
    case "elements":
      return fixed(
        { form: "elements", length: operands.length, placings: use.placings },
        operands.map((each) => item(cx.value(each))),
      );
    case "table": {
      const { values, spellings, placings } = use;
      const { length } = values;
      if (type.element.type.kind !== "int")
        return fixed(
          { form: "elements", length, placings },
          values.map((each) => item(literal(each))),
        );
      // Adding zero turns -0 into 0.
      const wrapped = values.map((each) => (type.typed ? wrappedInto(type, each) : each + 0));
      const kept = spellings?.map((each, at) => (wrapped[at] === values[at] ? each : undefined));
      return fixed({ form: "table", length, values: wrapped, spellings: kept, placings }, []);
    }
    case "gathered":
      return gather(cx, use, type);
    case "zeros":
    case "filled":
    case "generated":
      return sized(cx, use, type);
  }
}

function wrappedInto({ element: { declared } }: Fixed, value: number): number {
  const { min, max } = STORAGES[declared!];
  const span = max - min + 1;
  return ((((value - min) % span) + span) % span) + min;
}

function sizeOf(cx: Context, source: hir.Expr, length: Expr): Size | undefined {
  const known = constantNumber(length) ?? knownNumber(cx, source);
  if (known === undefined || !Number.isInteger(known)) return undefined;
  const isPossible = known >= 0 && known <= MAX_LENGTH;
  if (!isPossible) cx.report(problems.badLength(known, MAX_LENGTH), source.node);
  const isNamed =
    length.kind === "variable" && !length.variable.owner && constantNumber(length) === known;
  return {
    length: isPossible ? known : 0,
    lengthName: isNamed && isPossible ? length.variable : undefined,
  };
}

function sized(cx: Context, use: hir.NewArray, type: Fixed): Expr {
  const { origin, node } = use;
  const [source, part] = use.operands;
  const length = toInteger(cx, cx.value(source), "cut");
  const size = sizeOf(cx, source, length);
  let index: Variable | undefined;
  if (use.form === "generated") {
    index = newVariable(use.index, slotOfVariable(cx.out, cx.instance, use.index), cx.fn);
    localsOf(cx.out, cx.instance).set(use.index, index);
  }
  const values = part ? [toElement(cx, cx.value(part), { type })] : [];
  if (size) {
    const form: Form = index
      ? { form: "generated", index, ...size }
      : { form: part ? "filled" : "zeros", ...size };
    return allocate(type, form, values, { origin, node });
  }
  const out: Stmt[] = [];
  const count = part ? cx.keep(checked(length, "length"), "length", out) : length;
  const filler = !index && part && cx.keep(values[0], "filler", out);
  const made = builtin("newArray", [count], type, { origin, node });
  if (!part) return made;
  const array = cx.keep(made, "array", out);
  if (filler) out.push(evaluate(builtin("fill", [array, filler], VOID)));
  else
    out.push(
      countingLoop(
        index!,
        count,
        [evaluate(assign(element(array, read(index!)), values[0]))],
        origin?.sizedBy && origin.node,
      ),
    );
  return sequence(out, array);
}

/** An array whose elements are about to be copied into one of this type. */
export function sourceArray(cx: Context, given: Expr): Expr | undefined {
  const array = present(cx, given);
  const { kind } = array.type;
  if (kind === "array" || kind === "list") return array;
  if (kind !== "never")
    cx.report(problems.wrongOperand("an array", describe(array.type)), nodeOf(given));
  return undefined;
}

/** Whether C++ can turn each element of one array into one of the other by a cast. */
function isCastable(from: Expr, to: { type: Expr["type"] }): boolean {
  const [a, b] = [elementSlot(from).type, elementSlot(to).type];
  if (elementSlot(from) === elementSlot(to)) return true;
  if (a.kind === "optional" && b.kind !== "optional") return false;
  if (a.kind === "never" || (a.kind === "double" && b.kind !== "double" && b.kind !== "optional"))
    return false;
  return (
    !(a.kind === "libraryEnum" && b.kind !== "int" && b.kind !== "libraryEnum") &&
    !(b.kind === "optional" && a.kind !== b.value.type.kind)
  );
}

/** A typed array takes null for 0 and undefined for NaN, which is 0 as an integer. */
function numberIn(cx: Context, item: Expr, { element: { type } }: Fixed): Expr {
  const number = assumePresent(item);
  if (type.kind !== "double") return choose(cx, isAbsent(item), literal(0), number, number.type);
  const none = choose(cx, isExactly(cx, item, "null"), literal(0), fraction(NaN), type);
  return choose(cx, isAbsent(item), none, number, type);
}

/** A copy in which each element has been converted by itself. */
function converted(cx: Context, source: Expr, type: Fixed, origin: hir.Origin | undefined): Expr {
  const out: Stmt[] = [];
  const kept = cx.keep(source, "source", out);
  const index = counter("i", cx.fn);
  const item = element(kept, read(index));
  const isNumbered = item.type.kind === "optional" && !type.element.type.absent;
  const value = toElement(cx, isNumbered ? numberIn(cx, item, type) : item, { type });
  const length = constantLength(kept);
  if (length !== undefined)
    return sequence(out, allocate(type, { form: "generated", index, length }, [value], { origin }));
  const array = cx.keep(builtin("newArray", [lengthOf(kept)], type, { origin }), "array", out);
  out.push(
    countingLoop(index, lengthOf(kept), [evaluate(assign(element(array, read(index)), value))]),
  );
  return sequence(out, array);
}

/** An array whose elements C++ can cast to those of another: itself, or else a converted copy. */
export function toItems(cx: Context, source: Expr, type: Fixed): Expr {
  if (isCastable(source, { type }) || elementSlot(source).type.kind === "never") return source;
  const node = nodeOf(source);
  return node
    ? converted(cx, source, type, madeAt(node, "copy"))
    : cx.report(problems.uncheckable(), undefined);
}

function gather(cx: Context, { operands, origin, node }: hir.NewArray, type: Fixed): Expr {
  const skipped: Stmt[] = [];
  const parts = operands.flatMap((each) => {
    if (each.kind !== "spread")
      return [{ value: toElement(cx, cx.value(each), { type }), isSpread: false }];
    const given = cx.value(each.operands[0]);
    const value = sourceArray(cx, given);
    if (!value) skipped.push(evaluate(after(present(cx, given), literal(0))));
    return value ? [{ value, isSpread: true }] : [];
  });
  const [only] = parts;
  if (parts.length === 1 && only.isSpread) {
    if (!isCastable(only.value, { type })) return converted(cx, only.value, type, origin);
    const length = constantLength(only.value);
    if (length !== undefined)
      return allocate(type, { form: "copied", length }, [only.value], { origin, node });
  }
  const spreads = parts.map(({ isSpread }) => isSpread);
  return sequence(
    skipped,
    builtin(
      "gather",
      parts.map(({ value, isSpread }) => (isSpread ? toItems(cx, value, type) : value)),
      type,
      { origin, node, spreads },
    ),
  );
}
