import { ts } from "ts-morph";
import * as problems from "../diagnostics/catalog.ts";
import { literal, operation, sequence } from "../ir/build.ts";
import { constantNumber } from "../ir/constants.ts";
import type { Expr, Literal, Operator } from "../ir/nodes.ts";
import { describe, type Type } from "../ir/types.ts";
import { isAssignment, lowerAssignment, lowerStep } from "./assignments.ts";
import { refuse, type Context } from "./context.ts";
import { harmonise, toInteger, wrapping } from "./convert.ts";
import { lowerCondition, lowerEffect, lowerExpression, lowerInteger } from "./expressions.ts";
import { withoutParentheses } from "./syntax.ts";
import { isConcatenation, lowerTemplate } from "./text.ts";
import { refuseSyntax } from "./unsupported.ts";

const Kind = ts.SyntaxKind;
const BITWISE = new Set(["&", "|", "^", "<<", ">>", ">>>"]);
const ARITHMETIC = new Set(["+", "-", "*", "%"]);
const ORDERINGS = new Set(["<", "<=", ">", ">="]);
const EQUALITIES: Record<string, Operator> = {
  "===": "===",
  "==": "===",
  "!==": "!==",
  "!=": "!==",
};

export function lowerBinary(cx: Context, node: ts.BinaryExpression, expected?: Type): Expr {
  const { left, right, operatorToken } = node;
  const token = ts.tokenToString(operatorToken.kind)!;
  if (isAssignment(node)) return lowerAssignment(cx, node);
  if (token === ",") return sequence(lowerEffect(cx, left), lowerExpression(cx, right, expected));
  if (token === "&&" || token === "||" || token === "??") {
    const first = lowerExpression(cx, left, expected);
    return fallback(cx, token, first, lowerExpression(cx, right, expected), node);
  }
  if (EQUALITIES[token]) {
    const [a, b] = harmonise(cx, lowerExpression(cx, left), lowerExpression(cx, right), node);
    return operation(EQUALITIES[token], [a, b], node);
  }
  if (ORDERINGS.has(token)) {
    return operation(token as Operator, [lowerNumeric(cx, left), lowerNumeric(cx, right)], node);
  }
  if (token === "in" || token === "instanceof") return refuseSyntax(cx, operatorToken);
  if (isConcatenation(cx, node)) return lowerTemplate(cx, node);
  const isTruncation = token === "|" && ts.isNumericLiteral(right) && right.text === "0";
  const first = isTruncation ? lowerQuotient(cx, left, "trunc/") : lowerInteger(cx, left);
  return arithmetic(token, first, lowerInteger(cx, right), node);
}

/** The operators that a compound assignment shares with the binary form. */
export function arithmetic(token: string, left: Expr, right: Expr, node: ts.Node): Expr {
  if (BITWISE.has(token)) return operation(token as Operator, [left, right].map(wrapping), node);
  if (ARITHMETIC.has(token)) return operation(token as Operator, [left, right], node);
  return token === "**" ? power(left, right, node) : refuse(problems.bareDivision(), node);
}

export function power(base: Expr, exponent: Expr, node: ts.Node): Expr {
  const value = (constantNumber(base) ?? NaN) ** (constantNumber(exponent) ?? NaN);
  const isExact = Number.isSafeInteger(value) && constantNumber(base) !== undefined;
  return isExact ? literal(value, node) : refuse(problems.power(), node);
}

/** An integer expression in the one position where it may be a division. */
export function lowerQuotient(cx: Context, operand: ts.Expression, operator: Operator): Expr {
  const node = withoutParentheses(operand);
  if (!ts.isBinaryExpression(node) || node.operatorToken.kind !== Kind.SlashToken) {
    return lowerInteger(cx, node);
  }
  return operation(operator, [lowerInteger(cx, node.left), lowerInteger(cx, node.right)], node);
}

export function fallback(
  cx: Context,
  operator: "&&" | "||" | "??",
  left: Expr,
  right: Expr,
  node: ts.Node,
): Expr {
  const [a, b, type] = harmonise(cx, left, right, node);
  if (type.kind === "bool" && operator !== "??") return operation(operator, [a, b], node);
  if (type.kind === "libraryEnum") refuse(problems.wrongOperand("a number", describe(type)), node);
  return { kind: "fallback", type, operator, operands: [a, b], node };
}

/** A number, or a boolean as 0 or 1. `conversion` is where the source asks for that number. */
export function lowerNumeric(cx: Context, node: ts.Expression, conversion?: ts.Node): Expr {
  const value = lowerExpression(cx, node);
  return value.type.kind === "bool"
    ? operation("toNumber", [value], conversion)
    : toInteger(value, node);
}

export function lowerPrefix(cx: Context, node: ts.PrefixUnaryExpression): Expr {
  switch (node.operator) {
    case Kind.ExclamationToken:
      return operation("!", [lowerCondition(cx, node.operand)], node);
    case Kind.TildeToken:
      return operation("~", [wrapping(lowerNumeric(cx, node.operand))], node);
    case Kind.PlusToken:
      return lowerNumeric(cx, node.operand, node);
    case Kind.MinusToken: {
      const operand = lowerNumeric(cx, node.operand);
      if (!ts.isNumericLiteral(node.operand) || operand.kind !== "literal") {
        return operation("negate", [operand], node);
      }
      const { value, spelling } = operand as Literal;
      return { ...literal(-Number(value), node), spelling };
    }
    default:
      return lowerStep(cx, node);
  }
}
