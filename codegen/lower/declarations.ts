import { ts } from "ts-morph";
import * as problems from "../diagnostics/catalog.ts";
import { literal } from "../hir/build.ts";
import type { Stmt } from "../hir/nodes.ts";
import { declare } from "../ir/statements.ts";
import { functionOfConstant, isConstDeclaration, isDottedName } from "../source/syntax.ts";
import { refuse, type Context } from "./context.ts";
import { lowerClosure } from "./functions.ts";
import { mathFunctionIn, mathMemberIn } from "./math.ts";
import { bind, declareRefused } from "./patterns.ts";
import { startsUndefined, variableOf } from "./variables.ts";

/** A declaration with its initialiser, if it has one. */
export function lowerDeclaration(
  cx: Context,
  node: ts.VariableDeclaration | ts.PropertyDeclaration,
): Stmt[] {
  if (mathFunctionIn(cx, node)) return [];
  const parts = ts.isObjectBindingPattern(node.name) ? node.name.elements : [];
  if (parts.length > 0 && parts.every((part) => (mathMemberIn(cx, part) ?? "") in Math))
    return parts.flatMap((part) => {
      const value: unknown = Reflect.get(Math, mathMemberIn(cx, part)!);
      return typeof value === "number" ? declare(variableOf(cx, part), literal(value)) : [];
    });
  const lower = (): Stmt[] => {
    const fn = functionOfConstant(node);
    const value = fn
      ? lowerClosure(cx, fn, node)
      : node.initializer && cx.expression(node.initializer);
    if (value && ts.isVariableDeclaration(node)) return bind(cx, node, value);
    const first = value ?? (startsUndefined(cx, node) ? literal(undefined) : undefined);
    return [declare(variableOf(cx, node), first)];
  };
  return cx.attempt(lower, () => declareRefused(cx, node));
}

export function lowerDefaultExport(cx: Context, node: ts.ExportAssignment): Stmt[] {
  const { expression } = node;
  if (!isDottedName(expression)) return [declare(variableOf(cx, node), cx.expression(expression))];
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
  return list.declarations.flatMap((node) => lowerDeclaration(cx, node));
}

export function refuseOddDeclaration(cx: Context, list: ts.VariableDeclarationList): void {
  const keyword = list.flags & ts.NodeFlags.BlockScoped;
  if (keyword === 0) cx.report(problems.varDeclaration(), list.getFirstToken()!);
  if (keyword & ts.NodeFlags.Using)
    cx.report(problems.unsupportedSyntax("`using`", "Use `const`."), list);
}
