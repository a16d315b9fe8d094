import { ts } from "ts-morph";
import { isAsset } from "../assets/convert.ts";

export const PACKAGE_NAME = "gamebuino-ts";

/** The specifiers of a file's `import` and `export … from` statements. */
export function importsOf(file: ts.SourceFile): ts.StringLiteral[] {
  return file.statements.flatMap((statement) => {
    if (!ts.isImportDeclaration(statement) && !ts.isExportDeclaration(statement)) return [];
    const specifier = statement.moduleSpecifier;
    return specifier && ts.isStringLiteral(specifier) ? [specifier] : [];
  });
}

/** The names that an import declares. */
export function namesImportedBy({ importClause }: ts.ImportDeclaration): ts.Identifier[] {
  const { name, namedBindings: bindings } = importClause ?? {};
  const others = !bindings ? [] : ts.isNamedImports(bindings) ? bindings.elements : [bindings];
  return [...(name ? [name] : []), ...others.map((binding) => binding.name)];
}

/** Leaves out an import whose names occur only in bodies, which no declared type depends on. */
export function importsUsedInTypes(file: ts.SourceFile): ts.StringLiteral[] {
  const names = new Set<string>();
  ts.forEachChild(file, function visit(node): void {
    if (ts.isIdentifier(node)) names.add(node.text);
    else if (!ts.isImportDeclaration(node) && !isSealedBody(node)) ts.forEachChild(node, visit);
  });
  return importsOf(file).filter(
    ({ parent }) =>
      !ts.isImportDeclaration(parent) ||
      namesImportedBy(parent).some(({ text }) => names.has(text)),
  );
}

/** Whether this is the body of a function, and TypeScript infers nothing from it. */
export function isSealedBody(node: ts.Node): boolean {
  const fn = node.parent as ts.FunctionLikeDeclaration;
  if (fn.body !== node || !ts.isFunctionLike(fn)) return false;
  if (!ts.isConstructorDeclaration(fn)) return !!fn.type || ts.isSetAccessor(fn);
  // A field with neither takes its type from the constructor's assignments.
  return fn.parent.members
    .filter(ts.isPropertyDeclaration)
    .every(({ type, initializer }) => type ?? initializer);
}

export const isRelative = (specifier: string): boolean => /^\.\.?(\/|$)/.test(specifier);

/** The paths that a specifier may stand for, best first. */
export function candidatesFor(specifier: string): string[] {
  if (!isRelative(specifier)) return [];
  if (/\.m?[jt]s$/.test(specifier)) return [specifier.replace(/js$/, "ts")];
  const asFile = /(^|\/)\.{0,2}$/.test(specifier) ? [] : [`${specifier}.ts`];
  return [...asFile, `${specifier}/index.ts`, ...(isAsset(specifier) ? [specifier] : [])];
}
