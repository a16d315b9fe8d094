import { ts } from "ts-morph";
import { keep, literal, operation, read, sequence, store, temporary } from "../hir/build.ts";
import { builtin, madeAt, truthy } from "../hir/build.ts";
import type { Expr, Stmt } from "../hir/nodes.ts";
import { declare, evaluate, type Label } from "../ir/statements.ts";
import { isPlainFunction, thisIn, withoutParentheses } from "../source/syntax.ts";
import { lowerBody } from "./blocks.ts";
import type { Context, Scope } from "./context.ts";
import { oddnessOf } from "./functions.ts";
import { bindPart } from "./patterns.ts";
import { describeTypes } from "./types.ts";

/**
 * The function that an array method is given. One that is written in place is no closure: it
 * becomes the body of the loop. Each is used once, in one of these ways.
 */
export interface Callback {
  /** The name that it gives a parameter, if it is written in place. */
  nameOf(position: number): string | undefined;
  value(values: Expr[]): Expr;
  test(values: Expr[]): Expr;
  /** `loop` is what a `return` continues. */
  run(values: Expr[], loop: Label): Stmt[];
}

type Inline = ts.ArrowFunction | ts.FunctionExpression;

/** A function that is not written in place is evaluated once, in `before`. */
export function lowerCallback(cx: Context, given: ts.Expression, before: Stmt[]): Callback {
  const node = withoutParentheses(given);
  if (canInline(node)) return inlined(cx, node);
  const value = converter(cx, node) ?? caller(cx, node, before);
  return {
    nameOf: () => undefined,
    value,
    test: (values) => truthy(value(values)),
    run: (values) => [evaluate(value(values))],
  };
}

function canInline(node: ts.Node): node is Inline {
  const isPlain =
    ts.isArrowFunction(node) || (ts.isFunctionExpression(node) && !node.name && !thisIn(node));
  return isPlain && !oddnessOf(node) && !node.parameters.some((each) => each.dotDotDotToken);
}

/** `filter(Boolean)`, `map(Number)`, `map(parseFloat)` and `map(String)`. */
function converter(cx: Context, node: ts.Expression): Callback["value"] | undefined {
  if (!ts.isIdentifier(node) || !cx.isJavaScripts(node)) return undefined;
  if (node.text === "Boolean") return ([item]) => truthy(item);
  if (node.text === "Number") return ([item]) => operation("toNumber", [item]);
  if (node.text === "parseFloat") return ([item]) => builtin("parseFloat", [item]);
  if (node.text !== "String") return undefined;
  return ([item]) => ({ kind: "text", operands: [item], origin: madeAt(node.parent, "each") });
}

function caller(cx: Context, node: ts.Expression, before: Stmt[]): Callback["value"] {
  const value = cx.expression(node);
  const declaration = ts.isIdentifier(node) && cx.declarationOf(node);
  const isNamed = value.kind === "global" && !!declaration && isPlainFunction(declaration);
  const callee = isNamed ? value : keep(value, "callback", before);
  const [signature] = cx.checker.getNonNullableType(cx.typeOf(node)).getCallSignatures();
  const wanted = signature?.typeParameters && cx.checker.getContextualType(node);
  const typeArguments = wanted ? describeTypes(cx, [wanted]) : undefined;
  return (values) => ({ kind: "call", operands: [callee, ...values], typeArguments });
}

function inlined(cx: Context, node: Inline): Callback {
  const { body, parameters } = node;
  const within = <T>(exit: Scope["exit"], values: Expr[], work: (bound: Stmt[]) => T): T =>
    cx.inside({ self: cx.scope.self, exit }, () => work(bindAll(values)));
  const bindAll = (values: Expr[]): Stmt[] =>
    parameters.flatMap((each, at) => {
      const isUnused =
        ts.isIdentifier(each.name) && !each.initializer && !isMentioned(node, each.name);
      return isUnused
        ? []
        : bindPart(cx, each, { ...(values[at] ?? literal(undefined)), node: each });
    });

  function result(values: Expr[], lower: (value: ts.Expression) => Expr, missing: Expr): Expr {
    if (!ts.isBlock(body))
      return within(
        () => [],
        values,
        (bound) => sequence(bound, lower(body)),
      );
    const last = body.statements.at(-1);
    const endsInValue = last && ts.isReturnStatement(last) && last.expression;
    if (endsInValue && !body.statements.slice(0, -1).some(returns)) {
      const lowerAll = (bound: Stmt[]): Expr =>
        sequence([...bound, ...lowerBody(cx, body)], lower(endsInValue));
      return within(() => [], values, lowerAll);
    }
    const [variable, label] = [temporary("result", false), { name: "callback" }];
    const exit: Scope["exit"] = (value) => [
      store(variable, value ? lower(value) : missing),
      { kind: "break", label },
    ];
    return within(exit, values, (bound) => {
      const end = mayEndWithoutValue(cx, node) ? [store(variable, missing)] : [];
      const block: Stmt = {
        kind: "block",
        label,
        body: [...bound, ...lowerBody(cx, body), ...end],
      };
      return sequence([declare(variable), block], read(variable));
    });
  }

  return {
    nameOf(position) {
      const name = parameters[position]?.name;
      return name && ts.isIdentifier(name) && isMentioned(node, name) ? name.text : undefined;
    },
    value: (values) => result(values, (value) => cx.expression(value), literal(undefined)),
    test: (values) => result(values, (value) => cx.condition(value), literal(false)),
    run(values, label) {
      const exit: Scope["exit"] = (value) => [
        ...(value ? cx.effect(value) : []),
        { kind: "continue", label },
      ];
      const lowerAll = (): Stmt[] => (ts.isBlock(body) ? lowerBody(cx, body) : cx.effect(body));
      return within(exit, values, (bound) => [...bound, ...lowerAll()]);
    },
  };
}

function mayEndWithoutValue(cx: Context, node: Inline): boolean {
  const type = cx.checker.getSignatureFromDeclaration(node)!.getReturnType();
  const parts = type.isUnion() ? type.types : [type];
  return parts.some(({ flags }) => flags & (ts.TypeFlags.Undefined | ts.TypeFlags.Void));
}

function isMentioned(code: ts.Node, name: ts.Identifier): boolean {
  const mentions = (node: ts.Node): boolean =>
    ts.isIdentifier(node)
      ? node !== name && node.text === name.text
      : !!ts.forEachChild(node, mentions);
  return mentions(code);
}

function returns(node: ts.Node): boolean {
  return (
    ts.isReturnStatement(node) || (!ts.isFunctionLike(node) && !!ts.forEachChild(node, returns))
  );
}
