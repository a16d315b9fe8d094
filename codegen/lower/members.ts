import { ts } from "ts-morph";
import * as problems from "../diagnostics/catalog.ts";
import { call, element, field, lengthOf, operation, read, refused } from "../ir/build.ts";
import type { Expr, Fn } from "../ir/nodes.ts";
import { root } from "../ir/types.ts";
import { mainDeclaration, refuse, type Context } from "./context.ts";
import { lowerExpression, lowerInteger } from "./expressions.ts";
import { lowerFacadeValue } from "./facade.ts";
import { functionOf, isGameFunction } from "./functions.ts";
import { isStatic, withoutParentheses } from "./syntax.ts";
import { refuseBuiltin } from "./unsupported.ts";
import { variableOf } from "./variables.ts";

export function refuseOptionalChain(node: ts.Node & { questionDotToken?: ts.Node }): void {
  if (node.questionDotToken) {
    refuse(problems.undefinedValue("`?.` can give no value"), node.questionDotToken);
  }
}

/** The declaration that a name stands for. The global `console` is the facade's. */
export function resolveName(cx: Context, node: ts.Node): ts.Declaration | undefined {
  const declaration = cx.declarationOf(node);
  if (!declaration || !isGlobalConsole(cx, declaration)) return declaration;
  const facade = cx.checker.getSymbolAtLocation(cx.sources.facade)!;
  const symbol = cx.checker.tryGetMemberInModuleExports("console", facade)!;
  const isAlias = symbol.flags & ts.SymbolFlags.Alias;
  return mainDeclaration(isAlias ? cx.checker.getAliasedSymbol(symbol) : symbol);
}

function isGlobalConsole(cx: Context, declaration: ts.Declaration): boolean {
  return (
    ts.isVariableDeclaration(declaration) &&
    cx.sources.origin(declaration) === "javascript" &&
    declaration.name.getText() === "console"
  );
}

/** An identifier, or `module.name`, `Enum.Member` or `Class.staticField`. */
export function lowerName(cx: Context, node: ts.Identifier | ts.PropertyAccessExpression): Expr {
  const name = ts.isIdentifier(node) ? node : node.name;
  const declaration = resolveName(cx, name);
  if (!declaration && cx.sources.hasTypeError(node)) return refused();
  const origin = declaration && cx.sources.origin(declaration);
  if (declaration && ts.isSourceFile(declaration)) refuse(problems.notAValue("A module"), node);
  if (!declaration || origin === "javascript") return refuseBuiltin(name.text, node);
  if (origin === "facade") return lowerFacadeValue(cx, declaration, [], node);
  if (isGameFunction(declaration)) {
    const fn = functionOf(cx, declaration);
    const type = { kind: "function" as const, signature: fn.signature };
    return { kind: "function", type, fn, operands: [], node };
  }
  if (ts.isClassLike(declaration)) refuse(problems.notAValue("A class"), node);
  if (ts.isEnumDeclaration(declaration)) refuse(problems.reflection("An enum as a value"), node);
  const isUnlowered = !cx.variables.has(declaration) && ts.isParameter(declaration);
  if (isUnlowered) refuse(problems.undefinedValue(`\`${name.text}\` has no value here`), node);
  if (ts.isFunctionLike(declaration) || ts.isModuleDeclaration(declaration))
    return refusedElsewhere(cx, node);
  const variable = variableOf(cx, declaration);
  const isEarly = cx.fn.role === "module" && !variable.owner && !cx.declared.has(variable);
  if (isEarly)
    return cx.found.hasErrors ? refused() : refuse(problems.usedTooEarly(name.text), node);
  if (variable.slot.type.kind !== "console") return read(variable, node);
  return variable.value ?? refuse(problems.consolePart(), node);
}

/** A use of something whose declaration is refused. */
function refusedElsewhere(cx: Context, node: ts.Node): Expr {
  return cx.found.hasErrors ? refused() : refuse(problems.closure(), node);
}

/** Whether `a.b` names a declaration, with no object to evaluate. */
export function isQualifiedName(cx: Context, node: ts.PropertyAccessExpression): boolean {
  const left = withoutParentheses(node.expression);
  const isThis = left.kind === ts.SyntaxKind.ThisKeyword;
  if (isThis) return !cx.fn.struct && !!ts.findAncestor(left, isStatic);
  if (!ts.isIdentifier(left) && !ts.isPropertyAccessExpression(left)) return false;
  const owner = cx.declarationOf(ts.isIdentifier(left) ? left : left.name);
  return (
    owner !== undefined &&
    (ts.isSourceFile(owner) || ts.isEnumDeclaration(owner) || ts.isClassDeclaration(owner))
  );
}

export function accessorAt(
  cx: Context,
  node: ts.PropertyAccessExpression,
): { receiver: Expr[]; getter?: Fn; setter?: Fn } | undefined {
  const accessors = accessorsOf(cx, cx.symbolOf(node.name));
  if (!accessors) return undefined;
  const receiver = isQualifiedName(cx, node) ? [] : [lowerExpression(cx, node.expression)];
  return { receiver, ...accessors };
}

function accessorsOf(cx: Context, symbol?: ts.Symbol): { getter?: Fn; setter?: Fn } | undefined {
  const declarations = (symbol?.declarations ?? []).filter(
    (each) => ts.isClassDeclaration(each.parent ?? each) && cx.sources.origin(each) === "game",
  );
  const getter = declarations.find(ts.isGetAccessorDeclaration);
  const setter = declarations.find(ts.isSetAccessorDeclaration);
  if (!getter && !setter) return undefined;
  return { getter: getter && functionOf(cx, getter), setter: setter && functionOf(cx, setter) };
}

export function lowerPropertyAccess(cx: Context, node: ts.PropertyAccessExpression): Expr {
  refuseOptionalChain(node);
  const symbol = cx.symbolOf(node.name);
  if (isQualifiedName(cx, node)) {
    const getter = accessorsOf(cx, symbol)?.getter;
    return getter ? call(getter, [], node) : lowerName(cx, node);
  }
  const declaration = mainDeclaration(symbol);
  const isBuiltin = declaration && cx.sources.origin(declaration) === "javascript";
  if (isBuiltin && node.name.text !== "length") refuseBuiltin(node.name.text, node.name);
  return memberOf(cx, lowerExpression(cx, node.expression), node.name.text, symbol, node);
}

export function memberOf(
  cx: Context,
  object: Expr,
  name: string,
  symbol: ts.Symbol | undefined,
  node: ts.Node,
): Expr {
  const { type } = object;
  if (type.kind === "refused" || (!symbol && cx.sources.hasTypeError(node))) return refused();
  if (name === "length" && type.kind === "array") return lengthOf(object, node);
  if (name === "length" && type.kind === "string") return operation("stringLength", [object], node);
  const declaration = mainDeclaration(symbol);
  const isField = type.kind === "object" && root(type.struct).fields.has(name);
  if (isField) return field(object, name, node);
  if (declaration && cx.sources.origin(declaration) === "facade") {
    return lowerFacadeValue(cx, declaration, [object], node);
  }
  const accessors = accessorsOf(cx, symbol);
  if (accessors?.getter) return call(accessors.getter, [object], node);
  if (accessors) refuse(problems.undefinedValue("This has no getter"), node);
  if (declaration && ts.isMethodDeclaration(declaration))
    refuse(problems.notAValue("A method"), node);
  return cx.found.hasErrors && type.kind === "object" ? refused() : refuseBuiltin(name, node);
}

export function lowerElementAccess(cx: Context, node: ts.ElementAccessExpression): Expr {
  refuseOptionalChain(node);
  const array = lowerExpression(cx, node.expression);
  if (array.type.kind === "string") refuse(problems.builtString(), node);
  if (array.type.kind !== "array") refuse(problems.reflection("Indexing an object"), node);
  return element(array, lowerInteger(cx, node.argumentExpression), node);
}
