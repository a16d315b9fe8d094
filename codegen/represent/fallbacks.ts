import type * as hir from "../hir/nodes.ts";
import { conditional, literal, not, operation, sequence, test } from "../ir/build.ts";
import type { Expr, Stmt } from "../ir/nodes.ts";
import { BOOL, type Type } from "../ir/types.ts";
import { after, assumePresent, isAbsent, isExactly } from "./absence.ts";
import { checkedAt, type Context } from "./context.ts";
import { choose, toCondition } from "./conversions.ts";

export function representCondition(cx: Context, expression: hir.Expr): Expr {
  const value = cx.value(expression);
  const truthOf = (each: Expr): Expr => {
    if (each.kind === "sequence")
      return { ...each, type: BOOL, operands: [truthOf(each.operands[0])] };
    const parts = splitAbsence(each);
    return parts ? test("&&", parts.isThere, toCondition(cx, parts.value)) : toCondition(cx, each);
  };
  return truthOf(value);
}

/** The parts of `isThere ? value : undefined`, or of the same the other way round. */
function splitAbsence(whole: Expr): { isThere: Expr; value: Expr } | undefined {
  if (whole.kind !== "conditional" || whole.checks) return undefined;
  const [condition, yes, no] = whole.operands;
  const isNothing = (each: Expr): boolean => each.kind === "literal" && each.value === undefined;
  if (isNothing(yes) === isNothing(no)) return undefined;
  const given = isNothing(no) ? yes : no;
  const value = given.kind === "operation" && given.operator === "wrap" ? given.operands[0] : given;
  return { isThere: isNothing(no) ? condition : not(condition), value };
}

export function representFallback(cx: Context, use: hir.ExprOf<"fallback">): Expr {
  const { operator, node } = use;
  const type = cx.typeOf(use);
  const left = cx.value(use.operands[0]);
  let other: Expr | undefined;
  const right = (): Expr => (other ??= cx.value(use.operands[1]));
  const isLogical = (operator === "&&" || operator === "||") && left.type.kind === "bool";
  if (isLogical && right().type.kind === "bool")
    return operation(operator, [left, right()], BOOL, node);
  // In C++ a field that nothing has set is zero, and would not take its default.
  const mayBeUnset =
    operator === "default" &&
    (left.kind === "field" || left.kind === "callVirtual") &&
    (left.type.absent ?? "null") === "null";
  const given = mayBeUnset ? checkedAt(left, node, "noDefault") : left;
  return fallBack(cx, operator, given, right, type, node);
}

function fallBack(
  cx: Context,
  operator: hir.ExprOf<"fallback">["operator"],
  left: Expr,
  right: () => Expr,
  type: Type,
  node: Expr["node"],
): Expr {
  if (left.kind === "sequence" && !left.checks)
    return sequence(left.statements, fallBack(cx, operator, left.operands[0], right, type, node));
  const parts = operator === "??" || operator === "default" ? splitAbsence(left) : undefined;
  if (parts && !parts.value.type.absent)
    return choose(cx, parts.isThere, parts.value, right(), type, node);
  const isAlwaysKept =
    operator === "??"
      ? !left.type.absent
      : operator === "default" && (left.type.absent ?? "null") === "null";
  if (isAlwaysKept && left.type.kind !== "void") return sequence([], left, node);
  if (left.type.kind === "void") return operator === "&&" ? left : after(left, right());
  const out: Stmt[] = [];
  const kept = cx.briefly(left, "value", out);
  // The emulator sees only the whole, since each arm is evaluated in some runs alone.
  const again = { ...kept, node: undefined, checks: undefined };
  const chosen =
    operator === "&&"
      ? choose(cx, toCondition(cx, kept), right(), falsyPart(again, type), type, node)
      : operator === "default"
        ? choose(
            cx,
            isExactly(cx, kept, "undefined"),
            right(),
            left.type.absent === "both" ? again : assumePresent(again),
            type,
            node,
          )
        : choose(
            cx,
            operator === "||" ? toCondition(cx, kept) : not(isAbsent(kept)),
            assumePresent(again),
            right(),
            type,
            node,
          );
  return sequence(out, chosen);
}

/** An object is falsy only when it is absent, so `enemy && enemy.x` is a number. */
function falsyPart(value: Expr, type: Type): Expr {
  const isObject = !/^(int|double|bool|libraryEnum|optional|string|never)$/.test(value.type.kind);
  if (!isObject) return value;
  const { absent } = value.type;
  if (absent !== "both")
    return absent
      ? literal(absent === "null" ? null : undefined)
      : { ...literal(undefined), type: { kind: "never" } };
  const [asNull, asUndefined] = [null, undefined].map((each) => ({ ...literal(each), type }));
  return conditional(test("isNull", value), asNull, asUndefined, type);
}
