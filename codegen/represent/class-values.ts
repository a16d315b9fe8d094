import * as problems from "../diagnostics/catalog.ts";
import type * as hir from "../hir/nodes.ts";
import type { Cell, Shape } from "../infer/cells.ts";
import { staticOf } from "../infer/statics.ts";
import { sequence, test, UNREACHED } from "../ir/build.ts";
import type { Expr, Stmt } from "../ir/nodes.ts";
import { canBeUndefined, type Type } from "../ir/types.ts";
import { present } from "./absence.ts";
import { checkedAt, type Context } from "./context.ts";
import { choose, convertExactly } from "./conversions.ts";
import { functionValue } from "./functions.ts";
import { readVariable } from "./variables.ts";

/** A class that varies is compared with each class that it can be. */
export function byClass(
  cx: Context,
  given: Expr,
  cell: Cell,
  type: Type,
  valueFor: (shape: Shape) => Expr,
): Expr {
  const out: Stmt[] = [];
  const kept = cx.keep(present(cx, given), "kind", out);
  const targets = [...(cell.find("functions")?.root.targets ?? [])];
  if (targets.some(({ constructs }) => !constructs))
    return cx.report(problems.wrongOperand("a class or an object", "a function"), given.node);
  const last = targets.pop();
  const choice = targets.reduceRight(
    (others, each) => {
      const one = convertExactly(cx, functionValue(cx, each, undefined), kept.type);
      return choose(cx, test("===", kept, one), valueFor(each.constructs!), others, type);
    },
    last ? valueFor(last.constructs!) : UNREACHED,
  );
  return sequence(out, choice);
}

export function readStatic(
  cx: Context,
  member: hir.Member,
  given: Expr,
  cell: Cell,
  type: Type,
): Expr {
  const value = byClass(cx, given, cell, type, (shape) => {
    const declared = staticOf(cx.solver, shape, member.name);
    if (!declared) return cx.report(problems.staticThroughValue(), member.node);
    return declared.kind === "variable"
      ? readVariable(cx, declared.variable, undefined)
      : functionValue(cx, cx.solver.instanceOf(declared.fn), undefined);
  });
  const isSet = !canBeUndefined(type);
  return { ...(isSet ? checkedAt(value, member.node, "defined") : value), node: member.node };
}
