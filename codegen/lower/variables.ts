import { posix } from "node:path";
import { ts } from "ts-morph";
import type { Variable } from "../hir/nodes.ts";
import { hasModifier, isConstDeclaration, nameOf } from "../source/syntax.ts";
import type { Context } from "./context.ts";
import { annotationOf, hintOf, PLAIN } from "./hints.ts";
import { keyOf } from "./keys.ts";
import { admitsUndefined } from "./types.ts";

/** The variable for a `let` or `const`, a parameter, an inner function or a static field. */
export function variableOf(cx: Context, node: ts.NamedDeclaration): Variable {
  const known = cx.variables.get(node);
  if (known) return known;
  const variable: Variable = {
    name: variableName(node),
    isConst: isConstant(node),
    hint:
      hintOf(cx, annotationOf(ts.isFunctionLike(node) ? undefined : node), ts.isParameter(node)) ??
      PLAIN,
    key: keyOf(node),
    group: ts.isEnumMember(node) ? keyOf(node.parent) : undefined,
    startsUnset: ts.isPropertyDeclaration(node) || (hasNoValue(node) && !startsUndefined(cx, node)),
    node: ts.isExportAssignment(node) ? node.expression : node.name,
  };
  cx.variables.set(node, variable);
  return variable;
}

function variableName(node: ts.NamedDeclaration): string {
  if (ts.isExportAssignment(node)) return posix.parse(node.getSourceFile().fileName).name;
  const name = nameOf(node.name!);
  if (!ts.isPropertyDeclaration(node)) return name;
  return `${node.parent.name?.text ?? "Default"}_${name.replace("#", "")}`;
}

function isConstant(node: ts.NamedDeclaration): boolean {
  if (ts.isPropertyDeclaration(node))
    return hasModifier(node, ts.SyntaxKind.ReadonlyKeyword) && !!node.initializer;
  const isFixed = ts.isExportAssignment(node) || ts.isEnumMember(node) || ts.isFunctionLike(node);
  return isFixed || isConstDeclaration(node);
}

function hasNoValue(node: ts.Node): boolean {
  if (!ts.isVariableDeclaration(node)) return false;
  const loop = node.parent.parent;
  return !node.initializer && !ts.isForOfStatement(loop) && !ts.isForInStatement(loop);
}

/** For a declaration with no value: whether reading it at once is meant to give `undefined`. */
export function startsUndefined(cx: Context, node: ts.NamedDeclaration): boolean {
  const type = cx.checker.getTypeOfSymbol(cx.symbolOf(node.name!)!);
  return admitsUndefined(type) || !!(type.flags & ts.TypeFlags.Any);
}
