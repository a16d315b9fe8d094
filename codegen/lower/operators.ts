import { ts } from "ts-morph";
import * as problems from "../diagnostics/catalog.ts";
import { literal, not, operation, sequence } from "../hir/build.ts";
import type { Expr, Operator } from "../hir/nodes.ts";
import { isAssignment, withoutParentheses } from "../source/syntax.ts";
import { lowerAssignment, lowerStep, lowerTarget } from "./assignments.ts";
import { refuse, type Context } from "./context.ts";
import { keyOf } from "./keys.ts";
import { lowerNumber, numberAt } from "./literals.ts";
import { lowerAddends } from "./texts.ts";

const Kind = ts.SyntaxKind;

export function lowerBinary(cx: Context, node: ts.BinaryExpression): Expr {
  const { left, right, operatorToken } = node;
  const token = ts.tokenToString(operatorToken.kind)!;
  if (isAssignment(node)) return lowerAssignment(cx, node);
  if (token === ",") return sequence(cx.effect(left), cx.expression(right));
  if (token === "instanceof") return lowerInstanceOf(cx, node);
  if (token === "in" && ts.isStringLiteralLike(left))
    return { kind: "ask", question: "in", name: left.text, operands: [cx.expression(right)], node };
  if (token === "+") return operation(token, lowerAddends(cx, node), node);
  const operands = [cx.expression(left), cx.expression(right)];
  if (token === "in") return { kind: "hasKey", operands, node };
  if (token === "&&" || token === "||" || token === "??")
    return { kind: "fallback", operator: token, operands, node };
  if (token === "==") return operation("looseEquals", operands, node);
  if (token === "!=") return { ...not(operation("looseEquals", operands)), node };
  return operation(token as Operator, operands, node);
}

function lowerInstanceOf(cx: Context, node: ts.BinaryExpression): Expr {
  const name = withoutParentheses(node.right);
  const declaration = cx.declarationOf(ts.isPropertyAccessExpression(name) ? name.name : name);
  const isGames =
    declaration && ts.isClassDeclaration(declaration) && cx.sources.origin(declaration) === "game";
  const key = isGames && keyOf(declaration);
  if (!key && declaration && cx.sources.origin(declaration) === "game") {
    const operands = [cx.expression(node.left), cx.expression(name)];
    return { kind: "isInstance", operands, node };
  }
  const remedy = "Name one of the game's classes after it.";
  if (!key) refuse(problems.unsupportedSyntax("This `instanceof`", remedy), node.right);
  return {
    kind: "ask",
    question: "instanceof",
    name: key,
    operands: [cx.expression(node.left)],
    node,
  };
}

export function lowerPrefix(cx: Context, node: ts.PrefixUnaryExpression): Expr {
  const { operator, operand } = node;
  if (operator === Kind.ExclamationToken) return operation("!", [cx.condition(operand)], node);
  if (operator === Kind.TildeToken) return operation("~", [cx.expression(operand)], node);
  if (operator === Kind.PlusToken) return operation("toNumber", [cx.expression(operand)], node);
  if (operator !== Kind.MinusToken) return lowerStep(cx, node);
  if (!ts.isNumericLiteral(operand)) return operation("negate", [cx.expression(operand)], node);
  const { value, spelling } = lowerNumber(cx, operand);
  return numberAt(node, -Number(value), spelling);
}

export function lowerDelete(cx: Context, node: ts.DeleteExpression): Expr {
  const { place } = lowerTarget(cx, node.expression);
  if (place?.kind !== "member" && place?.kind !== "index")
    return refuse(problems.readOnly(node.expression.getText()), node);
  const key = place.kind === "member" ? [literal(place.name)] : [];
  return { kind: "delete", operands: [...place.operands, ...key], node };
}
