import { encode, type SourceMapSegment } from "@jridgewell/sourcemap-codec";
import { transformSync } from "esbuild";
import type { ts } from "ts-morph";
import type { ScriptSourceMap } from "../../common/game.ts";
import { realPath } from "../source/paths.ts";

/** A module's TypeScript with its checks. Each line stands where it does in the file. */
export interface CheckedModule {
  file: ts.SourceFile;
  text: string;
}

/** Where a word of the checked text had another spelling in the source, gives that. */
export type SourceName = (word: string) => string | undefined;

const LINE_BREAK = /\r\n|[\n\r\u2028\u2029]/;

/** The modules as one piece of JavaScript, between `head` and `tail`. */
export function linkModules(head: string, modules: readonly CheckedModule[], tail: string): string {
  return `${head}\n${withoutTypes(joined(modules), false).code}${tail}`;
}

/** Leads from what `linkModules` gives to the lines of the game's files. */
export function mapModules(
  head: string,
  modules: readonly CheckedModule[],
  sourceName: SourceName,
): ScriptSourceMap {
  // esbuild prints its own lines, and leads them through a map that its input carries.
  const toFiles = Buffer.from(JSON.stringify(mapLines(modules, sourceName))).toString("base64");
  const comment = `\n//# sourceMappingURL=data:application/json;base64,${toFiles}`;
  const { map } = withoutTypes(joined(modules) + comment, true);
  const { sources, names, mappings } = JSON.parse(map) as ScriptSourceMap;
  const files = sources.map((index) => modules[Number(index)].file);
  return {
    version: 3,
    sources: files.map(({ fileName }) => realPath(fileName)),
    sourcesContent: files.map(({ text }) => text),
    names,
    mappings: ";".repeat(head.split("\n").length) + mappings,
  };
}

function joined(modules: readonly CheckedModule[]): string {
  return modules.map(({ text }) => `${text}\n;`).join("\n");
}

/** A source is named by its index, which esbuild cannot take for a path to resolve. */
function mapLines(modules: readonly CheckedModule[], sourceName: SourceName): ScriptSourceMap {
  const names = new Map<string, number>();
  const lines = modules.flatMap(({ file, text }, index) => {
    const sourceLines = file.text.split(LINE_BREAK);
    return `${text}\n`.split(LINE_BREAK).map((checked, line) => {
      const source = sourceLines[line];
      if (source === undefined) return [];
      const start = Math.max(0, source.search(/\S/));
      const segments: SourceMapSegment[] = [[0, index, line, start]];
      // A debugger shows a renamed variable under the name that the map gives it.
      for (const { 0: word, index: at } of checked.matchAll(/[\p{ID_Continue}$]+/gu)) {
        const name = sourceName(word);
        if (name === undefined) continue;
        if (!names.has(name)) names.set(name, names.size);
        segments.push([at, index, line, start, names.get(name)!]);
        segments.push([at + word.length, index, line, start]);
      }
      return segments;
    });
  });
  return {
    version: 3,
    sources: modules.map((_, index) => String(index)),
    sourcesContent: modules.map(() => ""),
    names: [...names.keys()],
    mappings: encode(lines),
  };
}

function withoutTypes(source: string, isMapped: boolean): { code: string; map: string } {
  return transformSync(source, {
    loader: "ts",
    target: "es2022",
    legalComments: "none",
    sourcemap: isMapped && "external",
    // Outside strict mode, a function in a block would be seen outside it too.
    tsconfigRaw: { compilerOptions: { useDefineForClassFields: true, alwaysStrict: true } },
  });
}
