import { ts } from "ts-morph";
import * as problems from "../diagnostics/catalog.ts";
import { conditional, evaluate, literal, operation, read, refused } from "../ir/build.ts";
import type { Expr, Stmt } from "../ir/nodes.ts";
import { isReference, type Type } from "../ir/types.ts";
import { lowerArrayLiteral } from "./arrays.ts";
import { lowerAssignmentEffect, lowerStep } from "./assignments.ts";
import { lowerCall } from "./calls.ts";
import { refuse, type Context } from "./context.ts";
import { convert, harmonise, toCondition, toInteger } from "./convert.ts";
import { lowerElementAccess } from "./indexing.ts";
import { lowerInnerFunction } from "./inner-functions.ts";
import { lowerName, lowerPropertyAccess } from "./members.ts";
import { lowerNew, lowerObjectLiteral } from "./objects.ts";
import { lowerBinary, lowerPrefix } from "./operators.ts";
import { withoutParentheses } from "./syntax.ts";
import { lowerTemplate, stringLiteral } from "./text.ts";
import { typeOfNode } from "./types.ts";
import { refuseSyntax } from "./unsupported.ts";

const Kind = ts.SyntaxKind;

/** `expected` gives a literal the type of the place that it is stored in. */
type Lowerer<N> = (cx: Context, node: N, expected?: Type) => Expr;

const transparent: Lowerer<ts.ParenthesizedExpression> = (cx, node, expected) =>
  lowerExpression(cx, node.expression, expected);

// Made on first use, since the files of the constructs import this one.
let table: Partial<Record<ts.SyntaxKind, Lowerer<never>>> | undefined;
const makeTable = (): NonNullable<typeof table> => ({
  [Kind.NumericLiteral]: lowerNumber,
  [Kind.StringLiteral]: lowerString,
  [Kind.NoSubstitutionTemplateLiteral]: lowerString,
  [Kind.TemplateExpression]: lowerTemplate,
  [Kind.TrueKeyword]: (_, node) => literal(true, node),
  [Kind.FalseKeyword]: (_, node) => literal(false, node),
  [Kind.NullKeyword]: (_, node) => literal(null, node),
  [Kind.ThisKeyword]: lowerThis,
  [Kind.SuperKeyword]: (cx, node) => (cx.found.hasErrors ? refused() : refuseSyntax(cx, node)),
  [Kind.Identifier]: lowerName,
  [Kind.ParenthesizedExpression]: transparent,
  [Kind.NonNullExpression]: transparent,
  [Kind.SatisfiesExpression]: transparent,
  [Kind.AsExpression]: lowerAssertion,
  [Kind.TypeAssertionExpression]: lowerAssertion,
  [Kind.PropertyAccessExpression]: lowerPropertyAccess,
  [Kind.ElementAccessExpression]: lowerElementAccess,
  [Kind.CallExpression]: lowerCall,
  [Kind.NewExpression]: lowerNew,
  [Kind.ArrayLiteralExpression]: lowerArrayLiteral,
  [Kind.ObjectLiteralExpression]: lowerObjectLiteral,
  [Kind.PrefixUnaryExpression]: lowerPrefix,
  [Kind.PostfixUnaryExpression]: lowerStep,
  [Kind.BinaryExpression]: lowerBinary,
  [Kind.ConditionalExpression]: lowerConditional,
  [Kind.ArrowFunction]: lowerInnerFunction,
  [Kind.FunctionExpression]: lowerInnerFunction,
  [Kind.MethodDeclaration]: lowerInnerFunction,
});

export function lowerExpression(cx: Context, node: ts.Expression, expected?: Type): Expr {
  const lower = ((table ??= makeTable())[node.kind] ?? refuseSyntax) as Lowerer<ts.Expression>;
  return cx.attempt(() => cx.noteUse(lower(cx, node, expected)), refused);
}

export function lowerAs(cx: Context, node: ts.Expression, wanted: Type): Expr {
  return cx.attempt(() => convert(cx, lowerExpression(cx, node, wanted), wanted, node), refused);
}

export function lowerInteger(cx: Context, node: ts.Expression): Expr {
  return cx.attempt(() => toInteger(lowerExpression(cx, node), node), refused);
}

/** An expression whose truth alone matters, so that `&&` and `||` may mix types. */
export function lowerCondition(cx: Context, expression: ts.Expression): Expr {
  const node = withoutParentheses(expression);
  const operator = logicalOperator(node);
  if (!operator) return cx.attempt(() => toCondition(lowerExpression(cx, node), node), refused);
  const { left, right } = node as ts.BinaryExpression;
  return operation(operator, [lowerCondition(cx, left), lowerCondition(cx, right)], node);
}

function logicalOperator(node: ts.Node): "&&" | "||" | undefined {
  const kind = ts.isBinaryExpression(node) && node.operatorToken.kind;
  return kind === Kind.AmpersandAmpersandToken
    ? "&&"
    : kind === Kind.BarBarToken
      ? "||"
      : undefined;
}

/** An expression whose value is not used. */
export function lowerEffect(cx: Context, expression: ts.Expression): Stmt[] {
  const node = withoutParentheses(expression);
  if (ts.isVoidExpression(node)) return lowerEffect(cx, node.expression);
  if (ts.isConditionalExpression(node)) {
    const test = lowerCondition(cx, node.condition);
    const then = lowerEffect(cx, node.whenTrue);
    return [{ kind: "if", test, then, otherwise: lowerEffect(cx, node.whenFalse) }];
  }
  if (ts.isBinaryExpression(node)) {
    if (node.operatorToken.kind === Kind.CommaToken) {
      return [...lowerEffect(cx, node.left), ...lowerEffect(cx, node.right)];
    }
    const operator = logicalOperator(node);
    if (operator) {
      const left = lowerCondition(cx, node.left);
      const test = operator === "&&" ? left : operation("!", [left]);
      return [{ kind: "if", test, then: lowerEffect(cx, node.right), otherwise: [] }];
    }
  }
  return cx.attempt(
    () => lowerAssignmentEffect(cx, node) ?? [evaluate(lowerExpression(cx, node))],
    () => [],
  );
}

function lowerNumber(_: Context, node: ts.NumericLiteral): Expr {
  const value = Number(node.text);
  const source = node.getText();
  if (Math.abs(value) > Number.MAX_SAFE_INTEGER) refuse(problems.numberTooLarge(source), node);
  if (!Number.isInteger(value)) refuse(problems.fraction(`${source} is a fraction`), node);
  const spelling = /^0[xb]/i.test(source) ? source.replaceAll("_", "") : undefined;
  return { ...literal(value, node), spelling };
}

function lowerString(_: Context, node: ts.StringLiteralLike): Expr {
  return stringLiteral(node.text, node);
}

function lowerThis(cx: Context, node: ts.Node): Expr {
  if (!cx.fn.struct && cx.innerFunctions.size > 0 && cx.found.hasErrors) return refused();
  if (!cx.fn.struct) refuse(problems.notAValue("Outside an object's method, `this`"), node);
  return read(cx.fn.parameters[0], node);
}

function lowerAssertion(cx: Context, node: ts.AssertionExpression, expected?: Type): Expr {
  if (ts.isConstTypeReference(node.type)) return lowerExpression(cx, node.expression, expected);
  const asserted = typeOfNode(cx, node.type, node.type);
  const value = lowerExpression(cx, node.expression, asserted);
  if (asserted.kind === "libraryEnum" && asserted.isNumber && value.type.kind === "int") {
    return { ...operation("toEnum", [value], node), type: asserted };
  }
  if (asserted.kind === "console") return value;
  const converted = convert(cx, value, asserted, node);
  // `null as Thing | null` must stay usable as a Thing.
  const isBareNull = isReference(asserted) && converted.type.kind === "null";
  return isBareNull ? { ...converted, type: asserted } : converted;
}

function lowerConditional(cx: Context, node: ts.ConditionalExpression, expected?: Type): Expr {
  const test = lowerCondition(cx, node.condition);
  const whenTrue = lowerExpression(cx, node.whenTrue, expected);
  const [yes, no, type] = harmonise(
    cx,
    whenTrue,
    lowerExpression(cx, node.whenFalse, expected),
    node,
  );
  return { ...conditional(test, yes, no, node), type };
}
