import { ts } from "ts-morph";
import * as problems from "../diagnostics/catalog.ts";
import { assign, capitalised, evaluate, field, read } from "../ir/build.ts";
import type { Expr, Fn, Stmt, Variable } from "../ir/nodes.ts";
import { VOID, type Slot } from "../ir/types.ts";
import type { Context } from "./context.ts";
import { lowerDefaults } from "./defaults.ts";
import { lowerAs } from "./expressions.ts";
import { bind } from "./patterns.ts";
import { lowerBody, lowerReturn } from "./statements.ts";
import { functionOfConstant, hasModifier, isStatic, nameOf, tagOf } from "./syntax.ts";
import { slotFor, slotForDeclaration, storable, structOfClass, typeOfClass } from "./types.ts";

/** Whether a declaration names a function with no `this`, such as a static method. */
export function isGameFunction(node: ts.Node): boolean {
  if (ts.isFunctionDeclaration(node) || ts.isFunctionExpression(node)) return true;
  return ts.isMethodDeclaration(node) ? isStatic(node) : !!functionOfConstant(node);
}

export function functionValue(fn: Fn, node: ts.Node): Expr {
  const type = { kind: "function" as const, signature: fn.signature };
  return { kind: "function", type, fn, operands: [], node };
}

/** The node with the parameters and the body. A class may have none. */
function implementationOf(node: ts.Node): ts.FunctionLikeDeclaration | undefined {
  if (!ts.isClassDeclaration(node))
    return functionOfConstant(node) ?? (node as ts.FunctionLikeDeclaration);
  return node.members.filter(ts.isConstructorDeclaration).find(({ body }) => body);
}

/** The function for a declaration, without its body. A class stands for its constructor. */
export function functionOf(cx: Context, node: ts.Declaration): Fn {
  const known = cx.functions.get(node);
  if (known) return known;
  const constant = ts.findAncestor(node.parent, (each) => !ts.isParenthesizedExpression(each))!;
  if (functionOfConstant(constant) === node) return functionOf(cx, constant as ts.Declaration);
  const code = implementationOf(node);
  const owner = ts.isClassDeclaration(node) ? node : node.parent;
  const ownerClass = ts.isClassDeclaration(owner) ? owner : undefined;
  const struct = ownerClass && !isStatic(node) ? structOfClass(cx, ownerClass) : undefined;
  const documented = ts.isClassDeclaration(node) ? code : node;
  const fn: Fn = {
    name: functionName(node, ownerClass),
    role: owner === node ? "constructor" : "function",
    parameters: [],
    signature: { parameters: [], result: { type: VOID } },
    body: [],
    struct,
    hot: documented && tagOf(documented, "hot") !== undefined,
    inline: documented && tagOf(documented, "inline") !== undefined,
    defaults: new Map(),
    node: code ?? node,
  };
  cx.functions.set(node, fn);
  cx.allFunctions.push(fn);
  if (struct) {
    const slot: Slot = { type: typeOfClass(cx, ownerClass!) };
    fn.parameters.push({ name: "this", slot, isConst: true, owner: fn });
    if (fn.role === "constructor") fn.keeper = fn.parameters[0];
  }
  if (code && !refuseOddFunction(cx, code)) {
    fn.parameters.push(...code.parameters.map((each) => lowerParameter(cx, each, fn)));
    if (fn.role === "function") fn.signature.result = resultSlot(cx, code);
  } else if (code) {
    fn.signature.result = { type: { kind: "refused" } };
  }
  fn.signature.parameters = fn.parameters.map(({ slot }) => slot);
  return fn;
}

function functionName(node: ts.Declaration, owner?: ts.ClassDeclaration): string {
  if (owner === node) return "init";
  const nameNode = ts.getNameOfDeclaration(node);
  const plain = nameNode ? nameOf(nameNode).replace("#", "") : unnamed(node);
  const prefix = ts.isGetAccessor(node) ? "get" : ts.isSetAccessor(node) ? "set" : "";
  const name = prefix ? prefix + capitalised(plain) : plain;
  return owner && isStatic(node) ? `${owner.name?.text ?? "Default"}_${name}` : name;
}

/** A function with no name takes one from the declaration around it. */
function unnamed(node: ts.Node): string {
  const nameIn = (each: ts.Node): ts.Node | undefined => (each as ts.NamedDeclaration).name;
  const around = ts.findAncestor(node, (each) => !!nameIn(each) && ts.isMemberName(nameIn(each)!));
  return around ? `${nameOf(nameIn(around)!).replace("#", "")}Function` : "defaultExport";
}

function oddnessOf(node: ts.FunctionLikeDeclaration): problems.Problem | undefined {
  if (node.asteriskToken || hasModifier(node, ts.SyntaxKind.AsyncKeyword))
    return problems.asynchronous();
  if (node.parameters.some(({ dotDotDotToken }) => dotDotDotToken)) return problems.spread();
  if (node.parameters.some(({ name }) => name.getText() === "this")) {
    return problems.unsupportedSyntax("A `this` parameter", "Use a plain parameter, or a method.");
  }
  if (node.name && ts.isComputedPropertyName(node.name))
    return problems.reflection("A computed name");
  if (node.body) return undefined;
  return problems.unsupportedSyntax("A function without a body", "Write its body.");
}

function refuseOddFunction(cx: Context, node: ts.FunctionLikeDeclaration): boolean {
  if (node.typeParameters) cx.found.report(problems.generic(), node.typeParameters[0]);
  const problem = oddnessOf(node);
  // TypeScript or another refusal has usually explained a missing body.
  if (problem && (node.body || !cx.found.hasErrors)) cx.found.report(problem, node.name ?? node);
  return problem !== undefined;
}

function lowerParameter(cx: Context, node: ts.ParameterDeclaration, owner: Fn): Variable {
  const slot = storable(cx, slotForDeclaration(cx, node), node);
  const isNamed = ts.isIdentifier(node.name);
  const name = isNamed ? nameOf(node.name) : "argument";
  return { name, slot, isConst: false, owner, synthetic: !isNamed, node: node.name };
}

function resultSlot(cx: Context, node: ts.FunctionLikeDeclaration): Slot {
  const type = cx.checker.getSignatureFromDeclaration(node)!.getReturnType();
  const yieldsNothing = ts.TypeFlags.Void | ts.TypeFlags.Never | ts.TypeFlags.Undefined;
  if (type.flags & yieldsNothing || ts.isSetAccessor(node)) return { type: VOID };
  const at = node.type ?? node.name ?? node;
  return storable(cx, slotFor(cx, type, at, node.type), at);
}

export function lowerFunctionBody(cx: Context, node: ts.Declaration): void {
  const fn = functionOf(cx, node);
  const code = implementationOf(node);
  if (code && oddnessOf(code)) return;
  const parameters = code?.parameters ?? [];
  lowerDefaults(cx, fn, parameters);
  fn.body = cx.inside(fn, () => [
    ...(ts.isClassDeclaration(node) ? fieldInitialisers(cx, node) : []),
    ...parameters.flatMap((each) =>
      cx.attempt(
        () => parameterPrologue(cx, each),
        () => [],
      ),
    ),
    ...(!code
      ? []
      : ts.isBlock(code.body!)
        ? lowerBody(cx, code.body)
        : lowerReturn(cx, code.body)),
  ]);
  if (fn.role === "constructor") markFirstStores(fn);
}

function storeInThis(
  cx: Context,
  name: ts.Node,
  value: (place: Expr) => Expr,
  node?: ts.Node,
): Stmt {
  const place = field(read(cx.fn.parameters[0]), nameOf(name));
  return evaluate(assign(place, value(place), node));
}

function fieldInitialisers(cx: Context, node: ts.ClassDeclaration): Stmt[] {
  return node.members.flatMap((member) => {
    if (!ts.isPropertyDeclaration(member) || !member.initializer || isStatic(member)) return [];
    const { name, initializer } = member;
    const lower = (): Stmt[] => [
      storeInThis(cx, name, ({ type }) => lowerAs(cx, initializer, type), member),
    ];
    return cx.attemptChecked(member, lower, () => []);
  });
}

function parameterPrologue(cx: Context, node: ts.ParameterDeclaration): Stmt[] {
  const value = read(cx.variables.get(node)!);
  if (!ts.isIdentifier(node.name)) return bind(cx, node, value);
  if (!ts.isParameterPropertyDeclaration(node, node.parent)) return [];
  const checked = (place: Expr): Expr => (cx.unify(place.type, value.type, node), value);
  return [storeInThis(cx, node.name, checked)];
}

/** A store that runs at most once for each object may give a field memory of its own. */
function markFirstStores({ body, parameters: [self] }: Fn): void {
  const stored = new Set<string>();
  for (const statement of body) {
    const store = statement.kind === "evaluate" ? statement.value : undefined;
    if (store?.kind !== "assign" || store.compound) continue;
    const [place] = store.operands;
    const object = place.operands[0];
    if (place.kind !== "field" || object.kind !== "variable" || object.variable !== self) continue;
    store.initialises = !stored.has(place.name);
    stored.add(place.name);
  }
}
