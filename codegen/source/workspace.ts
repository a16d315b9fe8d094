import { readFileSync } from "node:fs";
import { dirname, posix, resolve } from "node:path";
import { Project, ts } from "ts-morph";
import { packagePath } from "../../common/package-root.ts";
import { candidatesFor, importsOf, importsUsedInTypes, PACKAGE_NAME } from "./imports.ts";
import { virtualPath } from "./paths.ts";

const FACADE_ENTRY = packagePath("emulator", "facade", "index.ts");
const FACADE_FOLDER = `${virtualPath(dirname(FACADE_ENTRY))}/`;
const GLOBALS = `declare const console: typeof import("${PACKAGE_NAME}").console;`;
/** Where ts-morph keeps TypeScript's library files, in memory. */
const LIBRARY = "/node_modules/typescript/lib";

const OPTIONS: ts.CompilerOptions = {
  strict: true,
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.ES2022,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  allowImportingTsExtensions: true,
  // An asset's module has the asset's own name.
  allowNonTsExtensions: true,
  noEmit: true,
  types: [],
};

/** Parses a file as a module, even if it has no import or export. */
export function parseModule(name: string, text: string): ts.SourceFile {
  const options: ts.CreateSourceFileOptions = {
    languageVersion: ts.ScriptTarget.ES2022,
    setExternalModuleIndicator: (file) => Object.assign(file, { externalModuleIndicator: true }),
  };
  return ts.createSourceFile(name, text, options, true, ts.ScriptKind.TS);
}

/** A file system that holds only what `fileNamed` gives. */
export function hostOf(fileNamed: (name: string) => ts.SourceFile | undefined): ts.CompilerHost {
  return {
    getSourceFile: fileNamed,
    fileExists: (name) => !!fileNamed(name),
    readFile: () => undefined,
    writeFile: () => {},
    getDefaultLibFileName: () => `${LIBRARY}/lib.es2023.d.ts`,
    getCurrentDirectory: () => "/",
    getCanonicalFileName: (name) => name,
    useCaseSensitiveFileNames: () => true,
    getNewLine: () => "\n",
  };
}

export interface GameProgram {
  program: ts.Program;
  /** The game's files that one of them imports. */
  imports(file: ts.SourceFile): ts.SourceFile[];
}

/** The type checker's view of JavaScript's library and the facade. It is kept between builds. */
export class Workspace {
  private readonly library = new Project({ useInMemoryFileSystem: true }).getModuleResolutionHost();
  private readonly declarations = new Map<string, ts.SourceFile>();
  private readonly facade = new Map<string, ts.SourceFile>();
  /** The names of the files that each file's imports have led to. */
  private readonly targets = new WeakMap<ts.SourceFile, Set<string>>();
  private lastProgram: ts.Program | undefined;
  readonly facadeEntry = this.addFacadeFile(FACADE_ENTRY);

  /** A file that only the emulation uses, such as the drawing code, is never parsed. */
  private addFacadeFile(path: string): ts.SourceFile {
    const name = virtualPath(path);
    if (!this.facade.has(name)) {
      const file = parseModule(name, readFileSync(path, "utf8"));
      this.facade.set(name, file);
      const imports = path === FACADE_ENTRY ? importsOf(file) : importsUsedInTypes(file);
      for (const { text } of imports) this.addFacadeFile(resolve(dirname(path), text));
    }
    return this.facade.get(name)!;
  }

  isFacade(virtualName: string): boolean {
    return this.facade.has(virtualName) || virtualName.startsWith(FACADE_FOLDER);
  }

  private declarationsNamed(name: string): ts.SourceFile | undefined {
    if (!this.declarations.has(name)) {
      const text = name === "/globals.d.ts" ? GLOBALS : this.library.readFile(name);
      if (text === undefined) return undefined;
      const options = {
        languageVersion: ts.ScriptTarget.ES2022,
        jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
      };
      this.declarations.set(name, ts.createSourceFile(name, text, options));
    }
    return this.declarations.get(name);
  }

  /** The program of these game files. */
  programOf(files: ts.SourceFile[]): GameProgram {
    const game = new Map(files.map((file) => [file.fileName, file]));
    const moduleNamed = (name: string): ts.SourceFile | undefined =>
      game.get(name) ?? this.facade.get(name);
    const find = (specifier: string, from: string): ts.SourceFile | undefined =>
      specifier === PACKAGE_NAME
        ? this.facadeEntry
        : candidatesFor(specifier)
            .map((candidate) => moduleNamed(posix.join(posix.dirname(from), candidate)))
            .find(Boolean);

    const host = hostOf((name) =>
      name.endsWith(".d.ts") ? this.declarationsNamed(name) : moduleNamed(name),
    );
    host.resolveModuleNameLiterals = (specifiers, from, _project, _options, file) => {
      if (!this.targets.has(file)) this.targets.set(file, new Set());
      return specifiers.map(({ text }) => {
        const name = find(text, from)?.fileName;
        if (!name) return { resolvedModule: undefined };
        this.targets.get(file)!.add(name);
        return { resolvedModule: { resolvedFileName: name, extension: ts.Extension.Ts } };
      });
    };
    // While the names of the files stay the same, so does where each import leads.
    const roots = ["/globals.d.ts", ...game.keys()];
    this.lastProgram = ts.createProgram(roots, OPTIONS, host, this.lastProgram);
    const imports = (file: ts.SourceFile): ts.SourceFile[] =>
      [...(this.targets.get(file) ?? [])].flatMap((name) => game.get(name) ?? []);
    return { program: this.lastProgram, imports };
  }
}
