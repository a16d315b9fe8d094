import { capitalised } from "../hir/build.ts";
import type * as hir from "../hir/nodes.ts";
import type { Shape } from "../infer/cells.ts";
import { mergedMember } from "../infer/merges.ts";
import { isPublic, meaningOf } from "../infer/shapes.ts";
import { literal, not, sequence } from "../ir/build.ts";
import type { Expr } from "../ir/nodes.ts";
import { evaluate, when } from "../ir/statements.ts";
import { VOID } from "../ir/types.ts";
import { assumePresent, isAbsent, isExactly, present } from "./absence.ts";
import { writeMember } from "./assignments.ts";
import { checked, type Context } from "./context.ts";
import { fieldAt } from "./members.ts";
import { byShape, type Way } from "./polymorphism.ts";

/** Both operands are kept in variables already. A field that the source lacks is left as it was. */
export function representMerge(cx: Context, use: hir.Expr): Expr {
  const [target, source] = use.operands.map((each) => cx.value(each));
  const [targets, cell] = use.operands.map((each) => cx.cellOf(each));
  const fields = cell.shapes.flatMap(({ lineage }) =>
    lineage.toReversed().flatMap((each) => [...each.fields.values()]),
  );
  const stores = [...new Set(fields.map(({ name }) => name))].filter(isPublic).map((name) => {
    const mayLack = fields.some((each) => each.name === name && each.cell.find("undefined"));
    const wayFor = (shape: Shape): Way => {
      const meaning = meaningOf(shape, name);
      if (meaning?.kind !== "field") return { key: undefined, apply: () => literal(undefined) };
      const apply: Way["apply"] = (inner, self, [object]) => {
        const given = fieldAt(inner, self, meaning.field);
        const value = given.type.absent === "undefined" ? assumePresent(given) : given;
        const store = evaluate(writeMember(inner, mergedMember(use, name), object, targets, value));
        const isGiven = not(isExactly(inner, given, "undefined"));
        return sequence([mayLack ? when(isGiven, [store]) : store], literal(undefined));
      };
      return { key: cx.types.layouts.placeOf(meaning.field).field, apply };
    };
    return evaluate(
      byShape(cx, {
        name: `copy${capitalised(name)}`,
        object: assumePresent(checked(source, "noUndefined", name)),
        cell,
        values: [present(cx, target)],
        result: () => VOID,
        wayFor,
      }),
    );
  });
  return sequence(
    source.type.absent ? [when(not(isAbsent(source)), stores)] : stores,
    literal(undefined),
  );
}
