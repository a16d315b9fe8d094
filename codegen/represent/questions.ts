import * as problems from "../diagnostics/catalog.ts";
import { capitalised } from "../hir/build.ts";
import type * as hir from "../hir/nodes.ts";
import type { Cell, Shape } from "../infer/cells.ts";
import { meaningOf } from "../infer/shapes.ts";
import { assign, builtin, literal, not, sequence, test } from "../ir/build.ts";
import type { Expr, Stmt } from "../ir/nodes.ts";
import { BOOL, describe, rootOf, VOID } from "../ir/types.ts";
import { absentLiteral, after, assumePresent, isAbsent, isExactly, present } from "./absence.ts";
import { byClass } from "./class-values.ts";
import { checked, type Context } from "./context.ts";
import { madeUp, methodsOf } from "./functions.ts";
import { candidatesOf, fieldAt, keyOf } from "./members.ts";
import { byShape, callVirtual, type Way } from "./polymorphism.ts";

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

export function representIsInstance(cx: Context, { operands }: hir.Expr): Expr {
  const out: Stmt[] = [];
  const [objects, classes] = operands.map((each) => cx.cellOf(each));
  const object = cx.keep(cx.value(operands[0]), "object", out);
  const isOne = (shape: Shape): Expr => instanceOf(cx, object, objects, shape.traits.class!.key);
  return sequence(out, byClass(cx, cx.value(operands[1]), classes, BOOL, isOne));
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
