import * as problems from "../diagnostics/catalog.ts";
import type { Folded } from "../constants/folding.ts";
import { madeAt } from "../hir/build.ts";
import type * as hir from "../hir/nodes.ts";
import { ANY_TEXT, type Cell } from "../infer/cells.ts";
import { builtin, conditional, fraction, literal, not, operation } from "../ir/build.ts";
import { sequence, test } from "../ir/build.ts";
import type { Expr, Operator, Stmt } from "../ir/nodes.ts";
import { BOOL, describe, DOUBLE, INT, type Type } from "../ir/types.ts";
import type { Context } from "./context.ts";
import {
  after,
  assumePresent,
  choose,
  convertExactly,
  isAbsent,
  isExactly,
} from "./conversions.ts";
import { present, quotientOf, toCondition, toDouble, toInteger, toNumber } from "./conversions.ts";
import { isTextual, joined, piecesOf, toText } from "./texts.ts";

type Node = Expr["node"];

export function constantOf({ value, isFraction }: Folded, node: Node): Expr {
  return isFraction ? fraction(value as number, node) : literal(value, node);
}

export function representOperation(cx: Context, use: hir.Operation): Expr {
  const { operator, operands, node } = use;
  if (operator === "+" && isTextual(cx, use))
    return joined(piecesOf(cx, use), node && madeAt(node));
  if (operator === "truthy") return representCondition(cx, operands[0]);
  // Of the constants, only a rounded quotient of integers gets here: `Math.floor(WIDTH / 3)`.
  const isRounded = operator === "floor" || operator === "trunc";
  if (isRounded && cx.solver.folding.of(operands[0])?.isFraction && cx.solver.folding.of(use)) {
    const parts = operands[0].operands.map((each) => toNumber(cx, cx.value(each)));
    return operation(`${operator}/`, parts, INT, node);
  }
  const values = operands.map((each) => cx.value(each));
  const [first, second] = values;
  switch (operator) {
    case "!":
      return not(toCondition(cx, first));
    case "&&":
    case "||":
      return test(operator, toCondition(cx, first), toCondition(cx, second));
    case "isAbsent":
      return isAbsent(first);
    case "===":
    case "!==":
    case "looseEquals":
    case "isSame": {
      const sides = operands.map((each) => cx.cellOf(each));
      return equality(cx, operator, first, second, cx.instance.meetings.get(use)!, sides);
    }
    case "<":
    case "<=":
    case ">":
    case ">=":
      return ordering(cx, operator, first, second);
    case "sortsBefore":
      return test("<", toText(cx, first), toText(cx, second));
    case "toNumber":
      return numberFrom(cx, first, cx.typeOf(use), node);
    case "floor":
    case "ceil":
    case "trunc":
    case "round":
      return rounding(cx, operator, first, node);
    case "+":
    case "-":
    case "*":
    case "/":
    case "%":
    case "**":
    case "negate":
    case "min":
    case "max":
    case "abs":
    case "sign":
    case "&":
    case "|":
    case "^":
    case "~":
    case "<<":
    case ">>":
    case ">>>":
    case "imul":
    case "clz32":
      return arithmetic(cx, operator, values, cx.cellOf(use), node);
  }
}

const BITWISE = new Set(["&", "|", "^", "~", "<<", ">>", ">>>", "imul", "clz32"]);

/** `result` is the cell that inference has for it. */
export function arithmetic(
  cx: Context,
  operator: Operator,
  given: Expr[],
  result: Cell,
  node: Node,
): Expr {
  const values = given.map((each) =>
    each.type.kind === "bool" ? operation("toNumber", [each], INT) : each,
  );
  if (BITWISE.has(operator))
    return operation(
      operator,
      values.map((each) => toInteger(cx, each, "wraps")),
      INT,
      node,
    );
  if (result.fraction)
    return operation(
      operator,
      values.map((each) => toDouble(cx, each)),
      DOUBLE,
      node,
    );
  // A quotient that is no fraction is one of constants.
  return operation(
    operator === "/" ? "trunc/" : operator,
    values.map((each) => toInteger(cx, each, "exact")),
    INT,
    node,
  );
}

function rounding(cx: Context, operator: hir.Rounding, given: Expr, node: Node): Expr {
  const value = toNumber(cx, given);
  if (value.type.kind === "int") return value;
  const quotient =
    (operator === "floor" || operator === "trunc") && quotientOf(value, `${operator}/`, node);
  return quotient || operation(operator, [value], INT, node);
}

function numberFrom(cx: Context, value: Expr, type: Type, node: Node): Expr {
  if (value.type.kind === "void") return after(value, fraction(NaN));
  if (value.type.absent) {
    const out: Stmt[] = [];
    const kept = cx.keep(value, "value", out);
    const none =
      value.type.absent === "null"
        ? literal(0)
        : choose(cx, isExactly(cx, kept, "null"), literal(0), fraction(NaN), type);
    return sequence(
      out,
      choose(cx, isAbsent(kept), none, numberFrom(cx, assumePresent(kept), type, undefined), type),
      node,
    );
  }
  if (value.type.kind === "string") return builtin("parseNumber", [value], DOUBLE, { node });
  return value.type.kind === "bool"
    ? operation("toNumber", [value], INT, node)
    : toNumber(cx, value);
}

function ordering(cx: Context, operator: Operator, left: Expr, right: Expr): Expr {
  const sides = [left, right].map((each) => present(cx, each));
  if (sides.every(({ type }) => type.kind === "string")) return test(operator, ...sides);
  const numbers = sides.map((each) =>
    each.type.kind === "bool" ? operation("toNumber", [each], INT) : toNumber(cx, each),
  );
  const isFraction = numbers.some(({ type }) => type.kind === "double");
  return test(operator, ...(isFraction ? numbers.map((each) => toDouble(cx, each)) : numbers));
}

export function equality(
  cx: Context,
  operator: "===" | "!==" | "looseEquals" | "isSame",
  left: Expr,
  right: Expr,
  meeting: Cell,
  sides: Cell[],
): Expr {
  if (operator === "!==") {
    const same = equality(cx, "===", left, right, meeting, sides);
    return same.kind === "operation" && same.operator === "===" ? { ...same, operator } : not(same);
  }
  const isAbsentOnly = ({ type }: Expr): boolean =>
    type.kind === "void" || (type.kind === "never" && type.absent !== "both");
  const absentSide = [right, left].find(isAbsentOnly);
  if (absentSide) {
    const out: Stmt[] = [];
    const other =
      absentSide === right
        ? right.kind === "literal"
          ? left
          : cx.keep(left, "value", out)
        : right;
    const which = absentSide.type.absent === "null" ? "null" : "undefined";
    return sequence(
      out,
      after(absentSide, operator === "looseEquals" ? isAbsent(other) : isExactly(cx, other, which)),
    );
  }
  const type = cx.types.typeOf(meeting);
  if (type.kind === "console")
    return cx.report(problems.wrongOperand("a value", describe(type)), meeting.node);
  const [a, b] = [left, right].map((each) =>
    convertExactly(cx, each, type.kind === "int" ? INT : type),
  );
  const isFraction =
    type.kind === "double" || (type.kind === "optional" && type.value.type.kind === "double");
  const isLoose = operator === "looseEquals" && type.absent === "both";
  if (type.kind === "string" && !meeting.has(ANY_TEXT) && !isLoose) {
    for (const atom of sides[0].atoms)
      if (atom.kind === "text" && sides[1].has(atom)) cx.out.internedTexts.add(atom.text);
    return test("isSameAddress", a, b);
  }
  if (!isLoose && !(operator === "isSame" && isFraction)) return test("===", a, b);
  const out: Stmt[] = [];
  const [x, y] = [a, b].map((each) => cx.keep(each, "side", out));
  const isOdd = (side: Expr): Expr => (isLoose ? isAbsent(side) : test("!==", side, side));
  return sequence(out, test("||", test("===", x, y), test("&&", isOdd(x), isOdd(y))));
}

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
  return fallBack(cx, operator, left, right, type, node);
}

function fallBack(
  cx: Context,
  operator: hir.ExprOf<"fallback">["operator"],
  left: Expr,
  right: () => Expr,
  type: Type,
  node: Node,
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
