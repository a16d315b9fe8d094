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
    for (const specifier of importsOf(file)) {
      const target = checker.getSymbolAtLocation(specifier)?.valueDeclaration;
      const statement = specifier.parent as ts.ImportDeclaration | ts.ExportDeclaration;
      const runs = ts.isImportDeclaration(statement)
        ? !statement.importClause || isUsedAsValue(statement, checker)
        : exportsValues(statement, checker);
      if (runs && target && ts.isSourceFile(target)) visit(target);
    }
    finished.add(file);
  };
  visit(entry);
  return finished;
}

/** TypeScript drops every other import that has names. */
function isUsedAsValue(statement: ts.ImportDeclaration, checker: ts.TypeChecker): boolean {
  const mentioned = importsInExpressions(statement.getSourceFile(), checker);
  return namesImportedBy(statement).some((name) => {
    const symbol = mentioned.has(name.text) && checker.getSymbolAtLocation(name);
    return symbol && isValueAlias(symbol, checker);
  });
}

/** This depends on the file alone, so it is kept between builds. */
const mentions = new WeakMap<ts.SourceFile, Set<string>>();

/** The imported names that a file mentions outside its types. */
function importsInExpressions(file: ts.SourceFile, checker: ts.TypeChecker): Set<string> {
  if (mentions.has(file)) return mentions.get(file)!;
  const imported = file.statements.filter(ts.isImportDeclaration).flatMap(namesImportedBy);
  const unseen = new Set(imported.map(({ text }) => text));
  const seen = new Set<string>();
  ts.forEachChild(file, function visit(node): void {
    if (ts.isImportDeclaration(node) || ts.isInterfaceDeclaration(node)) return;
    if (ts.isHeritageClause(node) && node.token === ts.SyntaxKind.ImplementsKeyword) return;
    // A class's `extends` counts as a type node, and is an expression too.
    if (ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node)) return;
    if (ts.isExportDeclaration(node) && (node.isTypeOnly || node.moduleSpecifier)) return;
    if (!ts.isIdentifier(node)) return ts.forEachChild(node, visit);
    const symbol = unseen.has(node.text) && localSymbolAt(node, checker);
    if (!symbol || !(symbol.flags & ts.SymbolFlags.Alias)) return;
    unseen.delete(node.text);
    seen.add(node.text);
  });
  mentions.set(file, seen);
  return seen;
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
