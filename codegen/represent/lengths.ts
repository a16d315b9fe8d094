import { OPERATIONS } from "../constants/operations.ts";
import type * as hir from "../hir/nodes.ts";
import { propertiesOf } from "../infer/records.ts";
import type { Context } from "./context.ts";

/** The value of a length that comes from constants' fields and elements, where nothing writes. */
export function knownNumber(cx: Context, expression: hir.Expr): number | undefined {
  const known = new Map<hir.Expr, number | undefined>();
  const numberOf = (given: hir.Expr): number | undefined => {
    const source = sourceOf(given);
    if (!known.has(source)) known.set(source, workOut(source));
    return known.get(source);
  };

  function workOut(source: hir.Expr): number | undefined {
    const constant = cx.solver.folding.of(source)?.value;
    if (constant !== undefined) return typeof constant === "number" ? constant : undefined;
    if (source.kind === "member" && source.name === "length") return lengthOf(source.operands[0]);
    if (source.kind === "index") {
      const table = unchangedArray(source.operands[0]);
      return table?.form === "table" ? table.values[numberOf(source.operands[1]) ?? -1] : undefined;
    }
    const values = source.kind === "operation" ? source.operands.map(numberOf) : [undefined];
    if (source.kind !== "operation" || values.includes(undefined)) return undefined;
    const result = OPERATIONS[source.operator](...(values as [number, number]));
    return typeof result === "number" ? result : undefined;
  }

  function lengthOf(whole: hir.Expr): number | undefined {
    const source = sourceOf(whole);
    const text = cx.solver.folding.of(source)?.value;
    if (typeof text === "string") return text.length;
    if (
      source.kind !== "array" ||
      source === whole ||
      cellIn(whole)?.find("arrays")?.root.areLists !== false
    )
      return undefined;
    if (source.form === "table") return source.values.length;
    if (source.form === "gathered") return undefined;
    return source.form === "elements" ? source.operands.length : numberOf(source.operands[0]);
  }

  function unchangedArray(whole: hir.Expr): hir.NewArray | undefined {
    const [source, arrays] = [sourceOf(whole), cellIn(whole)?.find("arrays")?.root];
    // A typed array may have wrapped what it was given.
    if (source.kind !== "array" || source === whole || source.storage || !arrays || arrays.areLists)
      return undefined;
    return cx.out.inference.storages.of(arrays.element).isAssigned ? undefined : source;
  }

  /** A constant's initialiser was inferred with its module. */
  function cellIn(part: hir.Expr): ReturnType<Context["cellOf"]> | undefined {
    return [cx.instance, ...cx.out.inference.starts.values()]
      .find(({ cells }) => cells.has(part))
      ?.cells.get(part);
  }

  /** Follows constants, fields and elements back to the expression that gave them their value. */
  function sourceOf(value: hir.Expr, depth = 0): hir.Expr {
    const variable = cx.solver.declarations.variableIn(value);
    const part = variable ? cx.solver.folding.initialiserOf(variable) : partOf(value);
    return part && depth < 100 ? sourceOf(part, depth + 1) : value;
  }

  function partOf(value: hir.Expr): hir.Expr | undefined {
    const [whole, key] = value.operands;
    if (value.kind === "index") {
      const table = unchangedArray(whole);
      return table?.form === "elements" ? table.operands[numberOf(key) ?? -1] : undefined;
    }
    const record = value.kind === "member" ? sourceOf(whole) : undefined;
    if (value.kind !== "member" || record?.kind !== "record" || record === whole) return undefined;
    const fields = cellIn(whole)?.shapes.map((shape) => shape.fields.get(value.name)) ?? [];
    const isUnchanged =
      fields.length > 0 &&
      fields.every((each) => each && !cx.out.inference.storages.of(each.cell).isAssigned);
    const parts = propertiesOf(cx.solver, record);
    if (!isUnchanged || parts.some(({ name }) => name === undefined)) return undefined;
    return parts.findLast(({ name }) => name === value.name)?.value;
  }

  return numberOf(expression);
}
