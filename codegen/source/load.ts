import { statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { ts } from "ts-morph";
import * as problems from "../diagnostics/catalog.ts";
import { displayPath, locateSpan, type Diagnostics } from "../diagnostics/diagnostic.ts";
import { findTooDeep, MAX_NESTING, MAX_PROGRAM_BYTES } from "./limits.ts";
import { virtualPath } from "./paths.ts";
import { readSource } from "./read.ts";
import { importsOf, PACKAGE_NAME, type Workspace } from "./workspace.ts";

export interface LoadedFiles {
  /** Every path that was tried, so that a watcher sees a broken file being mended. */
  paths: string[];
  /** By path. Absent if some file could not be parsed within the limits. */
  files?: Map<string, ts.SourceFile>;
  /** The import specifiers that were refused, whose TypeScript errors would only repeat that. */
  refusedImports: ts.Node[];
}

/** Reads the entry and everything that it imports. */
export function loadFiles(entry: string, workspace: Workspace, found: Diagnostics): LoadedFiles {
  const paths = new Set([entry]);
  const files = new Map<string, ts.SourceFile>();
  const refusedImports: ts.Node[] = [];
  let totalBytes = 0;

  for (const path of paths) {
    const text = workspace.isFacade(virtualPath(path))
      ? problems.unreadableFile(displayPath(path), "it is a part of gamebuino-ts, not a game")
      : readSource(path);
    if (typeof text !== "string") {
      found.add(text);
      continue;
    }
    totalBytes += text.length;
    if (totalBytes > MAX_PROGRAM_BYTES) {
      found.add(problems.sourceTooLarge("The game's source", MAX_PROGRAM_BYTES));
      break;
    }
    const file = parse(path, text, workspace, found);
    if (!file) continue;
    files.set(path, file);
    for (const specifier of importsOf(file).filter(({ text }) => text !== PACKAGE_NAME)) {
      const isRelative = /^\.\.?(\/|$)/.test(specifier.text);
      const target = isRelative && findModule(resolve(dirname(path), specifier.text));
      if (target && !workspace.isFacade(virtualPath(target))) {
        paths.add(target);
        continue;
      }
      const problem = isRelative && !target ? problems.missingModule : problems.foreignImport;
      found.add(problem(specifier.text), locateSpan(file, specifier.getStart(file), specifier.end));
      refusedImports.push(specifier);
    }
  }
  return {
    paths: [...paths],
    files: files.size === paths.size ? files : undefined,
    refusedImports,
  };
}

function parse(
  path: string,
  text: string,
  workspace: Workspace,
  found: Diagnostics,
): ts.SourceFile | undefined {
  const tooDeep = problems.nestedTooDeeply(MAX_NESTING);
  try {
    const file = workspace.setFile(path, text);
    const node = findTooDeep(file);
    if (!node) return file;
    found.add(tooDeep, locateSpan(file, node.getStart(file), node.end));
  } catch (error) {
    // The parser itself recurses, and runs out of stack on absurd nesting.
    if (!(error instanceof RangeError)) throw error;
    const sourceLine = text.slice(0, 80).split("\n")[0];
    found.add(tooDeep, { file: displayPath(path), line: 1, column: 1, length: 1, sourceLine });
  }
  return undefined;
}

function findModule(path: string): string | undefined {
  const candidates = /\.m?[jt]s$/.test(path)
    ? [path.replace(/js$/, "ts")]
    : [`${path}.ts`, join(path, "index.ts")];
  return candidates.find((candidate) => {
    try {
      return statSync(candidate).isFile();
    } catch {
      return false;
    }
  });
}
