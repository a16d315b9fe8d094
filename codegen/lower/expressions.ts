import { ts } from "ts-morph";
import { conditional, literal, not, operation, present, REFUSED } from "../hir/build.ts";
import { sequence, truthy } from "../hir/build.ts";
import type { Expr, Stmt } from "../hir/nodes.ts";
import { evaluate, when } from "../ir/statements.ts";
import { withoutParentheses } from "../source/syntax.ts";
import { lowerArrayLiteral } from "./arrays.ts";
import { lowerStep, lowerSwap } from "./assignments.ts";
import { lowerCall, lowerNew } from "./calls.ts";
import { lowerChain } from "./chains.ts";
import type { Context } from "./context.ts";
import { lowerClosure } from "./functions.ts";
import { memberName } from "./keys.ts";
import { libraryEnumOf } from "./library-types.ts";
import { lowerNumber, lowerString, lowerTemplate } from "./literals.ts";
import { lowerElementAccess, lowerName, lowerPropertyAccess, lowerThis } from "./members.ts";
import { isQualifiedName } from "./members.ts";
import { orNever } from "./never.ts";
import { lowerObjectLiteral } from "./objects.ts";
import { lowerBinary, lowerDelete, lowerPrefix } from "./operators.ts";
import { admitsAbsence, mayBePrimitive } from "./types.ts";
import { refuseSyntax } from "./unsupported.ts";

const Kind = ts.SyntaxKind;
type Lowerer<N> = (cx: Context, node: N) => Expr;

const transparent: Lowerer<ts.ParenthesizedExpression> = (cx, node) =>
  cx.expression(node.expression);

const EXPRESSIONS: Partial<Record<ts.SyntaxKind, Lowerer<never>>> = {
  [Kind.NumericLiteral]: lowerNumber,
  [Kind.StringLiteral]: lowerString,
  [Kind.NoSubstitutionTemplateLiteral]: lowerString,
  [Kind.TemplateExpression]: lowerTemplate,
  [Kind.TrueKeyword]: (_, node) => literal(true, node),
  [Kind.FalseKeyword]: (_, node) => literal(false, node),
  [Kind.NullKeyword]: (_, node) => literal(null, node),
  [Kind.ThisKeyword]: lowerThis,
  [Kind.Identifier]: (cx, node: ts.Identifier) => orNever(cx, lowerName(cx, node), node),
  [Kind.ParenthesizedExpression]: transparent,
  [Kind.SatisfiesExpression]: transparent,
  [Kind.ExpressionWithTypeArguments]: transparent,
  [Kind.NonNullExpression]: lowerAssertion,
  [Kind.AsExpression]: lowerAssertion,
  [Kind.TypeAssertionExpression]: lowerAssertion,
  [Kind.PropertyAccessExpression]: (cx, node) => orNever(cx, lowerPropertyAccess(cx, node), node),
  [Kind.ElementAccessExpression]: lowerElementAccess,
  [Kind.CallExpression]: (cx, node) => orNever(cx, lowerCall(cx, node), node),
  [Kind.NewExpression]: lowerNew,
  [Kind.ArrayLiteralExpression]: lowerArrayLiteral,
  [Kind.ObjectLiteralExpression]: lowerObjectLiteral,
  [Kind.PrefixUnaryExpression]: lowerPrefix,
  [Kind.PostfixUnaryExpression]: lowerStep,
  [Kind.BinaryExpression]: lowerBinary,
  [Kind.DeleteExpression]: lowerDelete,
  [Kind.TypeOfExpression]: (cx, node: ts.TypeOfExpression) =>
    operation("typeof", [cx.expression(node.expression)], node),
  [Kind.VoidExpression]: (cx, node: ts.VoidExpression) =>
    sequence(cx.effect(node.expression), literal(undefined)),
  [Kind.ConditionalExpression]: (cx, node: ts.ConditionalExpression) => {
    const test = cx.condition(node.condition);
    return conditional(test, cx.expression(node.whenTrue), cx.expression(node.whenFalse), node);
  },
  [Kind.ArrowFunction]: (cx, node) => lowerClosure(cx, node),
  [Kind.FunctionExpression]: (cx, node) => lowerClosure(cx, node),
};

export function lowerExpression(cx: Context, node: ts.Expression): Expr {
  if (cx.searched.has(node)) return REFUSED;
  const lower = (EXPRESSIONS[node.kind] ?? refuseSyntax) as Lowerer<ts.Expression>;
  const plain = (): Expr => lower(cx, node);
  return cx.attempt(
    () => (ts.isOptionalChain(node) && lowerChain(cx, node, plain)) || plain(),
    () => searchForErrors(cx, node),
  );
}

/** One run reports the errors inside a refused construct too. */
function searchForErrors(cx: Context, node: ts.Expression): Expr {
  cx.searched.add(node);
  const isCall = ts.isCallOrNewExpression(node);
  const head = isCall ? node.expression : node;
  if (ts.isPropertyAccessExpression(head) && isValue(cx, head)) cx.expression(head.expression);
  if (ts.isTypeOfExpression(node)) cx.expression(node.expression);
  for (const each of (isCall && node.arguments) || [])
    cx.expression(ts.isSpreadElement(each) ? each.expression : each);
  return REFUSED;
}

const isValue = (cx: Context, member: ts.PropertyAccessExpression): boolean =>
  member.expression.kind !== Kind.SuperKeyword && !isQualifiedName(cx, member);

function lowerAssertion(cx: Context, node: ts.AssertionExpression | ts.NonNullExpression): Expr {
  const value = cx.expression(node.expression);
  if (!ts.isNonNullExpression(node) && ts.isConstTypeReference(node.type)) return value;
  const type = cx.typeOf(node);
  const wanted = libraryEnumOf(cx, type);
  const isAbsenceRuledOut =
    admitsAbsence(cx.typeOf(node.expression)) && !admitsAbsence(type) && mayBePrimitive(cx, type);
  // `null!` stands in for a value that comes later.
  const known = isAbsenceRuledOut && value.kind !== "literal" ? present(value, node) : value;
  const converts = wanted?.isNumber && !ts.isNonNullExpression(node);
  return converts ? { kind: "toEnum", type: wanted, operands: [known], node } : known;
}

function logicalOperator(node: ts.Node): "&&" | "||" | undefined {
  const kind = ts.isBinaryExpression(node) && node.operatorToken.kind;
  if (kind === Kind.AmpersandAmpersandToken) return "&&";
  return kind === Kind.BarBarToken ? "||" : undefined;
}

/** `if (thing.onHit)`, which asks for a method without taking it from its object. */
function hasOptionalMethod(cx: Context, node: ts.Expression): Expr | undefined {
  if (!ts.isPropertyAccessExpression(node) || ts.isOptionalChain(node)) return undefined;
  const { flags = 0 } = cx.symbolOf(node.name) ?? {};
  const isOptionalMethod = flags & ts.SymbolFlags.Optional && flags & ts.SymbolFlags.Method;
  if (!isOptionalMethod || isQualifiedName(cx, node)) return undefined;
  const operands = [cx.expression(node.expression)];
  return { kind: "ask", question: "callable", name: memberName(node.name), operands };
}

export function lowerCondition(cx: Context, expression: ts.Expression): Expr {
  const node = withoutParentheses(expression);
  const operator = logicalOperator(node);
  if (!operator) return hasOptionalMethod(cx, node) ?? truthy(cx.expression(node));
  const { left, right } = node as ts.BinaryExpression;
  return operation(operator, [cx.condition(left), cx.condition(right)]);
}

export function lowerEffect(cx: Context, expression: ts.Expression): Stmt[] {
  const node = withoutParentheses(expression);
  if (ts.isVoidExpression(node)) return cx.effect(node.expression);
  if (ts.isConditionalExpression(node))
    return [
      when(cx.condition(node.condition), cx.effect(node.whenTrue), cx.effect(node.whenFalse)),
    ];
  if (ts.isBinaryExpression(node)) {
    const { left, right, operatorToken } = node;
    if (operatorToken.kind === Kind.CommaToken) return [...cx.effect(left), ...cx.effect(right)];
    const operator = logicalOperator(node);
    if (operator) {
      const test = cx.condition(left);
      return [when(operator === "&&" ? test : not(test), cx.effect(right))];
    }
  }
  return cx.attempt(
    () => lowerSwap(cx, node) ?? [evaluate(cx.expression(node))],
    () => [],
  );
}
