import { ts } from "ts-morph";
import * as problems from "../diagnostics/catalog.ts";
import { gathered, index, keep, literal, madeAt, REFUSED, sequence } from "../hir/build.ts";
import type { Call, Expr, Stmt } from "../hir/nodes.ts";
import { withoutParentheses } from "../source/syntax.ts";
import { lowerNewArray } from "./arrays.ts";
import { lowerNewCollection } from "./collections.ts";
import { refuse, type Context } from "./context.ts";
import { lowerFacadeCall } from "./facade.ts";
import { lowerElements } from "./iterables.ts";
import { memberName } from "./keys.ts";
import { lowerLibraryCall, lowerMath } from "./library-calls.ts";
import { mathFunctionIn } from "./math.ts";
import { isLost, isQualifiedName, receiverOf, resolveName } from "./members.ts";
import { describeTypes } from "./types.ts";
import { refuseBuiltin } from "./unsupported-builtins.ts";

type Calling = ts.CallExpression | ts.NewExpression;

export function lowerCall(cx: Context, node: ts.CallExpression): Expr {
  const callee = withoutParentheses(node.expression);
  if (callee.kind === ts.SyntaxKind.ImportKeyword) refuse(problems.asynchronous(), callee);
  if (callee.kind === ts.SyntaxKind.SuperKeyword)
    return methodCall(cx, callee, "constructor", node);
  if (cx.standIns.has(node.expression)) return functionCall(cx, node);
  const member = ts.isPropertyAccessExpression(callee) ? callee : undefined;
  const name = member?.name ?? (ts.isIdentifier(callee) ? callee : undefined);
  const declaration = name && resolveName(cx, name);
  if (name && isLost(cx, name, declaration)) return REFUSED;
  const ofMath = mathFunctionIn(cx, declaration);
  if (ofMath) return lowerMath(cx, ofMath, node) ?? refuseBuiltin(ofMath, callee, "Math");
  const origin = declaration && cx.sources.origin(declaration);
  // A property of a mapped type, such as `Record`, is declared by the standard library too.
  if (origin === "javascript" && !ts.isMappedTypeNode(declaration!))
    return lowerLibraryCall(cx, node, callee);
  const hasReceiver = member && !isQualifiedName(cx, member);
  if (origin === "facade") {
    if (cx.sources.hasTypeError(node)) return REFUSED;
    return lowerFacadeCall(cx, node, hasReceiver ? [cx.expression(member.expression)] : []);
  }
  if (!hasReceiver) return functionCall(cx, node);
  if (!declaration && cx.typeOf(member.expression).flags & ts.TypeFlags.Any)
    refuse(problems.inferredAny(), member.expression);
  return methodCall(cx, member.expression, memberName(member.name), node);
}

function functionCall(cx: Context, node: ts.CallExpression): Expr {
  return { kind: "call", ...withArguments(cx, cx.expression(node.expression), node), node };
}

function methodCall(
  cx: Context,
  receiver: ts.Expression,
  name: string,
  node: ts.CallExpression,
): Expr {
  const { object, from } = receiverOf(cx, receiver);
  return { kind: "method", name, from, ...withArguments(cx, object, node), node };
}

export function lowerNew(cx: Context, node: ts.NewExpression): Expr {
  const name = withoutParentheses(node.expression);
  const declaration = cx.declarationOf(ts.isPropertyAccessExpression(name) ? name.name : name);
  if (isLost(cx, name, declaration)) return REFUSED;
  const origin = declaration && cx.sources.origin(declaration);
  if (origin === "facade")
    return cx.sources.hasTypeError(node) ? REFUSED : lowerFacadeCall(cx, node, []);
  if (origin !== "javascript" || !ts.isIdentifier(name))
    return { kind: "new", ...withArguments(cx, cx.expression(name), node), node };
  const { text } = name;
  return text === "Map" || text === "Set"
    ? lowerNewCollection(cx, text, node)
    : lowerNewArray(cx, node);
}

/** With `K extends keyof T`, each key gets its own instance, since its field has its own kind. */
function isKeyAt({ declaration }: ts.Signature, position: number): boolean {
  const parameter = declaration?.typeParameters?.[position];
  const limit = parameter && ts.isTypeParameterDeclaration(parameter) && parameter.constraint;
  return !!limit && ts.isTypeOperatorNode(limit) && limit.operator === ts.SyntaxKind.KeyOfKeyword;
}

function withArguments(
  cx: Context,
  first: Expr,
  node: Calling,
): Pick<Call, "operands" | "restAt" | "typeArguments"> {
  const signature = cx.checker.getResolvedSignature(node);
  const given = node.arguments ?? [];
  const types = signature && cx.checker.getTypeArgumentsForResolvedSignature(signature);
  const typeArguments = types?.map((type, at) =>
    ts.isCallExpression(node) && isKeyAt(signature!, at)
      ? cx.checker.typeToString(type)
      : describeTypes(cx, [type])[0],
  );
  const declaration = signature?.declaration;
  const parameters: readonly ts.Node[] = declaration?.parameters ?? [];
  const restAt = parameters.findIndex((each) => ts.isParameter(each) && each.dotDotDotToken);
  const fixed = lowerFixed(cx, restAt < 0 ? given : given.slice(0, restAt));
  if (restAt < 0) return { operands: [first, ...fixed], typeArguments };
  if (fixed.length > restAt) refuse(problems.spreadOfUnknownLength(), node);
  const omitted = Array<Expr>(restAt - fixed.length).fill(literal(undefined));
  // The function that receives the array stands for it in the emulator.
  const rest = gathered(lowerElements(cx, given.slice(restAt)), madeAt(node, "rest"));
  return { operands: [first, ...fixed, ...omitted, rest], restAt, typeArguments };
}

/** Arguments for parameters of their own. Only a tuple can be spread over those. */
function lowerFixed(cx: Context, nodes: readonly ts.Expression[]): Expr[] {
  return nodes.flatMap((node) => {
    if (!ts.isSpreadElement(node)) return [cx.expression(node)];
    const type = cx.typeOf(node.expression);
    const tuple =
      cx.checker.isTupleType(type) && ((type as ts.TypeReference).target as ts.TupleType);
    if (!tuple || tuple.combinedFlags & ~ts.ElementFlags.Required || tuple.fixedLength === 0)
      refuse(problems.spreadOfUnknownLength(), node);
    const before: Stmt[] = [];
    const whole = keep(cx.expression(node.expression), "arguments", before);
    return tuple.elementFlags.map((_, at) =>
      sequence(at === 0 ? before : [], index(whole, literal(at))),
    );
  });
}
