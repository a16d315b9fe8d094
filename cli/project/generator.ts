import { existsSync } from "node:fs";
import { relative, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { packagePath } from "../../common/package-root.ts";
import { Refusal } from "../../common/user-error.ts";
import { ownProject, type Project } from "./project.ts";

/** A generator takes the project's root and returns the files and folders that it read. */
type Generator = (root: string) => string[] | void | Promise<string[] | void>;

interface GeneratorModule {
  default?: Generator | { default?: Generator };
}

const isBundled = !import.meta.url.endsWith(".ts");

/** Brings a project's generated sources up to date, and gives the paths that they depend on. */
export async function runGenerator({ generator, root }: Project): Promise<string[]> {
  if (!generator) return [];
  const remedy = 'Correct it, or "gamebuino.generator" in package.json.';
  if (!existsSync(generator)) throw new Refusal(`There is no generator ${generator}. ${remedy}`);
  const isOurs = generator === ownProject().generator;
  try {
    const exported = (await load(generator, isOurs)).default;
    // In a package that is not of type "module", the exports come wrapped once more.
    const generate = typeof exported === "function" ? exported : exported?.default;
    if (!generate) throw new Error("its default export is not a function");
    return (await generate(root)) ?? [];
  } catch (error) {
    if (isOurs) throw error;
    const reason = error instanceof Error ? error.message : String(error);
    throw new Refusal(`The generator ${generator} failed: ${reason}\n${remedy}`);
  }
}

async function load(path: string, isOurs: boolean): Promise<GeneratorModule> {
  if (isOurs) {
    // It is in the bundle, so that its errors are of the classes that we know.
    const source = relative(packagePath(), path).replaceAll(sep, "/");
    const module = isBundled ? `../${source.replace(/\.ts$/, ".js")}` : `../../${source}`;
    return import(new URL(module, import.meta.url).href);
  }
  if (!isBundled) return import(pathToFileURL(path).href);
  const { tsImport } = await import("tsx/esm/api");
  return tsImport(pathToFileURL(path).href, import.meta.url);
}
