import { ts } from "ts-morph";
import { suppressedCheck, typeScriptError } from "../diagnostics/catalog.ts";
import { locateSpan, type Diagnostics } from "../diagnostics/diagnostic.ts";
import { evaluationOrder } from "./evaluation-order.ts";
import { loadFiles } from "./load.ts";
import { virtualPath } from "./paths.ts";
import { TypeErrors } from "./type-errors.ts";
import { Workspace } from "./workspace.ts";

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

const NO_MODULE = 2307;

let workspace: Workspace | undefined;
const typeErrors = new TypeErrors();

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
    // No file is loaded for `import(…)`, which has a refusal of its own.
    const isDynamic = code === NO_MODULE && file.text.slice(0, start).trimEnd().endsWith("(");
    if (!isRepeat && !isDynamic)
      found.add(typeScriptError(code, message), locateSpan(file, start, start + length));
  };

  files.flatMap((file) => program.getSyntacticDiagnostics(file)).forEach(record);
  if (errors.size > 0) return { paths };
  typeErrors.of(program, files).forEach(record);
  const unchecked = new Set(files.filter((file) => refuseSuppressions(file, found)));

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
      return isGame.has(file) ? "game" : space.isFacade(file.fileName) ? "facade" : "javascript";
    },
    isTypesOnly: (file) => !evaluated.has(file),
    hasTypeError(node) {
      if (errors.size + unchecked.size === 0) return false;
      const file = node.getSourceFile();
      return (
        unchecked.has(file) || !!errors.get(file)?.some((at) => at >= node.pos && at < node.end)
      );
    },
  };
  return { paths, sources };
}

/** What the parser notes of the comments that turn checks off. Its public types leave this out. */
interface Directives {
  commentDirectives?: { range: ts.TextRange }[];
  checkJsDirective?: ts.TextRange & { enabled: boolean };
}

/** Returns whether there are any. */
function refuseSuppressions(file: ts.SourceFile, found: Diagnostics): boolean {
  const { commentDirectives = [], checkJsDirective } = file as Directives;
  const ranges = commentDirectives.map(({ range }) => range);
  if (checkJsDirective?.enabled === false) ranges.push(checkJsDirective);
  for (const { pos, end } of ranges) {
    const { 0: directive, index } = /@ts-[a-z-]+/i.exec(file.text.slice(pos, end))!;
    const start = pos + index;
    found.add(suppressedCheck(directive), locateSpan(file, start, start + directive.length));
  }
  return ranges.length > 0;
}
