import { isConstant } from "../analysis/constancy.ts";
import { differInBits } from "../analysis/widths.ts";
import { zeroOf } from "../ir/build.ts";
import { MIRRORED } from "../ir/comparisons.ts";
import { constantValue } from "../ir/constants.ts";
import type { Expr, Operation } from "../ir/nodes.ts";
import { isReference } from "../ir/types.ts";
import { atom, binary, isSameCode, prefix, type CExpr } from "../print/tree.ts";
import type { Emitter } from "./emitter.ts";
import { commonType, type Integer } from "./integer.ts";
import { bitsPair, exactPair } from "./integers.ts";
import { identityOf } from "./references.ts";
import { hidden, isComplement, looksSettled, opaque } from "./settled-tests.ts";
import { scalar } from "./values.ts";

/** An operation that yields a boolean. */
export function condition(cx: Emitter, value: Operation): CExpr {
  const { operator } = value;
  const [left, right] = value.operands;
  if (operator === "!") return negation(cx, left);
  if (operator === "&&" || operator === "||")
    return binary(scalar(cx, left), operator, scalar(cx, right));
  // A constant may have to be `constexpr`, which the helpers for comparing are not.
  const constant = constantValue(value);
  if (constant !== undefined) return atom(String(constant));
  if (operator === "truthy") return comparison(cx, left, "!=", zeroOf(left.type));
  return comparison(cx, left, operator.slice(0, 2), right);
}

export function negation(cx: Emitter, value: Expr): CExpr {
  const isTruth = value.kind === "operation" && value.operator === "truthy";
  if (!isTruth || constantValue(value) !== undefined) return prefix("!", scalar(cx, value));
  const [tested] = value.operands;
  return comparison(cx, tested, "==", zeroOf(tested.type));
}

function comparison(cx: Emitter, left: Expr, operator: string, right: Expr): CExpr {
  if (left.type.kind === "int") return compareIntegers(cx, left, operator, right);
  const [a, b] = [left, right].map((each) =>
    isReference(each.type) ? identityOf(cx, each) : scalar(cx, each),
  );
  if (left.type.kind === "string") {
    const isSame = cx.helper("isSameText", [a, b]);
    return operator === "==" ? isSame : prefix("!", isSame);
  }
  const isAddress = (each: Expr): boolean =>
    isConstant(each) || (each.kind === "variable" && cx.aliases.has(each.variable));
  const testsAddress = [left, right].some(isNull) && [left, right].every(isAddress);
  return binary(
    isSameCode(a, b) || testsAddress ? hidden(cx, a) : a,
    operator,
    testsAddress ? hidden(cx, b) : b,
  );
}

function isNull(value: Expr): boolean {
  return value.kind === "literal" && value.value === null;
}

function compareIntegers(cx: Emitter, left: Expr, operator: string, right: Expr): CExpr {
  const isEquality = operator === "==" || operator === "!=";
  const needsBits = isEquality && differInBits(cx.ranges.of(left), cx.ranges.of(right));
  const [a, b] = (needsBits ? bitsPair : exactPair)(cx, left, right);
  const mirrored = MIRRORED[operator] ?? operator;
  const hidesLeft = isSameCode(a.code, b.code) || looksSettled(cx, b, right, mirrored, left);
  const hidesRight = looksSettled(cx, a, left, operator, right);
  const written = (side: Integer, isHidden: boolean): CExpr =>
    isHidden || isComplement(side) ? opaque(cx, { ...side, type: commonType(a, b) }) : side.code;
  return binary(written(a, hidesLeft), operator, written(b, hidesRight));
}
