import { ts } from "ts-morph";
import { suppressedCheck, typeScriptError } from "../diagnostics/catalog.ts";
import { locateSpan, type Diagnostics } from "../diagnostics/diagnostic.ts";
import { loadFiles } from "./load.ts";
import { virtualPath } from "./paths.ts";
import { importsOf, Workspace } from "./workspace.ts";

/** A game's files, parsed and type-checked. */
export interface Sources {
  checker: ts.TypeChecker;
  entry: ts.SourceFile;
  /** In the order in which JavaScript evaluates them; those imported only for types come first. */
  files: ts.SourceFile[];
  facade: ts.SourceFile;
  origin(node: ts.Node): "game" | "facade" | "javascript";
  /** Whether only its types are imported, so that JavaScript never runs it. */
  isTypesOnly(file: ts.SourceFile): boolean;
  /** Whether TypeScript found an error inside this node. */
  hasTypeError(node: ts.Node): boolean;
}

let workspace: Workspace | undefined;

/** Loads a game. `sources` is absent when it cannot even be parsed. */
export function checkSources(
  entryPath: string,
  found: Diagnostics,
): { paths: string[]; sources?: Sources } {
  const space = (workspace ??= new Workspace());
  const { paths, files: loaded, refusedImports } = loadFiles(entryPath, space, found);
  if (!loaded) return { paths };
  const program = space.programOf([...loaded.values()]);
  const files = paths.map((path) => program.getSourceFile(virtualPath(path))!);
  const errors = new Map<ts.SourceFile, number[]>();

  const record = ({ file, start = 0, length = 1, code, messageText }: ts.Diagnostic): void => {
    if (!file) return;
    if (!errors.has(file)) errors.set(file, []);
    errors.get(file)!.push(start);
    const isRepeat = refusedImports.some(
      (node) => node.getSourceFile().fileName === file.fileName && node.end === start + length,
    );
    const message = ts.flattenDiagnosticMessageText(messageText, "\n");
    if (!isRepeat)
      found.add(typeScriptError(code, message), locateSpan(file, start, start + length));
  };

  files.flatMap((file) => program.getSyntacticDiagnostics(file)).forEach(record);
  if (errors.size > 0) return { paths };
  files.flatMap((file) => program.getSemanticDiagnostics(file)).forEach(record);
  for (const file of files) refuseSuppressions(file, found);

  const checker = program.getTypeChecker();
  const isGame = new Set(files);
  const evaluated = evaluationOrder(files[0], checker, isGame);
  const sources: Sources = {
    checker,
    entry: files[0],
    files: [...files.filter((file) => !evaluated.has(file)), ...evaluated],
    facade: program.getSourceFile(space.facadeEntry.fileName)!,
    origin(node) {
      const file = node.getSourceFile();
      return isGame.has(file) ? "game" : space.isFacade(file) ? "facade" : "javascript";
    },
    isTypesOnly: (file) => !evaluated.has(file),
    hasTypeError: (node) =>
      errors.size > 0 &&
      (errors.get(node.getSourceFile()) ?? []).some((at) => at >= node.pos && at < node.end),
  };
  return { paths, sources };
}

function refuseSuppressions(file: ts.SourceFile, found: Diagnostics): void {
  // Only a comment that starts its line is looked for, so that a string may hold the words.
  const directives = /^[ \t]*\/[/*]+[ \t]*(@ts-(?:ignore|nocheck|expect-error))/gm;
  for (const { 0: text, 1: directive, index } of file.text.matchAll(directives)) {
    const end = index + text.length;
    found.add(suppressedCheck(directive), locateSpan(file, end - directive.length, end));
  }
}

function evaluationOrder(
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
      if (target && ts.isSourceFile(target) && importsValues(specifier.parent, checker)) {
        visit(target);
      }
    }
    finished.add(file);
  };
  visit(entry);
  return finished;
}

/** TypeScript drops an import that names nothing but types. */
function importsValues(statement: ts.Node, checker: ts.TypeChecker): boolean {
  const isImport = ts.isImportDeclaration(statement);
  const clause = isImport ? statement.importClause : (statement as ts.ExportDeclaration);
  if (!clause) return true;
  if (clause.isTypeOnly) return false;
  if (ts.isImportClause(clause) && clause.name) return true;
  const names = ts.isImportClause(clause) ? clause.namedBindings : clause.exportClause;
  if (!names || !("elements" in names) || names.elements.length === 0) return true;
  return names.elements.some((specifier) => {
    const alias = checker.getSymbolAtLocation(specifier.name);
    const isValue = alias && checker.getAliasedSymbol(alias).flags & ts.SymbolFlags.Value;
    return !specifier.isTypeOnly && isValue;
  });
}
