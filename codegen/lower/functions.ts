import { ts } from "ts-morph";
import * as problems from "../diagnostics/catalog.ts";
import { capitalised, read } from "../hir/build.ts";
import type { Expr, Fn, Parameter, Stmt, Variable } from "../hir/nodes.ts";
import { declare } from "../ir/statements.ts";
import { hasModifier, isStatic, nameOf, tagOf } from "../source/syntax.ts";
import { lowerBody } from "./blocks.ts";
import type { Context, Scope } from "./context.ts";
import type { Questions } from "./questions.ts";
import { hintOf, PLAIN } from "./hints.ts";
import { bind, declareRefused, withDefault } from "./patterns.ts";
import { admitsUndefined, typeParametersOf } from "./types.ts";
import { variableOf } from "./variables.ts";

export function newSelf(): Variable {
  return { name: "this", isConst: true };
}

/** A function, a method or an accessor. `named` is the declaration that gives it its name. */
export function lowerFunction(
  cx: Context,
  node: ts.FunctionLikeDeclaration,
  named: ts.Declaration = node,
  self?: Variable,
): Fn {
  const mustReturn = hasResult(cx, node);
  const exit: Scope["exit"] = (value) => {
    if (!value) return [{ kind: "return" }];
    // `() => count++`, where no result is wanted.
    if (!mustReturn && givesNothing(cx, node)) return [...cx.effect(value), { kind: "return" }];
    return [{ kind: "return", value: cx.expression(value) }];
  };
  const inner = ts.isArrowFunction(node) ? cx.scope.self : self;
  return cx.inside({ self: inner, exit }, () => {
    const problem = oddnessOf(node);
    if (problem) cx.report(problem, node.name ?? node);
    const { parameters, prologue } = lowerParameters(cx, node.parameters);
    return {
      name: functionName(named),
      role: self ? "method" : "function",
      self,
      parameters,
      resultHint: hintOf(cx, node.type) ?? PLAIN,
      mustReturn,
      typeParameters: typeParametersOf(node),
      body: problem ? [] : [...prologue, ...lowerFunctionBody(cx, node.body!)],
      ...attributesOf(named),
      node,
    };
  });
}

export function attributesOf(node: ts.Node): Pick<Fn, "hot" | "inline"> {
  return { hot: tagOf(node, "hot") !== undefined, inline: tagOf(node, "inline") !== undefined };
}

function lowerFunctionBody(cx: Context, body: ts.ConciseBody): Stmt[] {
  if (ts.isBlock(body)) return lowerBody(cx, body);
  const statements = cx.scope.exit(body);
  const last = statements.at(-1)!;
  return last.kind === "return" && !last.value ? statements.slice(0, -1) : statements;
}

function resultTypeOf(cx: Questions, node: ts.FunctionLikeDeclaration): ts.Type {
  return cx.checker.getSignatureFromDeclaration(node)!.getReturnType();
}

function givesNothing(cx: Context, node: ts.FunctionLikeDeclaration): boolean {
  const isGeneric = !!ts.findAncestor(
    node,
    (each) => !!(each as ts.SignatureDeclaration).typeParameters,
  );
  const { flags } = resultTypeOf(cx, node);
  // What returns `void` here may be a callback's result, which a generic caller passes on.
  return !!(flags & ts.TypeFlags.Never) || (!!(flags & ts.TypeFlags.Void) && !isGeneric);
}

export function hasResult(cx: Questions, node: ts.FunctionLikeDeclaration): boolean {
  if (ts.isSetAccessor(node)) return false;
  const type = resultTypeOf(cx, node);
  return !admitsUndefined(type) && !(type.flags & (ts.TypeFlags.Never | ts.TypeFlags.Any));
}

export function lowerParameters(
  cx: Context,
  nodes: readonly ts.ParameterDeclaration[],
): { parameters: Parameter[]; prologue: Stmt[] } {
  const prologue: Stmt[] = [];
  const parameters = nodes.map((node): Parameter => {
    const isRest = !!node.dotDotDotToken;
    const isNamed = ts.isIdentifier(node.name);
    if (isNamed && !node.initializer) return { variable: variableOf(cx, node), isRest };
    const variable: Variable = {
      name: isNamed ? nameOf(node.name) : "argument",
      hint: hintOf(cx, node.type, true) ?? PLAIN,
      isConst: false,
      synthetic: true,
    };
    const value = withDefault(cx, read(variable), node.initializer, node);
    prologue.push(
      ...cx.attempt(
        () => bind(cx, node, value),
        () => declareRefused(cx, node),
      ),
    );
    const given = node.initializer && value.operands[1];
    return { variable, isRest, fixedDefault: given && isFixed(cx, given) ? given : undefined };
  });
  return { parameters, prologue };
}

/** A literal, or a top-level `const`. */
function isFixed(cx: Context, value: Expr): boolean {
  if (value.kind === "facade") return value.binding.isConstant;
  if (value.kind !== "global") return value.kind === "literal";
  const name =
    value.node && ts.isPropertyAccessExpression(value.node) ? value.node.name : value.node;
  const declaration = name && cx.declarationOf(name);
  if (!declaration) return false;
  const isConst = ts.getCombinedNodeFlags(declaration) & ts.NodeFlags.Const;
  return ts.isEnumMember(declaration) || (ts.isVariableDeclaration(declaration) && !!isConst);
}

function functionName(node: ts.Declaration): string {
  const nameNode = ts.getNameOfDeclaration(node);
  const isNamed = nameNode && (ts.isMemberName(nameNode) || ts.isStringLiteralLike(nameNode));
  const plain = isNamed ? nameOf(nameNode).replace("#", "") : unnamed(node);
  const prefix = ts.isGetAccessor(node) ? "get" : ts.isSetAccessor(node) ? "set" : "";
  const name = prefix ? prefix + capitalised(plain) : plain;
  const owner = node.parent;
  const isOfClass = ts.isClassDeclaration(owner) && isStatic(node);
  return isOfClass ? `${owner.name?.text ?? "Default"}_${name}` : name;
}

/** A function with no name takes one from the declaration around it. */
function unnamed(node: ts.Node): string {
  const nameIn = (each: ts.Node): ts.Node | undefined =>
    ts.isPropertyAccessExpression(each) ? undefined : (each as ts.NamedDeclaration).name;
  const around = ts.findAncestor(node, (each) => !!nameIn(each) && ts.isMemberName(nameIn(each)!));
  return around ? `${nameOf(nameIn(around)!).replace("#", "")}Function` : "defaultExport";
}

export function oddnessOf(node: ts.FunctionLikeDeclaration): problems.Problem | undefined {
  if (node.asteriskToken) return problems.generator();
  if (hasModifier(node, ts.SyntaxKind.AsyncKeyword)) return problems.asynchronous();
  if (node.parameters.some(({ name }) => name.getText() === "this"))
    return problems.unsupportedSyntax("A `this` parameter", "Use a plain parameter, or a method.");
  if (node.name && ts.isComputedPropertyName(node.name))
    return problems.reflection("A computed name");
  if (node.body) return undefined;
  return problems.unsupportedSyntax("A function without a body", "Write its body.");
}

/** An arrow, a function expression, or a method of an object literal that does not use `this`. */
export function lowerClosure(
  cx: Context,
  node: ts.FunctionLikeDeclaration,
  named?: ts.Declaration,
): Expr {
  return { kind: "closure", fn: lowerFunction(cx, node, named), operands: [], node };
}

export function lowerInnerFunction(cx: Context, node: ts.FunctionDeclaration): Stmt[] {
  return node.body ? [declare(variableOf(cx, node), lowerClosure(cx, node))] : [];
}
