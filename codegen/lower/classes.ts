import { ts } from "ts-morph";
import * as problems from "../diagnostics/catalog.ts";
import { literal, member, read, temporary } from "../hir/build.ts";
import type { Class, Expr, Field, Fn, Stmt, Variable } from "../hir/nodes.ts";
import { evaluate } from "../ir/statements.ts";
import { commentAfter, triviaBefore } from "../source/comments.ts";
import { extendsClause, hasModifier, isStatic } from "../source/syntax.ts";
import { lowerBody } from "./blocks.ts";
import { refuse, type Context, type Scope } from "./context.ts";
import { attributesOf, lowerFunction, lowerParameters, newSelf } from "./functions.ts";
import { hintOf, PLAIN } from "./hints.ts";
import { keyOf, memberName } from "./keys.ts";
import { baseKeyOf } from "./members.ts";
import { admitsUndefined, describeTypes, soleKindOf, typeParametersOf } from "./types.ts";
import { variableOf } from "./variables.ts";

type FieldNode = ts.PropertyDeclaration | ts.ParameterDeclaration;

/** A class without its static members, which are its module's. */
export function lowerClass(cx: Context, node: ts.ClassDeclaration): Class {
  const withBodies = (is: (each: ts.Node) => boolean): Map<string, Fn> => {
    const members = node.members.filter((each) => is(each) && !isStatic(each));
    const lowered = (members as ts.MethodDeclaration[])
      .filter(({ body }) => body)
      .map((each): [string, Fn] => [
        memberName(each.name),
        lowerFunction(cx, each, each, newSelf()),
      ]);
    return new Map(lowered);
  };
  return {
    key: keyOf(node)!,
    name: node.name?.text ?? "Default",
    base: baseOf(cx, node),
    typeParameters: typeParametersOf(node),
    fields: fieldNodesOf(node).map((each) => fieldOf(cx, each)),
    init: lowerConstructor(cx, node),
    methods: withBodies(ts.isMethodDeclaration),
    getters: withBodies(ts.isGetAccessor),
    setters: withBodies(ts.isSetAccessor),
    node,
  };
}

function baseOf(cx: Context, node: ts.ClassDeclaration): Class["base"] {
  const [parent] = extendsClause(node)?.types ?? [];
  const key = baseKeyOf(cx, node);
  const remedy = "Extend one of the game's own classes by its name, or hold this in a field.";
  if (parent && !key) cx.report(problems.unsupportedSyntax("Extending this", remedy), parent);
  const types = parent?.typeArguments?.map((each) => cx.checker.getTypeFromTypeNode(each)) ?? [];
  return key ? { key, typeArguments: describeTypes(cx, types) } : undefined;
}

function constructorOf(node: ts.ClassDeclaration): ts.ConstructorDeclaration | undefined {
  return node.members.filter(ts.isConstructorDeclaration).find(({ body }) => body);
}

/** The fields that the class itself makes. An abstract one is only a type, as is a subclass's `declare`. */
function fieldNodesOf(node: ts.ClassDeclaration): FieldNode[] {
  const { AbstractKeyword, DeclareKeyword } = ts.SyntaxKind;
  return node.members.flatMap((each): FieldNode[] => {
    if (ts.isConstructorDeclaration(each))
      return each.parameters.filter((parameter) =>
        ts.isParameterPropertyDeclaration(parameter, each),
      );
    const isType =
      hasModifier(each, AbstractKeyword) ||
      (hasModifier(each, DeclareKeyword) && !!extendsClause(node));
    return ts.isPropertyDeclaration(each) && !isStatic(each) && !isType ? [each] : [];
  });
}

function fieldOf(cx: Context, node: FieldNode): Field {
  const isOptional = ts.isParameter(node) ? false : admitsUndefined(cx.typeOf(node));
  const comments = { before: triviaBefore(node), after: commentAfter(node) };
  return {
    name: memberName(node.name),
    hint: hintOf(cx, node.type) ?? PLAIN,
    isOptional,
    holds: soleKindOf(cx, cx.typeOf(node)),
    ...comments,
    node,
  };
}

function lowerConstructor(cx: Context, owner: ts.ClassDeclaration): Fn {
  const node = constructorOf(owner);
  const self = newSelf();
  const exit: Scope["exit"] = (value) => {
    const problem = problems.unsupportedSyntax("A constructor's result", "Use a plain `return`.");
    return value ? refuse(problem, value) : [{ kind: "return" }];
  };
  return cx.inside({ self, exit }, () => {
    const { parameters, prologue } = lowerParameters(cx, node?.parameters ?? []);
    const initial = fieldNodesOf(owner);
    const stores = (is: (each: ts.Node) => boolean): Stmt[] =>
      initial.filter(is).flatMap((each) =>
        cx.attemptChecked(
          each,
          () => firstValue(cx, self, each),
          () => [],
        ),
      );
    const [fields, properties] = [stores(ts.isPropertyDeclaration), stores(ts.isParameter)];
    const body = node ? lowerBody(cx, node.body!) : [];
    const common = {
      name: "init",
      role: "constructor",
      self,
      mustReturn: false,
      typeParameters: [],
      node: node ?? owner,
    } as const;
    const from = baseKeyOf(cx, owner);
    if (from && !node) return { ...common, ...forwarding(cx, owner, self, from, fields) };
    const superAt = body.findIndex(isSuperCall) + 1;
    if (from && superAt === 0 && initial.length > 0)
      cx.report(
        problems.unsupportedSyntax("`super` inside a statement", "Call it on its own."),
        node!,
      );
    // A base class's fields are made before its parameters' defaults run; a subclass's after `super`.
    const all = from
      ? [...prologue, ...body.slice(0, superAt), ...fields, ...properties, ...body.slice(superAt)]
      : [...fields, ...prologue, ...properties, ...body];
    return {
      ...common,
      parameters,
      body: withFirstStores(all, self),
      ...(node && attributesOf(node)),
    };
  });
}

function isSuperCall(statement: Stmt): boolean {
  const call = statement.kind === "evaluate" && statement.value;
  return !!call && call.kind === "method" && call.name === "constructor";
}

/** A subclass with no constructor passes its arguments on. */
function forwarding(
  cx: Context,
  owner: ts.ClassDeclaration,
  self: Variable,
  from: string,
  fields: Stmt[],
): Pick<Fn, "parameters" | "body"> {
  const type = cx.checker.getTypeOfSymbol(cx.typeOf(owner).symbol);
  const inherited = type.getConstructSignatures().flatMap(({ declaration }) => declaration ?? []);
  const base = inherited[0] && constructorOf(inherited[0].parent as ts.ClassDeclaration);
  const parameters = (base?.parameters ?? []).map(({ name, dotDotDotToken }) => ({
    variable: temporary(ts.isIdentifier(name) ? name.text : "argument", false),
    isRest: !!dotDotDotToken,
  }));
  const operands = [self, ...parameters.map(({ variable }) => variable)].map((each) => read(each));
  const restAt = parameters.at(-1)?.isRest ? parameters.length - 1 : undefined;
  const onward: Expr = { kind: "method", name: "constructor", from, operands, restAt };
  return { parameters, body: withFirstStores([evaluate(onward), ...fields], self) };
}

function firstValue(cx: Context, self: Variable, node: FieldNode): Stmt[] {
  const place = member(read(self), memberName(node.name));
  const store = (value: Expr): Stmt[] => [evaluate({ kind: "assign", operands: [place, value] })];
  if (ts.isParameter(node)) return store(read(variableOf(cx, node), node));
  if (node.initializer) return store(cx.expression(node.initializer));
  // In a subclass, a field with no value wipes what the base's constructor stored.
  const wipes = extendsClause(node.parent) && admitsUndefined(cx.typeOf(node));
  return wipes ? store(literal(undefined)) : [];
}

/** A store that runs at most once for each object may give a field memory of its own. */
function withFirstStores(body: Stmt[], self: Variable): Stmt[] {
  const stored = new Set<string>();
  return body.map((statement) => {
    const store = statement.kind === "evaluate" ? statement.value : undefined;
    if (store?.kind !== "assign" || store.operator) return statement;
    const [place] = store.operands;
    const [object] = place.operands;
    if (place.kind !== "member" || object.kind !== "local" || object.variable !== self)
      return statement;
    const initialises = !stored.has(place.name);
    stored.add(place.name);
    return evaluate({ ...store, initialises });
  });
}
