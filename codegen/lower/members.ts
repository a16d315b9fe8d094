import { ts } from "ts-morph";
import * as problems from "../diagnostics/catalog.ts";
import { call, field, lengthOf, literal, operation, read, refused } from "../ir/build.ts";
import type { Expr, Fn } from "../ir/nodes.ts";
import { root } from "../ir/types.ts";
import { mainDeclaration, refuse, type Context } from "./context.ts";
import { lowerExpression } from "./expressions.ts";
import { lowerFacadeValue } from "./facade.ts";
import { functionOf, functionValue, isGameFunction } from "./functions.ts";
import { constantOf } from "./inner-functions.ts";
import { isStatic, thisIn, withoutParentheses } from "./syntax.ts";
import { refuseBuiltin, refuseMember } from "./unsupported-builtins.ts";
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

/** Whether a name stands for something that is missing or refused, and already reported. */
export function isLost(cx: Context, node: ts.Node, declaration?: ts.Declaration): boolean {
  if (!cx.found.hasErrors) return false;
  if (!declaration) return !!(cx.checker.getTypeAtLocation(node).flags & ts.TypeFlags.Any);
  const isAmbient = ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.Ambient;
  const isInNamespace = ts.findAncestor(declaration, ts.isModuleDeclaration);
  return cx.sources.origin(declaration) === "game" && !!(isAmbient || isInNamespace);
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
  if (isLost(cx, node, declaration)) return refused();
  const origin = declaration && cx.sources.origin(declaration);
  if (declaration && ts.isSourceFile(declaration)) refuse(problems.notAValue("A module"), node);
  if (!declaration || origin === "javascript") return refuseBuiltin(name.text, node);
  if (origin === "facade") return lowerFacadeValue(cx, declaration, [], node);
  if (isGameFunction(declaration)) {
    if (isStatic(declaration) && thisIn(declaration))
      refuse(problems.notAValue("A static method that uses `this`"), node);
    return functionValue(functionOf(cx, declaration), node);
  }
  if (ts.isClassLike(declaration)) refuse(problems.notAValue("A class"), node);
  if (ts.isEnumDeclaration(declaration)) refuse(problems.reflection("An enum as a value"), node);
  const isUnlowered = !cx.variables.has(declaration) && ts.isParameter(declaration);
  if (isUnlowered) refuse(problems.undefinedValue(`\`${name.text}\` has no value here`), node);
  if (ts.isFunctionLike(declaration)) refuse(problems.undefinedValue("This has no getter"), node);
  const variable = variableOf(cx, declaration);
  const isEarly = cx.fn.role === "module" && !variable.owner && !cx.declared.has(variable);
  if (isEarly && declaration.getSourceFile() !== node.getSourceFile())
    refuse(problems.usedTooEarly(name.text), node);
  if (isEarly)
    return cx.found.hasErrors ? refused() : refuse(problems.usedTooEarly(name.text), node);
  const outerConstant =
    variable.owner && variable.owner !== cx.fn ? constantOf(variable) : undefined;
  if (outerConstant !== undefined) return literal(outerConstant, node);
  if (variable.slot.type.kind !== "console") return read(variable, node);
  return variable.value ?? (cx.found.hasErrors ? refused() : refuse(problems.consolePart(), node));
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
  if (isBuiltin && node.name.text !== "length") refuseMember(cx, node);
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
  if (name === "length" && type.kind === "object" && type.struct.isTuple)
    refuse(problems.reflection("The length of a tuple of several types"), node);
  if (name === "length" && type.kind === "string") return operation("stringLength", [object], node);
  const declaration = mainDeclaration(symbol);
  const accessors = accessorsOf(cx, symbol);
  if (accessors?.getter) return call(accessors.getter, [object], node);
  if (accessors) refuse(problems.undefinedValue("This has no getter"), node);
  const isFacades = declaration && cx.sources.origin(declaration) === "facade";
  const isMethod = declaration && ts.isMethodDeclaration(declaration);
  if (isMethod && !isFacades && ts.isClassLike(declaration.parent))
    refuse(problems.notAValue("A method"), node);
  if (type.kind === "object" && root(type.struct).fields.has(name))
    return field(object, name, node);
  if (isFacades) return lowerFacadeValue(cx, declaration, [object], node);
  if (type.kind === "function")
    refuse(
      problems.unsupportedSyntax("A property of a function", "Use a top-level variable."),
      node,
    );
  if (object.kind === "fill") refuse(problems.valueOfFill(), node);
  return cx.found.hasErrors && type.kind === "object" ? refused() : refuseBuiltin(name, node);
}
