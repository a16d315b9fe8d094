import { marksAbsence } from "../analysis/memory/constancy.ts";
import { differInBits } from "../analysis/widths.ts";
import { literal, zeroOf } from "../ir/build.ts";
import { constantValue } from "../ir/constants.ts";
import type { Expr, Operation } from "../ir/nodes.ts";
import { atom, binary, prefix, type CExpr } from "../print/tree.ts";
import type { Emitter } from "./emitter.ts";
import { fraction, fractionPair } from "./fractions.ts";
import { asMembers } from "./integer.ts";
import { bitsPair, exactPair } from "./operands.ts";
import { textLiteral } from "./texts.ts";

const OPPOSITES: Record<string, string> = { "==": "!=", "!=": "==" };

function negated(code: CExpr): CExpr {
  if (code.kind === "prefix" && code.operator === "!") return code.operand;
  const opposite = code.kind === "binary" && OPPOSITES[code.operator];
  return opposite ? { ...code, operator: opposite } : prefix("!", code);
}

export function negation(cx: Emitter, value: Expr): CExpr {
  return negated(cx.scalar(value));
}

/** An operation that yields a boolean. */
export function condition(cx: Emitter, value: Operation): CExpr {
  const { operator } = value;
  const [left, right] = value.operands;
  if (operator === "!") return negation(cx, left);
  if (operator === "&&" || operator === "||")
    return binary(cx.scalar(left), operator, cx.scalar(right));
  // A constant may have to be `constexpr`, which the helpers for comparing are not.
  const constant = constantValue(value);
  if (constant !== undefined) return atom(String(constant));
  if (operator === "truthy") return truth(cx, left);
  if (operator === "isAbsent" || operator === "isNull") return absence(cx, operator, left);
  if (operator !== "isSameAddress") return comparison(cx, left, operator.slice(0, 2), right);
  const [a, b] = [left, right].map((each) =>
    each.kind === "literal" && typeof each.value === "string"
      ? textLiteral(cx, each.value, true)
      : cx.scalar(each),
  );
  return binary(a, "==", b);
}

function truth(cx: Emitter, value: Expr): CExpr {
  if (value.type.kind === "double") return cx.helper("isTruthy", [cx.scalar(value)]);
  if (value.type.kind === "string")
    return binary(prefix("*", cx.scalar(value)), "!=", atom("'\\0'"));
  return comparison(cx, value, "!=", value.type.kind === "int" ? literal(0) : zeroOf(value.type));
}

function absence(cx: Emitter, question: "isAbsent" | "isNull", value: Expr): CExpr {
  if (value.kind === "literal")
    return atom(String(question === "isNull" ? value.value === null : value.value == null));
  const isZero =
    question === "isAbsent" && value.type.absent !== "both" && !marksAbsence(value.type);
  return isZero
    ? binary(cx.scalar(value), "==", atom("nullptr"))
    : cx.helper(question, [cx.scalar(value)]);
}

function comparison(cx: Emitter, left: Expr, operator: string, right: Expr): CExpr {
  const { kind } = left.type;
  if (kind === "int") return compareIntegers(cx, left, operator, right);
  if (kind === "double") {
    const [a, b] = fractionPair(cx, fraction(cx, left), fraction(cx, right));
    return binary(a, operator, b);
  }
  const [a, b] = [cx.scalar(left), cx.scalar(right)];
  if (kind !== "string") return binary(a, operator, b);
  if (!(operator in OPPOSITES))
    return binary(cx.helper("compareText", [a, b]), operator, atom("0"));
  const isSame = cx.helper("isSameText", [a, b]);
  return operator === "==" ? isSame : negated(isSame);
}

function compareIntegers(cx: Emitter, left: Expr, operator: string, right: Expr): CExpr {
  const needsBits = operator in OPPOSITES && differInBits(cx.ranges.of(left), cx.ranges.of(right));
  const sides = (needsBits ? bitsPair : exactPair)(cx, left, right);
  const [a, b] = asMembers(...sides) ?? sides.map(({ code }) => code);
  return binary(a, operator, b);
}
