import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { Project, ts } from "ts-morph";
import { packagePath } from "../../common/package-root.ts";
import { virtualPath } from "./paths.ts";

export const PACKAGE_NAME = "gamebuino-ts";
const FACADE_ENTRY = packagePath("emulator", "facade", "index.ts");

const GLOBALS = `declare const console: typeof import("${PACKAGE_NAME}").console;`;

/** The type checker's view of the facade and of one game. It is kept, so that rebuilds are quick. */
export class Workspace {
  private readonly project = new Project({
    useInMemoryFileSystem: true,
    compilerOptions: {
      strict: true,
      target: ts.ScriptTarget.ES2022,
      lib: ["lib.es2022.d.ts"],
      module: ts.ModuleKind.ES2022,
      moduleResolution: ts.ModuleResolutionKind.Bundler,
      allowImportingTsExtensions: true,
      noEmit: true,
      types: [],
      paths: { [PACKAGE_NAME]: [virtualPath(FACADE_ENTRY)] },
    },
  });
  private readonly facadeFiles = new Set<string>();
  private readonly gameFiles = new Set<string>();

  constructor() {
    this.addFacadeFile(FACADE_ENTRY);
    this.project.createSourceFile("/globals.d.ts", GLOBALS);
  }

  private addFacadeFile(path: string): void {
    const name = virtualPath(path);
    if (this.facadeFiles.has(name)) return;
    this.facadeFiles.add(name);
    const file = this.project.createSourceFile(name, readFileSync(path, "utf8")).compilerNode;
    for (const { text } of importsOf(file)) this.addFacadeFile(resolve(dirname(path), text));
  }

  isFacade(virtualName: string): boolean {
    return this.facadeFiles.has(virtualName);
  }

  get facadeEntry(): ts.SourceFile {
    return this.project.getSourceFileOrThrow(virtualPath(FACADE_ENTRY)).compilerNode;
  }

  /** Parses a file of the game, unless its text is the same as last time. */
  setFile(path: string, text: string): ts.SourceFile {
    const name = virtualPath(path);
    const old = this.gameFiles.has(name) ? this.project.getSourceFile(name) : undefined;
    if (old?.compilerNode.text === text) return old.compilerNode;
    if (old) this.project.removeSourceFile(old);
    this.gameFiles.add(name);
    const file = this.project.createSourceFile(name, text, { overwrite: true }).compilerNode;
    // A file with no import or export is a module too, and ts-morph ignores `moduleDetection`.
    return ts.isExternalModule(file)
      ? file
      : Object.assign(file, { externalModuleIndicator: true });
  }

  /** The program of these game files alone. */
  programOf(files: ts.SourceFile[]): ts.Program {
    const wanted = new Set(files.map(({ fileName }) => fileName));
    for (const name of this.gameFiles) {
      if (wanted.has(name)) continue;
      this.gameFiles.delete(name);
      const stale = this.project.getSourceFile(name);
      if (stale) this.project.removeSourceFile(stale);
    }
    return this.project.getProgram().compilerObject;
  }
}

/** The specifiers of a file's `import` and `export … from` statements. */
export function importsOf(file: ts.SourceFile): ts.StringLiteral[] {
  return file.statements.flatMap((statement) => {
    if (!ts.isImportDeclaration(statement) && !ts.isExportDeclaration(statement)) return [];
    const specifier = statement.moduleSpecifier;
    return specifier && ts.isStringLiteral(specifier) ? [specifier] : [];
  });
}
