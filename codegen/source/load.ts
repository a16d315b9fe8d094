import { statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { ts } from "ts-morph";
import { convertFile, isAsset } from "../assets/convert.ts";
import type { Asset } from "../assets/listing.ts";
import { expandMusic, type Expansion } from "../assets/music-calls.ts";
import { assetsTooLarge, MAX_ASSET_BYTES } from "../diagnostics/assets.ts";
import * as problems from "../diagnostics/catalog.ts";
import { displayPath, locate, type Diagnostics } from "../diagnostics/diagnostic.ts";
import { candidatesFor, importsOf, isRelative, PACKAGE_NAME } from "./imports.ts";
import { findTooDeep, MAX_NESTING, MAX_PROGRAM_BYTES } from "./limits.ts";
import { virtualPath } from "./paths.ts";
import { readSource } from "./read.ts";
import { parseWithTables } from "./tables.ts";
import type { Workspace } from "./workspace.ts";

export interface LoadedFiles {
  paths: string[];
  /** The entry comes first. Absent if some file could not be parsed or converted. */
  files?: ts.SourceFile[];
  /** Those of `files` that are not made from an asset. */
  written: ts.SourceFile[];
  assets: Asset[];
  /** The import specifiers that were refused, whose TypeScript errors would only repeat that. */
  refusedImports: ts.Node[];
}

interface Parsed extends Omit<Expansion, "text"> {
  /** As it was read. */
  text: string;
  file: ts.SourceFile;
  tooDeep?: ts.Node;
}

/** The exact sum is checked later, without the unused ones. This only keeps a refusal quick. */
const MAX_IMPORTED_BYTES = 4 * MAX_ASSET_BYTES;

/** The files of the last build, by path. */
let lastParsed = new Map<string, Parsed>();

/** Reads the entry and everything that it imports. */
export class Loader {
  private readonly sourcePaths = new Set<string>();
  /** The specifiers that name each asset. */
  private readonly assetImports = new Map<string, ts.StringLiteral[]>();
  private readonly parsed = new Map<string, Parsed>();
  private readonly assets: Asset[] = [];
  private readonly refusedImports: ts.Node[] = [];

  constructor(
    private readonly workspace: Workspace,
    private readonly found: Diagnostics,
  ) {}

  load(entry: string): LoadedFiles {
    const { assets, refusedImports } = this;
    this.sourcePaths.add(entry);
    const written = this.loadSources();
    const files = [...written, ...this.loadAssets()];
    const paths = [...this.sourcePaths, ...this.assetImports.keys()];
    const isWhole = files.length === paths.length;
    lastParsed = isWhole ? this.parsed : new Map([...lastParsed, ...this.parsed]);
    return { paths, files: isWhole ? files : undefined, written, assets, refusedImports };
  }

  private loadSources(): ts.SourceFile[] {
    const files: ts.SourceFile[] = [];
    let totalBytes = 0;
    for (const path of this.sourcePaths) {
      const text = this.workspace.isFacade(virtualPath(path))
        ? problems.unreadableFile(displayPath(path), "it is a part of gamebuino-ts, not a game")
        : readSource(path);
      if (typeof text !== "string") {
        this.found.add(text);
        continue;
      }
      totalBytes += text.length;
      if (totalBytes > MAX_PROGRAM_BYTES) {
        this.found.add(problems.sourceTooLarge("The game's source", MAX_PROGRAM_BYTES));
        break;
      }
      const parsed = this.parse(path, text);
      if (!parsed) continue;
      for (const specifier of importsOf(parsed.file)) this.follow(specifier, dirname(path));
      for (const [problem, at] of parsed.mistakes) this.found.add(problem, at);
      this.assets.push(...parsed.tunes);
      if (parsed.mistakes.length === 0) files.push(parsed.file);
    }
    return files;
  }

  private follow(specifier: ts.StringLiteral, folder: string): void {
    const { text } = specifier;
    if (text === PACKAGE_NAME) return;
    const candidates = candidatesFor(text).map((candidate) => resolve(folder, candidate));
    const target = candidates.find(isFile) ?? candidates.find(isAsset);
    if (target && isAsset(target)) {
      this.assetImports.set(target, [...(this.assetImports.get(target) ?? []), specifier]);
    } else if (target && !this.workspace.isFacade(virtualPath(target))) {
      this.sourcePaths.add(target);
    } else {
      const problem = isRelative(text) && !target ? problems.missingModule : problems.foreignImport;
      this.found.report(problem(text), specifier);
      this.refusedImports.push(specifier);
    }
  }

  private loadAssets(): ts.SourceFile[] {
    const files: ts.SourceFile[] = [];
    let totalBytes = 0;
    for (const [path, specifiers] of this.assetImports) {
      const at = locate(specifiers[0]);
      const converted = convertFile(path, specifiers.flatMap(namesAskedOf));
      if ("code" in converted) {
        this.found.add(converted, at);
        continue;
      }
      const { source, summary, bytes, isEstimate } = converted;
      totalBytes += bytes;
      if (totalBytes > MAX_IMPORTED_BYTES) {
        this.found.add(assetsTooLarge(totalBytes), at);
        break;
      }
      this.assets.push({
        path,
        name: displayPath(path),
        importedAt: at,
        summary,
        bytes,
        isEstimate,
      });
      const parsed = this.parse(path, source);
      if (parsed) files.push(parsed.file);
    }
    return files;
  }

  private parse(path: string, text: string): Parsed | undefined {
    const tooDeep = problems.nestedTooDeeply(MAX_NESTING);
    try {
      const last = lastParsed.get(path);
      const parsed = last?.text === text ? last : parseAnew(path, text);
      this.parsed.set(path, parsed);
      if (!parsed.tooDeep) return parsed;
      this.found.report(tooDeep, parsed.tooDeep);
    } catch (error) {
      // The parser itself recurses, and runs out of stack on absurd nesting.
      if (!(error instanceof RangeError)) throw error;
      const sourceLine = text.slice(0, 80).split("\n")[0];
      const start = { file: displayPath(path), line: 1, column: 1, length: 1, sourceLine };
      this.found.add(tooDeep, start);
    }
    return undefined;
  }
}

function parseAnew(path: string, text: string): Parsed {
  const expansion = expandMusic(path, text);
  const file = parseWithTables(virtualPath(path), expansion.text);
  return { ...expansion, text, file, tooDeep: findTooDeep(file) };
}

/** The exports that an import or a re-export takes by name. */
function namesAskedOf({ parent }: ts.StringLiteral): string[] {
  const names = ts.isImportDeclaration(parent)
    ? parent.importClause?.namedBindings
    : (parent as ts.ExportDeclaration).exportClause;
  if (!names || !("elements" in names)) return [];
  return names.elements.map(({ propertyName, name }) => (propertyName ?? name).text);
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
