import { ts } from "ts-morph";
import * as problems from "../diagnostics/catalog.ts";
import { refused } from "../ir/build.ts";
import type { Expr } from "../ir/nodes.ts";
import { root, type Type } from "../ir/types.ts";
import { allocate, lowerNewArray } from "./arrays.ts";
import { lowerArguments } from "./calls.ts";
import { refuse, type Context } from "./context.ts";
import { completeArguments } from "./defaults.ts";
import { lowerAs } from "./expressions.ts";
import { lowerLibraryObject } from "./facade.ts";
import { functionOf } from "./functions.ts";
import { nameOf, withoutParentheses } from "./syntax.ts";
import { typeOfNode } from "./types.ts";
import { refuseSyntax } from "./unsupported.ts";

export function lowerObjectLiteral(
  cx: Context,
  node: ts.ObjectLiteralExpression,
  expected?: Type,
): Expr {
  const properties = node.properties.map((property) => {
    if (!ts.isPropertyAssignment(property) && !ts.isShorthandPropertyAssignment(property)) {
      return refuseSyntax(cx, property);
    }
    if (ts.isComputedPropertyName(property.name)) refuseSyntax(cx, property.name);
    const name = nameOf(property.name);
    if (name === "__proto__") refuse(problems.inheritance(), property.name);
    return {
      name,
      value: ts.isPropertyAssignment(property) ? property.initializer : property.name,
    };
  });
  const names = properties.map(({ name }) => name);
  const wanted = expected?.kind === "object" ? root(expected.struct) : undefined;
  if (wanted?.isClass) refuse(problems.mixedTypes(wanted.name, "an object literal"), node);
  const fitsWanted = wanted && names.every((name) => wanted.fields.has(name));
  const type = fitsWanted ? expected! : typeOfNode(cx, node);
  if (type.kind !== "object") return refused();
  const operands = properties.map(({ name, value }) =>
    lowerAs(cx, value, root(type.struct).fields.get(name)!.type),
  );
  return allocate(type, { form: "record", names }, operands, node);
}

export function lowerNew(cx: Context, node: ts.NewExpression): Expr {
  const name = withoutParentheses(node.expression);
  const declaration = cx.declarationOf(ts.isPropertyAccessExpression(name) ? name.name : name);
  if (!declaration && cx.sources.hasTypeError(node)) return refused();
  const origin = declaration && cx.sources.origin(declaration);
  if (origin === "javascript") return lowerNewArray(cx, node);
  if (origin === "facade")
    return cx.sources.hasTypeError(node) ? refused() : lowerLibraryObject(cx, node);
  if (!declaration || !ts.isClassDeclaration(declaration))
    refuse(problems.notAValue("A class"), name);

  const init = functionOf(cx, declaration);
  const [self, ...slots] = init.parameters.map(({ slot }) => slot);
  const operands = lowerArguments(cx, node.arguments ?? [], slots);
  const instance = allocate(self.type, { form: "instance", init }, operands, node);
  cx.afterwards.push(() => Object.assign(instance, { init: completeArguments(init, operands, 1) }));
  return instance;
}
