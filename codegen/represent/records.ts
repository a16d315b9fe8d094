import * as problems from "../diagnostics/catalog.ts";
import { capitalised } from "../hir/build.ts";
import type * as hir from "../hir/nodes.ts";
import type { Cell, Shape } from "../infer/cells.ts";
import { propertiesOf } from "../infer/records.ts";
import { isPublic, meaningOf } from "../infer/shapes.ts";
import { allocate, sequence, zeroOf } from "../ir/build.ts";
import type { Expr, Stmt } from "../ir/nodes.ts";
import { canBeUndefined, describe, type Field } from "../ir/types.ts";
import { assumePresent, isAbsent, isExactly } from "./absence.ts";
import { checked, type Context } from "./context.ts";
import { choose, convert } from "./conversions.ts";
import { representDictionary } from "./dictionaries.ts";
import { methodsOf } from "./functions.ts";
import { fieldAt } from "./members.ts";
import { byShape, type Way } from "./polymorphism.ts";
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
  // Inference has refused an object with methods.
  if (cell.shapes.some(({ traits }) => traits.outer)) return;
  const names = new Set(
    cell.shapes.flatMap(({ lineage }) => lineage.flatMap(({ fields }) => [...fields.keys()])),
  );
  // The spread of an object with methods has been refused, and gave the shape no fields.
  const isCopied = (name: string): boolean =>
    isPublic(name) && !without.includes(name) && shape.fields.has(name);
  for (const name of [...names].filter(isCopied)) {
    const { field } = cx.types.layouts.placeOf(shape.fields.get(name)!);
    const { type } = field.slot;
    const previous = values.get(field) ?? zeroOf(type);
    const wayFor = (each: Shape): Way => {
      const meaning = meaningOf(each, name);
      if (meaning?.kind !== "field") return { key: undefined, apply: (_, __, [old]) => old };
      const apply: Way["apply"] = (inner, self, [old]) => {
        const given = fieldAt(inner, self, meaning.field);
        if (!canBeUndefined(given.type)) return given;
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
