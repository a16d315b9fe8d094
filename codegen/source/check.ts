import { ts } from "ts-morph";
import type { Asset } from "../assets/listing.ts";
import { suppressedCheck, typeScriptError } from "../diagnostics/catalog.ts";
import { locateSpan, type Diagnostics } from "../diagnostics/diagnostic.ts";
import { Contexts } from "./contexts.ts";
import { evaluationOrder } from "./evaluation-order.ts";
import { Loader } from "./load.ts";
import { virtualPath } from "./paths.ts";
import { seeingShortTables, withShortTables } from "./tables.ts";
import { Workspace } from "./workspace.ts";

/** A game's files, parsed and type-checked. */
export interface Sources {
  checker: ts.TypeChecker;
  entry: ts.SourceFile;
  /** In the order in which JavaScript evaluates them; those imported only for types come first. */
  files: ts.SourceFile[];
  facade: ts.SourceFile;
  origin(node: ts.Node): "game" | "facade" | "javascript";
  /** The same object from build to build, until the file or a declaration that it can see changes. */
  contextOf(file: ts.SourceFile): object;
  /** Whether only its types are imported, so that JavaScript never runs it. */
  isTypesOnly(file: ts.SourceFile): boolean;
  /** Whether TypeScript found an error inside this node. */
  hasTypeError(node: ts.Node): boolean;
}

export interface CheckedSources {
  /** Every path that was tried, so that a watcher sees a broken file being mended. */
  paths: string[];
  /** The imported files that are not source, and the music. */
  assets: Asset[];
  /** Absent when the game cannot even be parsed. */
  sources?: Sources;
}

const NO_MODULE = 2307;
/** `with { type: "json" }` changes nothing here, and Node's own rules ask for it. */
const IMPORT_ATTRIBUTES = 2823;

let workspace: Workspace | undefined;
const contexts = new Contexts();
/** The contexts in which a file had no type errors. */
const clean = new WeakSet<object>();

/** Loads a game. A file whose text has not changed since the last call is the same object. */
export function checkSources(entryPath: string, found: Diagnostics): CheckedSources {
  return withShortTables(() => check(entryPath, (workspace ??= new Workspace()), found));
}

function check(entryPath: string, space: Workspace, found: Diagnostics): CheckedSources {
  const { paths, files, written, assets, refusedImports } = new Loader(space, found).load(
    entryPath,
  );
  if (!files) return { paths, assets };
  const game = space.programOf(files);
  const { program } = game;
  const errors = new Map<ts.SourceFile, number[]>();

  const record = ({ file, start = 0, length = 1, code, messageText }: ts.Diagnostic): void => {
    if (!file || code === IMPORT_ATTRIBUTES) return;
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

  written.flatMap((file) => program.getSyntacticDiagnostics(file)).forEach(record);
  if (errors.size > 0) return { paths, assets };
  const contextOf = contexts.of(game, files);
  for (const file of written.filter((each) => !clean.has(contextOf.get(each)!))) {
    const mistakes = program.getSemanticDiagnostics(file);
    if (mistakes.length === 0) clean.add(contextOf.get(file)!);
    mistakes.forEach(record);
  }
  const unchecked = new Set(files.filter((file) => refuseSuppressions(file, found)));

  const checker = program.getTypeChecker();
  const isGame = new Set(files.map(({ fileName }) => fileName));
  const evaluated = evaluationOrder(files[0], checker, new Set(files));
  const evaluatedNames = new Set([...evaluated].map(({ fileName }) => fileName));
  const sources: Sources = {
    checker: seeingShortTables(checker),
    entry: files[0],
    files: [...files.filter((file) => !evaluated.has(file)), ...evaluated],
    facade: space.facadeEntry,
    origin(node) {
      const { fileName } = node.getSourceFile();
      return isGame.has(fileName) ? "game" : space.isFacade(fileName) ? "facade" : "javascript";
    },
    contextOf: (file) => contextOf.get(file)!,
    isTypesOnly: ({ fileName }) => !evaluatedNames.has(fileName),
    hasTypeError(node) {
      if (errors.size + unchecked.size === 0) return false;
      const file = node.getSourceFile();
      return (
        unchecked.has(file) || !!errors.get(file)?.some((at) => at >= node.pos && at < node.end)
      );
    },
  };
  const isRun = ({ path }: Asset): boolean =>
    evaluated.has(program.getSourceFile(virtualPath(path))!);
  return { paths, assets: assets.filter(isRun), sources };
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
