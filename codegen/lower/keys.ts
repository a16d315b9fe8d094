import { ts } from "ts-morph";
import type { Key } from "../hir/nodes.ts";
import { isStatic, isTopLevelVariable, nameOf } from "../source/syntax.ts";

/** The key of a declaration that other files can name; nothing, for a local one. */
export function keyOf(node: ts.Node): Key | undefined {
  const { parent } = node;
  const name = (node as ts.NamedDeclaration).name;
  if (ts.isEnumMember(node) || (ts.isClassDeclaration(parent) && isStatic(node))) {
    const [owner, accessor] = [keyOf(parent), ts.isSetAccessor(node) ? "set " : ""];
    return owner && `${owner}.${accessor}${nameOf(name!)}`;
  }
  const isVariable = ts.isVariableDeclaration(node) || ts.isBindingElement(node);
  if (!(isVariable ? isTopLevelVariable(node) : ts.isSourceFile(parent))) return undefined;
  return `${node.getSourceFile().fileName}#${name ? nameOf(name) : "default"}`;
}

/** A member's name. Each class has `#names` of its own, so those carry the class's key. */
export function memberName(name: ts.Node): string {
  if (!ts.isPrivateIdentifier(name)) return nameOf(name);
  const owner = ts.findAncestor(name, ts.isClassDeclaration);
  return `${name.text}\0${owner && keyOf(owner)}`;
}
