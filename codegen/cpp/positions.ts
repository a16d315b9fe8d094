import { posix } from "node:path";
import type { ts } from "ts-morph";
import type { SourceLine } from "../../common/sketch.ts";
import type { Expr, Stmt } from "../ir/nodes.ts";

export type LineFinder = (node: ts.Node | undefined) => SourceLine | undefined;

export function lineFinder(entry: ts.SourceFile): LineFinder {
  const paths = new Map<ts.SourceFile, string>();
  return (node) => {
    const file = node?.getSourceFile();
    if (!node || !file || file.isDeclarationFile) return undefined;
    if (!paths.has(file))
      paths.set(file, posix.relative(posix.dirname(entry.fileName), file.fileName));
    const { line } = file.getLineAndCharacterOfPosition(node.getStart(file));
    return { file: paths.get(file)!, line: line + 1 };
  };
}

/** A statement has no syntax of its own in the IR, so its leading part stands for it. */
export function syntaxOf(statement: Stmt): ts.Node | undefined {
  if (statement.kind === "declare") return statement.variable.node ?? syntaxIn(statement.value);
  if ("test" in statement)
    return syntaxIn(statement.test) ?? ("node" in statement ? statement.node : undefined);
  return "value" in statement ? syntaxIn(statement.value) : undefined;
}

function syntaxIn(value: Expr | undefined): ts.Node | undefined {
  return value?.operands.reduce((found, each) => found ?? syntaxIn(each), value.node);
}
