import { ts } from "ts-morph";
import { importsOf, namesImportedBy } from "./imports.ts";

/** The files that JavaScript runs, in the order in which it does. */
export function evaluationOrder(
  entry: ts.SourceFile,
  checker: ts.TypeChecker,
  gameFiles: Set<ts.SourceFile>,
): Set<ts.SourceFile> {
  const entered = new Set<ts.SourceFile>();
  const finished = new Set<ts.SourceFile>();
  const visit = (file: ts.SourceFile): void => {
    if (entered.has(file) || !gameFiles.has(file)) return;
    entered.add(file);
    const used = importsUsedAsValues(file, checker);
    for (const specifier of importsOf(file)) {
      const target = checker.getSymbolAtLocation(specifier)?.valueDeclaration;
      const statement = specifier.parent as ts.ImportDeclaration | ts.ExportDeclaration;
      const runs = ts.isImportDeclaration(statement)
        ? !statement.importClause || used.has(statement)
        : exportsValues(statement, checker);
      if (runs && target && ts.isSourceFile(target)) visit(target);
    }
    finished.add(file);
  };
  visit(entry);
  return finished;
}

/** TypeScript drops every other import that has names. */
function importsUsedAsValues(file: ts.SourceFile, checker: ts.TypeChecker): Set<ts.Node> {
  const unused = new Map<string, ts.Node>();
  for (const statement of file.statements.filter(ts.isImportDeclaration)) {
    for (const { text } of namesImportedBy(statement)) unused.set(text, statement);
  }
  const importing = new Set(unused.values());
  const used = new Set<ts.Node>();
  ts.forEachChild(file, function visit(node): void {
    if (used.size === importing.size) return;
    if (ts.isTypeNode(node) || ts.isImportDeclaration(node)) return;
    if (ts.isExportDeclaration(node) && (node.isTypeOnly || node.moduleSpecifier)) return;
    if (!ts.isIdentifier(node)) return ts.forEachChild(node, visit);
    const statement = unused.get(node.text);
    if (!statement || used.has(statement)) return;
    const symbol = localSymbolAt(node, checker);
    if (symbol && isValueAlias(symbol, checker)) used.add(statement);
  });
  return used;
}

function localSymbolAt(name: ts.Identifier, checker: ts.TypeChecker): ts.Symbol | undefined {
  const { parent } = name;
  if (ts.isPropertyAccessExpression(parent) && parent.name === name) return undefined;
  if (ts.isShorthandPropertyAssignment(parent))
    return checker.getShorthandAssignmentValueSymbol(parent);
  if (ts.isExportSpecifier(parent) && parent.isTypeOnly) return undefined;
  return checker.getSymbolAtLocation(name);
}

function isValueAlias(symbol: ts.Symbol, checker: ts.TypeChecker): boolean {
  const { Alias, Value } = ts.SymbolFlags;
  return !!(symbol.flags & Alias && checker.getAliasedSymbol(symbol).flags & Value);
}

function exportsValues(
  { isTypeOnly, exportClause }: ts.ExportDeclaration,
  checker: ts.TypeChecker,
): boolean {
  if (isTypeOnly) return false;
  if (!exportClause || !ts.isNamedExports(exportClause)) return true;
  return exportClause.elements.some((specifier) => {
    const symbol = checker.getSymbolAtLocation(specifier.name);
    return !specifier.isTypeOnly && symbol && isValueAlias(symbol, checker);
  });
}
