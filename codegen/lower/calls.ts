import { ts } from "ts-morph";
import * as problems from "../diagnostics/catalog.ts";
import { call, refused } from "../ir/build.ts";
import type { Expr, Fn } from "../ir/nodes.ts";
import { describe, root, type Slot, type Type } from "../ir/types.ts";
import { lowerBuiltinCall } from "./builtins.ts";
import { refuse, type Context } from "./context.ts";
import { completeArguments } from "./defaults.ts";
import { lowerAs, lowerExpression } from "./expressions.ts";
import { lowerFacadeCall } from "./facade.ts";
import { functionOf, isGameFunction } from "./functions.ts";
import { adoptFunction } from "./inner-functions.ts";
import { isLost, isQualifiedName, refuseOptionalChain, resolveName } from "./members.ts";
import { withoutParentheses } from "./syntax.ts";

export function lowerCall(cx: Context, node: ts.CallExpression, expected?: Type): Expr {
  refuseOptionalChain(node);
  const callee = withoutParentheses(node.expression);
  if (callee.kind === ts.SyntaxKind.ImportKeyword) refuse(problems.asynchronous(), callee);
  if (ts.isArrowFunction(callee) || ts.isFunctionExpression(callee))
    return callFunction(cx, adoptFunction(cx, callee), [], node);
  const member = ts.isPropertyAccessExpression(callee) ? callee : undefined;
  if (member) refuseOptionalChain(member);
  const name = member?.name ?? (ts.isIdentifier(callee) ? callee : undefined);
  const declaration = name && resolveName(cx, name);
  if (declaration && isLost(cx, name, declaration)) return refused();
  const origin = declaration && cx.sources.origin(declaration);
  if (origin === "javascript") return lowerBuiltinCall(cx, node, callee, expected);

  const receiver = (): Expr[] =>
    member && !isQualifiedName(cx, member) ? [lowerExpression(cx, member.expression)] : [];
  if (origin === "facade") {
    return cx.sources.hasTypeError(node) ? refused() : lowerFacadeCall(cx, node, receiver());
  }
  const isMethod =
    declaration && ts.isMethodDeclaration(declaration) && ts.isClassDeclaration(declaration.parent);
  if (declaration && (isMethod || isGameFunction(declaration))) {
    return callFunction(cx, functionOf(cx, declaration), receiver(), node);
  }
  return callValue(cx, lowerExpression(cx, callee), node);
}

export function lowerArguments(
  cx: Context,
  nodes: readonly ts.Expression[],
  slots: Slot[],
): Expr[] {
  return nodes.map((node, index) =>
    slots[index] ? lowerAs(cx, node, slots[index].type) : lowerExpression(cx, node),
  );
}

function callFunction(cx: Context, fn: Fn, receiver: Expr[], node: ts.CallExpression): Expr {
  if (receiver.length > 0) {
    if (!fn.struct) refuse(problems.notAValue("A class"), node.expression);
    cx.unify(fn.parameters[0].slot.type, receiver[0].type, node.expression);
  }
  const slots = fn.parameters.slice(receiver.length).map(({ slot }) => slot);
  const result = call(fn, [...receiver, ...lowerArguments(cx, node.arguments, slots)], node);
  cx.afterwards.push(() => {
    if (result.kind === "call") result.fn = completeArguments(fn, result.operands, 0);
  });
  return result;
}

function callValue(cx: Context, callee: Expr, node: ts.CallExpression): Expr {
  const { type } = callee;
  if (type.kind !== "function") {
    lowerArguments(cx, node.arguments, []);
    refuse(problems.wrongOperand("a function", describe(type)), node.expression);
  }
  const { signature } = type;
  const operands = [callee, ...lowerArguments(cx, node.arguments, signature.parameters)];
  cx.afterwards.push(() => {
    const needsDefault = (fn: Fn): boolean =>
      root(fn.signature) === root(signature) && fn.parameters.length > node.arguments.length;
    const omits = root(signature).parameters.length > node.arguments.length;
    if (!omits || !cx.allFunctions.some((fn) => fn.defaults.size > 0 && needsDefault(fn))) return;
    const what = "Leaving out an argument in a call through a variable";
    cx.found.report(problems.unsupportedSyntax(what, "Pass every argument."), node);
  });
  return { kind: "callValue", type: signature.result.type, signature, operands, node };
}
