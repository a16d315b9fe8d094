import { posix } from "node:path";
import { ts } from "ts-morph";
import * as problems from "../diagnostics/catalog.ts";
import { declare } from "../ir/build.ts";
import { constantValue } from "../ir/constants.ts";
import type { Expr, Stmt, Variable } from "../ir/nodes.ts";
import { REFUSED } from "../ir/types.ts";
import { refuse, type Context } from "./context.ts";
import { convert } from "./convert.ts";
import { lowerExpression } from "./expressions.ts";
import { adoptFunction } from "./inner-functions.ts";
import { bind } from "./patterns.ts";
import {
  functionOfConstant,
  hasModifier,
  isConstDeclaration,
  isDottedName,
  isTopLevelVariable,
  nameOf,
} from "./syntax.ts";
import { slotForDeclaration } from "./types.ts";

/** The variable for a declaration: a `let` or `const`, a static field or an enum's member. */
export function variableOf(cx: Context, node: ts.NamedDeclaration): Variable {
  const known = cx.variables.get(node);
  if (known) return known;
  const isStaticField = ts.isPropertyDeclaration(node);
  const isGlobal = isStaticField || ts.isEnumMember(node) || isTopLevelVariable(node);
  const isExport = ts.isExportAssignment(node);
  const name = isExport ? posix.parse(node.getSourceFile().fileName).name : nameOf(node.name!);
  const variable: Variable = {
    name: isStaticField ? `${node.parent.name?.text ?? "Default"}_${name.replace("#", "")}` : name,
    slot: slotForDeclaration(cx, node),
    isConst: isStaticField
      ? hasModifier(node, ts.SyntaxKind.ReadonlyKeyword) && !!node.initializer
      : isExport || ts.isEnumMember(node) || isConstDeclaration(node),
    owner: isGlobal ? undefined : cx.fn,
    startsUnset: isStaticField || (ts.isVariableDeclaration(node) && startsUnset(node)),
    node: isExport ? node.expression : node.name,
  };
  cx.variables.set(node, variable);
  return variable;
}

function startsUnset(node: ts.VariableDeclaration): boolean {
  return !node.initializer && !ts.isForOfStatement(node.parent.parent);
}

export function declareVariable(cx: Context, node: ts.NamedDeclaration, given?: Expr): Stmt[] {
  const variable = variableOf(cx, node);
  const { slot } = variable;
  cx.declared.add(variable);
  if (slot.type.kind === "void") refuse(problems.undefinedValue("This gives no value"), node);
  if (slot.type.kind === "console") {
    // Such a name is replaced by what it stands for.
    if (!variable.isConst || given?.kind !== "facade") refuse(problems.consolePart(), node);
    variable.value = given;
    return [];
  }
  const value = given && convert(cx, given, slot.type, given.node ?? node);
  if (variable.isConst && value) {
    variable.value = value;
    if (!slot.alias && constantValue(value) !== undefined) slot.unchecked = true;
  }
  return [declare(variable, value)];
}

/** A declaration with its initialiser, if it has one. */
export function lowerDeclaration(
  cx: Context,
  node: ts.VariableDeclaration | ts.PropertyDeclaration,
): Stmt[] {
  if (functionOfConstant(node)) return (adoptFunction(cx, node), []);
  const isPattern = ts.isArrayBindingPattern(node.name) || ts.isObjectBindingPattern(node.name);
  if (!node.initializer) return declareVariable(cx, node);
  if (isPattern) return bind(cx, node, lowerExpression(cx, node.initializer));
  // A refused value explains its refused type better than the type does.
  const value = lowerExpression(cx, node.initializer, node.type && variableOf(cx, node).slot.type);
  if (value.type.kind === "refused" && !cx.variables.has(node)) return declareRefused(cx, node);
  return declareVariable(cx, node, value);
}

/** Declares the names of something that was refused, so that their uses are not reported too. */
export function declareRefused(cx: Context, node: ts.NamedDeclaration): Stmt[] {
  const { name } = node;
  if (name && (ts.isArrayBindingPattern(name) || ts.isObjectBindingPattern(name))) {
    for (const part of name.elements) if (ts.isBindingElement(part)) declareRefused(cx, part);
    return [];
  }
  const variable = cx.variables.get(node) ?? {
    name: "refused",
    slot: { type: REFUSED },
    isConst: false,
  };
  cx.variables.set(node, variable);
  cx.declared.add(variable);
  return [];
}

export function lowerDefaultExport(cx: Context, node: ts.ExportAssignment): Stmt[] {
  const { expression } = node;
  if (!isDottedName(expression)) return declareVariable(cx, node, lowerExpression(cx, expression));
  // To the type checker this is the variable itself. To JavaScript it is its value at this moment.
  const named = cx.declarationOf(expression);
  const isVariable = named && (ts.isVariableDeclaration(named) || ts.isBindingElement(named));
  if (!ts.isIdentifier(expression) || (isVariable && !isConstDeclaration(named))) {
    const remedy = "Put the value in a `const`, and export that.";
    refuse(
      problems.unsupportedSyntax("A default export of something that can change", remedy),
      expression,
    );
  }
  return [];
}

export function lowerVariableList(cx: Context, list: ts.VariableDeclarationList): Stmt[] {
  refuseOddDeclaration(cx, list);
  return list.declarations.flatMap((node) =>
    cx.attempt(
      () => lowerDeclaration(cx, node),
      () => declareRefused(cx, node),
    ),
  );
}

export function refuseOddDeclaration(cx: Context, list: ts.VariableDeclarationList): void {
  const keyword = list.flags & ts.NodeFlags.BlockScoped;
  if (keyword === 0) cx.found.report(problems.varDeclaration(), list.getFirstToken());
  if (keyword & ts.NodeFlags.Using) {
    cx.found.report(problems.unsupportedSyntax("`using`", "Use `const`."), list);
  }
}
