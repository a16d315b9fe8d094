import * as problems from "../diagnostics/catalog.ts";
import type * as hir from "../hir/nodes.ts";
import type { Arrays } from "../infer/cells.ts";
import { propertiesOf } from "../infer/records.ts";
import { enumerableFields } from "../infer/shapes.ts";
import { allocate, builtin, counter, countingLoop, element, lengthOf } from "../ir/build.ts";
import { literal, not, read, sequence, test, UNREACHED } from "../ir/build.ts";
import type { Expr, Stmt } from "../ir/nodes.ts";
import { evaluate, when } from "../ir/statements.ts";
import { describe, VOID, type Type, type TypeOf } from "../ir/types.ts";
import { after, assumePresent, isAbsent, present } from "./absence.ts";
import { checked, type Context } from "./context.ts";
import { convert } from "./conversions.ts";
import { fieldAt, keyOf, valuesOf } from "./members.ts";

function keysOf(map: Expr): Expr {
  return builtin("keys", [map], { kind: "list", element: (map.type as TypeOf<"map">).key });
}

export function representDictionary(cx: Context, use: hir.NewRecord, type: TypeOf<"map">): Expr {
  const out: Stmt[] = [];
  const made = builtin("newMap", [], type, { origin: use.origin, node: use.node });
  const record = cx.keep(made, "record", out);
  for (const { property, name, key, value } of propertiesOf(cx.solver, use)) {
    if (!value) continue;
    if (property.kind === "spread") {
      const source = cx.keep(cx.value(value), "source", out);
      out.push(...copyEntries(cx, record, source, property.without));
    } else {
      const text = keyOf(cx, name === undefined ? cx.value(key!) : literal(name, use.node), true);
      out.push(setProperty(cx, record, text, cx.value(value)));
    }
  }
  return sequence(out, record);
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
