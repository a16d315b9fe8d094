import { ts } from "ts-morph";
import * as problems from "../diagnostics/catalog.ts";
import { builtin, conditional, index, keep, lengthOf, literal, member } from "../hir/build.ts";
import { operation, read, REFUSED, sequence } from "../hir/build.ts";
import type { Expr, Member, Missing, Stmt } from "../hir/nodes.ts";
import { mainDeclaration, withoutAlias } from "../source/symbols.ts";
import { extendsClause, functionOfConstant, isStatic, nameOf } from "../source/syntax.ts";
import { thisIn, withoutParentheses } from "../source/syntax.ts";
import { refuse, type Context } from "./context.ts";
import { lowerFacadeValue } from "./facade.ts";
import { lowerMathValue } from "./implied-functions.ts";
import { lowerFirstItem } from "./iterables.ts";
import { keyOf, memberName } from "./keys.ts";
import { mathFunctionIn } from "./math.ts";
import { admitsUndefined, partsOf, soleKindOf } from "./types.ts";
import { libraryConstant, refuseBuiltin } from "./unsupported-builtins.ts";
import { missingAt, narrowed } from "./usage.ts";
import { variableOf } from "./variables.ts";

/** The declaration that a name stands for. The global `console` is the facade's. */
export function resolveName(cx: Context, node: ts.Node): ts.Declaration | undefined {
  const declaration = cx.declarationOf(node);
  if (!declaration || !isGlobalConsole(cx, declaration)) return declaration;
  const facade = cx.checker.getSymbolAtLocation(cx.sources.facade)!;
  const symbol = cx.checker.tryGetMemberInModuleExports("console", facade)!;
  return mainDeclaration(withoutAlias(cx.checker, symbol));
}

function isGlobalConsole(cx: Context, declaration: ts.Declaration): boolean {
  return (
    ts.isVariableDeclaration(declaration) &&
    cx.sources.origin(declaration) === "javascript" &&
    declaration.name.getText() === "console"
  );
}

/** Whether a name stands for something that is missing or refused, and already reported. */
export function isLost(cx: Context, node: ts.Node, declaration?: ts.Declaration): boolean {
  if (!cx.hasErrors) return false;
  const lost = declaration
    ? cx.sources.origin(declaration) === "game" && isAmbient(declaration)
    : !!(cx.typeOf(node).flags & ts.TypeFlags.Any);
  cx.isFlawed ||= lost;
  return lost;
}

function isAmbient(declaration: ts.Declaration): boolean {
  const isDeclared = ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.Ambient;
  return !!isDeclared || !!ts.findAncestor(declaration, ts.isModuleDeclaration);
}

type Name = ts.Identifier | ts.PropertyAccessExpression;

/** An identifier, or `module.name`, `Enum.Member` or `Class.staticField`. */
export function lowerName(cx: Context, node: Name): Expr {
  const value = lowerReference(cx, node);
  const symbol = cx.symbolOf(ts.isIdentifier(node) ? node : node.name);
  const isVariable = symbol && symbol.flags & (ts.SymbolFlags.Variable | ts.SymbolFlags.Property);
  const isGames = value.kind === "local" || value.kind === "global";
  return isVariable && isGames ? narrowed(cx, value, node, symbol) : value;
}

/** The same, as something that may also be assigned to. */
export function lowerReference(cx: Context, node: Name): Expr {
  const name = ts.isIdentifier(node) ? node : node.name;
  const declaration = resolveName(cx, name);
  if (name.text === "undefined" && !declaration) return literal(undefined, node);
  if (isLost(cx, node, declaration)) return REFUSED;
  if (declaration && ts.isSourceFile(declaration)) refuse(problems.notAValue("A module"), node);
  const origin = declaration && cx.sources.origin(declaration);
  if (origin === "javascript" && ts.isFunctionLike(declaration))
    return lowerMathValue(cx, node) ?? refuse(problems.notAValue("This built-in function"), node);
  if (!declaration || origin === "javascript")
    return libraryConstant(node) ?? refuseBuiltin(name.text, node);
  if (mathFunctionIn(cx, declaration))
    refuse(problems.notAValue("Another name for a function of `Math`"), node);
  if (origin === "facade") return lowerFacadeValue(cx, declaration, [], node);
  if (ts.isEnumDeclaration(declaration)) refuse(problems.reflection("An enum as a value"), node);
  if (isStatic(declaration)) refuseStaticThis(cx, node, declaration);
  if (ts.isAccessor(declaration)) return staticGetter(cx, name, node);
  const key = keyOf(nameFor(declaration));
  if (key) return { kind: "global", key, operands: [], node };
  const isLocalType = ts.isClassLike(declaration) || ts.isEnumMember(declaration);
  if (isLocalType || isStatic(declaration)) return REFUSED;
  return read(variableOf(cx, nameFor(declaration)), node);
}

/** A function expression's own name means the constant that it is given to. */
function nameFor(declaration: ts.Declaration): ts.Declaration {
  if (!ts.isFunctionExpression(declaration)) return declaration;
  const around = ts.findAncestor(
    declaration.parent,
    (each) => !ts.isParenthesizedExpression(each),
  )!;
  if (functionOfConstant(around) === declaration) return around as ts.Declaration;
  const remedy = "Give the function to a `const`, and use that name.";
  return refuse(
    problems.unsupportedSyntax("A function expression that calls itself", remedy),
    declaration.name!,
  );
}

/** `this` in a static member is taken for the class that declares it. */
function refuseStaticThis(cx: Context, node: Name, declaration: ts.Declaration): void {
  if (!ts.isFunctionLike(declaration) || !thisIn(declaration) || ts.isIdentifier(node)) return;
  const isCalled = ts.isCallExpression(node.parent) && node.parent.expression === node;
  if (!isCalled && !ts.isAccessor(declaration))
    refuse(problems.notAValue("A static method that uses `this`"), node);
  if (isInherited(cx, node, declaration)) {
    const what = "Reaching a static member that uses `this` through a subclass";
    refuse(problems.unsupportedSyntax(what, "Name the class that declares it."), node);
  }
}

export function isInherited(
  cx: Context,
  { expression }: ts.PropertyAccessExpression,
  declaration: ts.Declaration,
): boolean {
  const owner = ts.isPropertyAccessExpression(expression) ? expression.name : expression;
  const named =
    owner.kind === ts.SyntaxKind.ThisKeyword || owner.kind === ts.SyntaxKind.SuperKeyword
      ? ts.findAncestor(owner, ts.isClassDeclaration)
      : cx.declarationOf(owner);
  return named !== declaration.parent;
}

function staticGetter(cx: Context, name: ts.Node, node: ts.Node): Expr {
  const getter = cx.symbolOf(name)?.declarations?.find(ts.isGetAccessorDeclaration);
  if (!getter) refuse(problems.noGetter(), node);
  return { kind: "call", operands: [{ kind: "global", key: keyOf(getter)!, operands: [] }], node };
}

/** Whether `a.b` names a declaration, with no object to evaluate. */
export function isQualifiedName(cx: Context, node: ts.PropertyAccessExpression): boolean {
  const left = withoutParentheses(node.expression);
  if (left.kind === ts.SyntaxKind.ThisKeyword || left.kind === ts.SyntaxKind.SuperKeyword)
    return !cx.scope.self && !!ts.findAncestor(left, isStatic);
  if (!ts.isIdentifier(left) && !ts.isPropertyAccessExpression(left)) return false;
  const owner = cx.declarationOf(ts.isIdentifier(left) ? left : left.name);
  if (!owner) return false;
  if (ts.isIdentifier(left) && cx.sources.origin(owner) === "javascript")
    return left.text !== "console";
  return ts.isSourceFile(owner) || ts.isEnumDeclaration(owner) || ts.isClassDeclaration(owner);
}

export function lowerThis(cx: Context, node: ts.Node): Expr {
  const { self } = cx.scope;
  return self ? read(self, node) : refuse(problems.strayThis(), node);
}

/** The object of `a.b`, and for `super.b` the class at which to start looking. */
export function receiverOf(cx: Context, node: ts.Expression): { object: Expr; from?: string } {
  if (node.kind !== ts.SyntaxKind.SuperKeyword) return { object: cx.expression(node) };
  const owner = ts.findAncestor(node, ts.isClassDeclaration);
  const from = owner && baseKeyOf(cx, owner);
  if (!from) refuse(problems.unsupportedSyntax("This `super`", "Write a class."), node);
  return { object: { ...lowerThis(cx, node), node: undefined }, from };
}

export function baseKeyOf(cx: Context, node: ts.ClassDeclaration): string | undefined {
  const name = extendsClause(node)?.types[0].expression;
  const base = name && cx.declarationOf(ts.isPropertyAccessExpression(name) ? name.name : name);
  const isGames = base && ts.isClassDeclaration(base) && cx.sources.origin(base) === "game";
  return isGames ? keyOf(base) : undefined;
}

export function traitsOfMember(
  cx: Context,
  symbol: ts.Symbol | undefined,
  missing: Missing,
): Partial<Member> {
  if (!symbol || !(symbol.flags & ts.SymbolFlags.ClassMember)) return { isKeyed: true, missing };
  const declaration = symbol.valueDeclaration;
  if (declaration && ts.isIndexSignatureDeclaration(declaration)) return { isKeyed: true, missing };
  const type = cx.checker.getTypeOfSymbol(symbol);
  return { isOptional: admitsUndefined(type), holds: soleKindOf(cx, type) };
}

export function lowerPropertyAccess(cx: Context, node: ts.PropertyAccessExpression): Expr {
  if (isQualifiedName(cx, node)) return lowerName(cx, node);
  const first = lowerFirstItem(cx, node);
  if (first) return first;
  const value = lowerMember(cx, node);
  const symbol = cx.symbolOf(node.name);
  return value.kind === "member" && symbol && !value.isKeyed
    ? narrowed(cx, value, node, symbol)
    : value;
}

/** `object.name`, as something that may also be assigned to. */
export function lowerMember(cx: Context, node: ts.PropertyAccessExpression): Expr {
  const symbol = cx.symbolOf(node.name);
  const declaration = mainDeclaration(symbol);
  const origin = declaration && cx.sources.origin(declaration);
  const { object, from } = receiverOf(cx, node.expression);
  if (object.kind === "refused") return object;
  const { text } = node.name;
  if (origin === "facade") return lowerFacadeValue(cx, declaration!, [object], node);
  if (origin === "javascript" && ts.isInterfaceDeclaration(declaration!.parent)) {
    if (text === "size") return { ...lengthOf(builtin("keys", [object])), node };
    const isLength = text === "length" && declaration!.parent.name.text !== "Function";
    if (!isLength) refuseBuiltin(text, node.name, declaration!.parent.name.text);
  }
  if (declaration && ts.isExpression(declaration))
    refuse(problems.unsupportedSyntax("A property on a function", "Use a variable."), node);
  // A name that TypeScript has not found is no key, which would make the object a record.
  if (!symbol && cx.sources.hasTypeError(node.name)) return REFUSED;
  const isKeyed = !symbol || !(symbol.flags & ts.SymbolFlags.ClassMember);
  const traits = traitsOfMember(cx, symbol, isKeyed ? missingAt(cx, node) : "fault");
  return { kind: "member", name: memberName(node.name), operands: [object], node, from, ...traits };
}

export function lowerElementAccess(cx: Context, node: ts.ElementAccessExpression): Expr {
  const { expression, argumentExpression: key } = node;
  const owner = ts.isIdentifier(expression) ? cx.declarationOf(expression) : undefined;
  if (owner && ts.isEnumDeclaration(owner)) return lowerEnumAccess(cx, owner, node);
  const object = cx.expression(expression);
  const missing = missingAt(cx, node);
  const isTuple = partsOf(cx.typeOf(expression)).some((each) => cx.checker.isTupleType(each));
  const holds = isTuple ? soleKindOf(cx, cx.typeOf(node), 0) : undefined;
  if (!ts.isStringLiteralLike(key))
    return {
      ...index(object, cx.expression(key), node, missing),
      holds,
      ruledOut: ruledOutAt(cx, node),
    };
  return { ...member(object, key.text, node), ...traitsOfMember(cx, cx.symbolOf(key), missing) };
}

/** After `if (key === "x" || key === "y")`, `hero[key]` is a number, whatever else `key` may be. */
function ruledOutAt(cx: Context, node: ts.ElementAccessExpression): string[] | undefined {
  const keys = partsOf(cx.typeOf(node.argumentExpression));
  if (!keys.every((each) => each.isStringLiteral())) return undefined;
  const fields = cx.typeOf(node.expression).getNonNullableType().getProperties();
  const kindOf = (field: ts.Symbol): string | undefined =>
    soleKindOf(cx, cx.checker.getTypeOfSymbol(field));
  const named = fields.filter(({ name }) => keys.some(({ value }) => value === name));
  const kinds = new Set(named.map(kindOf));
  return fields.filter((each) => !kinds.has(kindOf(each))).map(({ name }) => name);
}

/** `Kind["rock"]`, or `Kind[kind]` for a member's name. */
function lowerEnumAccess(
  cx: Context,
  owner: ts.EnumDeclaration,
  node: ts.ElementAccessExpression,
): Expr {
  const { argumentExpression: key } = node;
  const valueOf = (each: ts.Node): Expr => ({ kind: "global", key: keyOf(each)!, operands: [] });
  const named = ts.isStringLiteralLike(key) && cx.declarationOf(key);
  if (cx.sources.origin(owner) !== "game") refuse(problems.reflection("This key"), key);
  if (named) return { ...valueOf(named), node };
  if (!(cx.typeOf(node).flags & ts.TypeFlags.String)) refuse(problems.reflection("This key"), key);
  const statements: Stmt[] = [];
  const wanted = keep(cx.expression(key), "member", statements);
  const name = owner.members.reduce<Expr>(
    (others, each) =>
      conditional(operation("===", [wanted, valueOf(each)]), literal(nameOf(each.name)), others),
    literal(undefined),
  );
  return sequence(statements, name, node);
}
