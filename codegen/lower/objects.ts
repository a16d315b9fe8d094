import { ts } from "ts-morph";
import * as problems from "../diagnostics/catalog.ts";
import { refused } from "../ir/build.ts";
import { constantValue } from "../ir/constants.ts";
import type { Expr } from "../ir/nodes.ts";
import { root, type Type } from "../ir/types.ts";
import { allocate, lowerNewArray } from "./arrays.ts";
import { lowerArguments } from "./calls.ts";
import { refuse, type Context } from "./context.ts";
import { completeArguments } from "./defaults.ts";
import { lowerAs, lowerExpression } from "./expressions.ts";
import { lowerLibraryObject } from "./facade.ts";
import { functionOf } from "./functions.ts";
import { isLost } from "./members.ts";
import { nameOf, withoutParentheses } from "./syntax.ts";
import { typeOfNode } from "./types.ts";
import { refuseSyntax } from "./unsupported.ts";

/** A computed name must be a constant. */
function keyOf(cx: Context, name: ts.Node): string {
  if (!ts.isComputedPropertyName(name)) return nameOf(name);
  return String(constantValue(lowerExpression(cx, name.expression)) ?? refuseSyntax(cx, name));
}

export function lowerObjectLiteral(
  cx: Context,
  node: ts.ObjectLiteralExpression,
  expected?: Type,
): Expr {
  const properties = node.properties.map((property) => {
    if (ts.isSpreadAssignment(property) || ts.isAccessor(property)) refuseSyntax(cx, property);
    const name = keyOf(cx, property.name);
    if (name === "__proto__") refuse(problems.inheritance(), property.name);
    if (ts.isPropertyAssignment(property)) return { name, value: property.initializer };
    // A method stands for the function that it is.
    const value = ts.isMethodDeclaration(property) ? property : property.name;
    return { name, value: value as ts.Expression };
  });
  const names = properties.map(({ name }) => name);
  const wanted = expected?.kind === "object" ? root(expected.struct) : undefined;
  const fitsWanted = wanted && names.every((name) => wanted.fields.has(name));
  const type = fitsWanted ? expected! : typeOfNode(cx, node);
  if (type.kind !== "object") return refused();
  const operands = properties.map(({ name, value }) => {
    const slot =
      root(type.struct).fields.get(name) ?? refuse(problems.reflection("This key"), value.parent);
    return lowerAs(cx, value, slot.type);
  });
  return allocate(type, { form: "record", names }, operands, node);
}

export function lowerNew(cx: Context, node: ts.NewExpression): Expr {
  const name = withoutParentheses(node.expression);
  const declaration = cx.declarationOf(ts.isPropertyAccessExpression(name) ? name.name : name);
  if (isLost(cx, name, declaration)) return refused();
  const origin = declaration && cx.sources.origin(declaration);
  if (origin === "javascript") return lowerNewArray(cx, node);
  if (origin === "facade")
    return cx.sources.hasTypeError(node) ? refused() : lowerLibraryObject(cx, node);
  if (!declaration || !ts.isClassDeclaration(declaration)) {
    lowerExpression(cx, name);
    refuse(problems.notAValue("A class"), name);
  }

  const init = functionOf(cx, declaration);
  const [self, ...slots] = init.parameters.map(({ slot }) => slot);
  const operands = lowerArguments(cx, node.arguments ?? [], slots);
  if (self.type.kind === "refused") return refused();
  const instance = allocate(self.type, { form: "instance", init }, operands, node);
  cx.afterwards.push(() => Object.assign(instance, { init: completeArguments(init, operands, 1) }));
  return instance;
}
