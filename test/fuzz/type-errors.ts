import { Project, ts } from "ts-morph";
import { STORAGES } from "./generator/ranges.ts";

/** What strict TypeScript, with nothing of our compiler's, has against each program. */
export function typeErrorsOf(programs: string[]): string[][] {
  const project = new Project({
    useInMemoryFileSystem: true,
    compilerOptions: { strict: true, target: ts.ScriptTarget.ES2022, lib: ["lib.es2023.d.ts"] },
  });
  const aliases = STORAGES.map(({ alias }) => `export type ${alias} = number;`).join(" ");
  project.createSourceFile(
    "/globals.d.ts",
    `declare module "gamebuino-ts" { ${aliases} }
    declare const console: { log(...values: (number | boolean | string | null | undefined)[]): void };`,
  );
  const files = programs.map((text, at) => project.createSourceFile(`/p${at}.ts`, text));
  const program = project.getProgram().compilerObject;
  return files.map(({ compilerNode: file }) =>
    [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)].map(
      ({ code, messageText, start }) =>
        `TS${code}: ${ts.flattenDiagnosticMessageText(messageText, " ")} At: ${file.text.slice(start, start! + 60)}`,
    ),
  );
}
