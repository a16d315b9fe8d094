import * as problems from "../diagnostics/catalog.ts";
import { ANY_TEXT, type Cell } from "../infer/cells.ts";
import { literal, not, operation, sequence, test } from "../ir/build.ts";
import { constantNumber } from "../ir/constants.ts";
import type { Expr, Operator, Stmt } from "../ir/nodes.ts";
import { describe, INT } from "../ir/types.ts";
import { after, isAbsent, isExactly, present } from "./absence.ts";
import type { Context } from "./context.ts";
import { convertExactly } from "./conversions.ts";
import { toDouble, toNumber } from "./numbers.ts";

/** `1 / n < 0` is how JavaScript asks whether `n` is -0, and an integer has no answer to that. */
function refuseSignOfZero(cx: Context, quotient: Expr, limit: Expr): void {
  if (quotient.kind !== "operation" || quotient.operator !== "/") return;
  const [one, divisor] = quotient.operands;
  const isInteger = divisor.kind === "operation" && divisor.operator === "toDouble";
  if (!isInteger || constantNumber(one) !== 1 || constantNumber(limit) !== 0) return;
  const remedy = "An integer has one zero, so compare the integer itself.";
  cx.report(problems.unsupportedSyntax("Testing the sign of `1 / n`", remedy), quotient.node);
}

export function ordering(cx: Context, operator: Operator, left: Expr, right: Expr): Expr {
  refuseSignOfZero(cx, left, right);
  refuseSignOfZero(cx, right, left);
  const sides = [left, right].map((each) => present(cx, each));
  // No run gets past a side that has no value.
  if (sides.some(({ type }) => type.kind === "never"))
    return after(sides[0], after(sides[1], literal(false)));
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
