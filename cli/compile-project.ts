import { pathToFileURL } from "node:url";
import { compile, formatDiagnostic } from "../codegen/index.ts";
import type { Compilation, CompiledGame } from "../codegen/index.ts";
import { Refusal } from "../codegen/user-error.ts";
import type { Project } from "./project.ts";

/** Brings generated sources up to date, then compiles. `files` includes the generator's inputs. */
export async function compileProject(project: Project): Promise<Compilation> {
  const inputs = await runGenerator(project);
  const compilation = compile(project.entry);
  return { ...compilation, files: [...compilation.files, ...inputs] };
}

/** Prints the diagnostics, and refuses a program that has errors. */
export async function compileOrRefuse(project: Project): Promise<CompiledGame> {
  const { game, diagnostics } = await compileProject(project);
  for (const diagnostic of diagnostics) console.error(`${formatDiagnostic(diagnostic)}\n`);
  if (game) return game;
  const errors = diagnostics.filter(({ severity }) => severity === "error").length;
  throw new Refusal(`${errors} ${errors === 1 ? "error" : "errors"}.`);
}

/** A generator takes the project's root and returns the files and folders that it read. */
type Generator = (root: string) => string[] | Promise<string[]>;

async function runGenerator({ generator, root }: Project): Promise<string[]> {
  if (!generator) return [];
  const module: { default: Generator } = await import(pathToFileURL(generator).href);
  return module.default(root);
}
