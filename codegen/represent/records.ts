import * as problems from "../diagnostics/catalog.ts";
import { capitalised } from "../hir/build.ts";
import type * as hir from "../hir/nodes.ts";
import type { Arrays, Cell, Shape } from "../infer/cells.ts";
import { propertiesOf } from "../infer/literals.ts";
import { enumerableFields, isPublic, meaningOf } from "../infer/shapes.ts";
import {
  allocate,
  assign,
  builtin,
  counter,
  countingLoop,
  element,
  lengthOf,
} from "../ir/build.ts";
import { literal, not, read, sequence, test, UNREACHED, zeroOf } from "../ir/build.ts";
import type { Expr, Stmt } from "../ir/nodes.ts";
import { evaluate, when } from "../ir/statements.ts";
import { BOOL, describe, rootOf, VOID, type Field, type Type, type TypeOf } from "../ir/types.ts";
import { checked, type Context } from "./context.ts";
import {
  absentLiteral,
  after,
  assumePresent,
  choose,
  convert,
  isAbsent,
  isExactly,
} from "./conversions.ts";
import { present } from "./conversions.ts";
import { madeUp, methodsOf } from "./functions.ts";
import { candidatesOf, fieldAt, keyOf, valuesOf } from "./members.ts";
import { byShape, callVirtual, type Way } from "./polymorphism.ts";
import { capturedValues, captureFields } from "./variables.ts";

export function representRecord(cx: Context, use: hir.NewRecord): Expr {
  const made = cx.instance.made.get(use)!;
  if (made.kind === "maps") return representDictionary(cx, use, cx.types.typeOfMaps(made));
  const shape = made as Shape;
  const { layouts } = cx.types;
  const struct = layouts.structOf(shape);
  const parts = propertiesOf(cx.solver, use);
  const isPlain =
    new Set(parts.map(({ name }) => name ?? "")).size === parts.length &&
    parts.every(({ name }) => name !== undefined);
  const out: Stmt[] = [];
  const values = new Map<Field, Expr>();
  for (const { property, name, value } of parts) {
    if (!value) continue;
    const given = cx.value(value);
    if (property.kind === "spread") {
      spreadFields(
        cx,
        shape,
        cx.keep(given, "source", out),
        cx.cellOf(value),
        property.without,
        values,
        out,
      );
      continue;
    }
    const { field } = layouts.placeOf(shape.fields.get(name!)!);
    const stored = convert(cx, given, field.slot.type);
    values.set(field, isPlain ? stored : cx.keep(stored, name!, out));
  }
  const carried =
    shape.traits.outer && captureFields(cx.out, struct, shape.traits.outer, methodsOf(shape));
  const { values: held = [], captured } = carried ? capturedValues(cx, carried) : {};
  const fields = [...values.keys(), ...(carried?.values() ?? [])];
  const more = { origin: use.origin, node: use.node, captured };
  return sequence(
    out,
    allocate(
      { kind: "object", struct },
      { form: "record", fields },
      [...values.values(), ...held],
      more,
    ),
  );
}

/** A field that the source lacks, or may lack, keeps the value that it had so far. */
function spreadFields(
  cx: Context,
  shape: Shape,
  source: Expr,
  cell: Cell,
  without: readonly string[],
  values: Map<Field, Expr>,
  out: Stmt[],
): void {
  if (source.type.kind !== "object") {
    if (source.type.kind !== "never")
      cx.report(problems.wrongOperand("an object", describe(source.type)), source.node);
    return;
  }
  const names = new Set(
    cell.shapes.flatMap(({ lineage }) => lineage.flatMap(({ fields }) => [...fields.keys()])),
  );
  for (const name of [...names].filter((each) => isPublic(each) && !without.includes(each))) {
    const { field } = cx.types.layouts.placeOf(shape.fields.get(name)!);
    const { type } = field.slot;
    const previous = values.get(field) ?? zeroOf(type);
    const wayFor = (each: Shape): Way => {
      const meaning = meaningOf(each, name);
      if (meaning?.kind !== "field") return { key: undefined, apply: (_, __, [old]) => old };
      const apply: Way["apply"] = (inner, self, [old]) => {
        const given = fieldAt(inner, self, meaning.field);
        if (!/^(undefined|both)$/.test(given.type.absent ?? "")) return given;
        return choose(
          inner,
          isExactly(inner, given, "undefined"),
          old,
          given.type.absent === "both" ? given : assumePresent(given),
          type,
        );
      };
      return { key: cx.types.layouts.placeOf(meaning.field).field, apply };
    };
    const overrides =
      values.has(field) &&
      cell.shapes.some((each) => each.fields.get(name)?.cell.find("undefined"));
    const object = assumePresent(overrides ? checked(source, "noUndefined", name) : source);
    const taken = byShape(cx, {
      name: `get${capitalised(name)}`,
      object,
      cell,
      values: [previous],
      result: () => type,
      wayFor,
    });
    const value = source.type.absent
      ? choose(cx, isAbsent(source), previous, taken, type)
      : convert(cx, taken, type);
    values.set(field, cx.keep(value, name, out));
  }
}

function keysOf(map: Expr): Expr {
  return builtin("keys", [map], { kind: "list", element: (map.type as TypeOf<"map">).key });
}

function representDictionary(cx: Context, use: hir.NewRecord, type: TypeOf<"map">): Expr {
  const out: Stmt[] = [];
  const stores = propertiesOf(cx.solver, use).flatMap(({ property, name, key, value }) => {
    if (!value) return [];
    const text =
      property.kind === "spread"
        ? undefined
        : cx.keep(
            keyOf(cx, name === undefined ? cx.value(key!) : literal(name, use.node), true),
            "key",
            out,
          );
    const given = cx.keep(cx.value(value), "value", out);
    return [
      (record: Expr): Stmt[] =>
        text
          ? [setProperty(cx, record, text, given)]
          : copyEntries(cx, record, given, property.kind === "spread" ? property.without : []),
    ];
  });
  const record = cx.keep(
    builtin("newMap", [], type, { origin: use.origin, node: use.node }),
    "record",
    out,
  );
  return sequence([...out, ...stores.flatMap((store) => store(record))], record);
}

function setProperty(cx: Context, record: Expr, key: Expr, value: Expr): Stmt {
  const { type } = (record.type as TypeOf<"map">).value!;
  return evaluate(builtin("setProperty", [record, key, convert(cx, value, type)], VOID));
}

function copyEntries(cx: Context, record: Expr, given: Expr, without: readonly string[]): Stmt[] {
  if (given.type.kind !== "map") return [];
  const source = assumePresent(given);
  const index = counter("i", cx.fn);
  const key = element(keysOf(source), read(index));
  const copy = without.reduce<Stmt>(
    (rest, name) => when(test("!==", key, literal(name)), [rest]),
    setProperty(cx, record, key, element(valuesOf(source), read(index))),
  );
  const loop = countingLoop(index, lengthOf(keysOf(source)), [copy]);
  return [given.type.absent ? when(not(isAbsent(given)), [loop]) : loop];
}

/** `Object.keys`, or the values in the same order. */
export function representContents(cx: Context, use: hir.ExprOf<"contents">): Expr {
  const object = present(cx, cx.value(use.operands[0]));
  if (object.type.kind === "map") return use.of === "keys" ? keysOf(object) : valuesOf(object);
  if (object.type.kind === "never") return after(object, UNREACHED);
  const [shape] = cx.cellOf(use.operands[0]).shapes;
  if (!shape) return cx.report(problems.wrongOperand("an object", describe(object.type)), use.node);
  const out: Stmt[] = [];
  const fields = enumerableFields(shape);
  const kept = cx.keep(
    checked(object, "hasKeys", fields.map(({ name }) => name).join()),
    "object",
    out,
  );
  const type: Type = {
    ...cx.types.typeOfArrays(cx.instance.made.get(use) as Arrays, false),
    kind: "array",
  };
  const values = fields.map((each) =>
    convert(
      cx,
      use.of === "keys" ? literal(each.name) : fieldAt(cx, kept, each),
      type.element.type,
    ),
  );
  const origin = use.node && ({ as: "hidden", node: use.node } as const);
  return sequence(
    [...out, evaluate(kept)],
    allocate(type, { form: "elements", length: values.length }, values, { origin }),
  );
}

function wayToAsk(cx: Context, shape: Shape, name: string, question: "in" | "callable"): Way {
  const meaning = meaningOf(shape, name);
  const isOptional =
    meaning?.kind === "field" &&
    (question === "in" ? meaning.field.isOptional : !!meaning.field.cell.atoms.size);
  if (!isOptional)
    return {
      key: !!meaning,
      apply: (_, self) =>
        after(
          self,
          literal((!!meaning && meaning.kind !== "field") || (!!meaning && question === "in")),
        ),
    };
  const apply: Way["apply"] = (inner, self) => {
    const value = fieldAt(inner, self, meaning.field);
    return not(question === "in" ? isExactly(inner, value, "undefined") : isAbsent(value));
  };
  return { key: cx.types.layouts.placeOf(meaning.field).field, apply };
}

function hasMember(
  cx: Context,
  object: Expr,
  cell: Cell,
  name: string,
  question: "in" | "callable",
): Expr {
  const wayFor = (shape: Shape): Way => wayToAsk(cx, shape, name, question);
  return byShape(cx, {
    name: `has${capitalised(name)}`,
    object,
    cell,
    values: [],
    result: () => BOOL,
    wayFor,
  });
}

export function representQuestion(cx: Context, use: hir.ExprOf<"ask">): Expr {
  const { question, name, node } = use;
  const [object, cell] = [cx.value(use.operands[0]), cx.cellOf(use.operands[0])];
  if (question === "instanceof") return instanceOf(cx, object, cell, name);
  if (name in Object.prototype) return cx.report(problems.reflection("This key"), node);
  if (object.type.kind === "map") return builtin("has", [present(cx, object), literal(name)], BOOL);
  if (object.type.kind === "never") return after(present(cx, object), literal(false));
  if (cell.shapes.length === 0)
    return cx.report(
      problems.wrongOperand("one of the game's objects", describe(object.type)),
      node,
    );
  return hasMember(
    cx,
    question === "in" ? checked(object, "noUndefined", name) : object,
    cell,
    name,
    question,
  );
}

function instanceOf(cx: Context, object: Expr, cell: Cell, key: hir.Key): Expr {
  const isOne = (shape: Shape): boolean =>
    shape.lineage.some(({ traits }) => traits.class?.key === key);
  if (!cell.shapes.some(isOne)) return after(object, literal(false));
  if (cell.shapes.every(isOne)) return not(isAbsent(object));
  const root = rootOf(cx.types.layouts.structOf(cell.shapes[0]));
  const named = cx.solver.shapes.filter(
    (each) => each.traits.class?.key === key && each.family.root === cell.shapes[0].family.root,
  );
  if (!cx.out.dispatches.has(named[0])) {
    const dispatch = {
      name: `is${named[0].name}`,
      root,
      signature: { parameters: [], result: { type: BOOL } },
    };
    cx.out.dispatches.set(named[0], dispatch);
    for (const struct of named.map((each) => cx.types.layouts.structOf(each)))
      madeUp(cx, { name: dispatch.name, struct, dispatch }, dispatch.signature, () => [
        { kind: "return", value: literal(true) },
      ]);
  }
  const ask = (value: Expr): Expr =>
    callVirtual(cx.out.dispatches.get(named[0])!, [assumePresent(value)]);
  if (!object.type.absent) return ask(object);
  const out: Stmt[] = [];
  const kept = cx.briefly(object, "value", out);
  return sequence(out, test("&&", not(isAbsent(kept)), ask(kept)));
}

/** `key in object`, for a key that varies. */
export function representHasKey(cx: Context, use: hir.Expr): Expr {
  const out: Stmt[] = [];
  const [keyCell, cell] = use.operands.map((each) => cx.cellOf(each));
  const key = cx.keep(checked(present(cx, cx.value(use.operands[0])), "ownKey"), "key", out);
  const object = cx.keep(present(cx, cx.value(use.operands[1])), "object", out);
  if (object.type.kind === "map")
    return sequence(out, builtin("has", [object, keyOf(cx, key, false)], BOOL));
  if (object.type.kind === "never") return sequence(out, literal(false));
  const hasBehaviour = cell.shapes.some(({ lineage }) =>
    lineage.some((each) => methodsOf(each).length > 0),
  );
  // `for…in` gives only the keys of fields.
  if (cell.shapes.length === 0 || (hasBehaviour && use.node))
    return cx.report(problems.reflection("This key"), use.node);
  if (!use.node) return sequence(out, literal(true));
  const tests = candidatesOf(cx, cell, keyCell, key).map(({ name, isNamed }) => {
    const has = hasMember(cx, checked(object, "noUndefined", name), cell, name, "in");
    return test("&&", isNamed, has);
  });
  return sequence(
    out,
    tests.length > 0 ? tests.reduce((a, b) => test("||", a, b)) : literal(false),
  );
}

export function representDelete(cx: Context, use: hir.Expr): Expr {
  const object = present(cx, cx.value(use.operands[0]));
  const key = cx.value(use.operands[1]);
  if (object.type.kind === "map")
    return after(builtin("delete", [object, keyOf(cx, key, false)], BOOL), literal(true));
  const name = cx.solver.folding.of(use.operands[1])?.value;
  if (object.type.kind !== "object" || name === undefined) {
    const remedy = "Use `splice` to take an element out of an array.";
    return object.type.kind === "never"
      ? after(object, literal(true))
      : cx.report(problems.unsupportedSyntax("This `delete`", remedy), use.node);
  }
  const wayFor = (shape: Shape): Way | undefined => {
    const meaning = meaningOf(shape, String(name));
    if (meaning?.kind !== "field") return undefined;
    const apply: Way["apply"] = (inner, self) => {
      const place = fieldAt(inner, self, meaning.field);
      return assign(place, absentLiteral(undefined, place.type));
    };
    return { key: cx.types.layouts.placeOf(meaning.field).field, apply };
  };
  const cell = cx.cellOf(use.operands[0]);
  return after(
    byShape(cx, {
      name: `delete${capitalised(String(name))}`,
      object,
      cell,
      values: [],
      result: () => VOID,
      wayFor,
    }),
    literal(true),
  );
}
