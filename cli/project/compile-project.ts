import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join, relative, sep } from "node:path";
import { compile, formatDiagnostic } from "../../codegen/index.ts";
import type { Compilation, CompiledGame } from "../../codegen/index.ts";
import { poolSetting } from "../../common/manifest.ts";
import { Refusal } from "../../common/user-error.ts";
import { compileOnce } from "./compile-once.ts";
import { runGenerator } from "./generator.ts";
import type { Project } from "./project.ts";
import { withScratchFolder } from "../../common/scratch-folder.ts";

/** Brings generated sources up to date, then compiles. `files` includes the generator's inputs. */
export async function compileProject(project: Project): Promise<Compilation> {
  const inputs = await runGenerator(project);
  const compilation = compile(project.entry, {
    defersSketch: true,
    poolBytes: poolSetting(project.entry),
  });
  return { ...compilation, files: [...compilation.files, ...inputs] };
}

/** Prints the diagnostics, and refuses a program that has errors. */
export async function compileOrRefuse(project: Project): Promise<CompiledGame> {
  return (await checkOrRefuse(project)).game;
}

/** The same, with all that the compilation found. */
export async function checkOrRefuse(project: Project): Promise<Required<Compilation>> {
  await runGenerator(project);
  const compilation = compileOnce(project.entry);
  return { ...compilation, game: gameOrRefusal(compilation) };
}

/** Like `compileOrRefuse`, but a generator writes into a copy of the project. */
export async function compileWithoutWriting(project: Project): Promise<CompiledGame> {
  if (!project.generator) return compileOrRefuse(project);
  return withScratchFolder(async (scratch) => {
    const copy = { of: project.root, at: join(scratch, "tree"), as: project.root + sep };
    const isSource = (path: string): boolean =>
      path === copy.of || !/^(\..*|node_modules|dist|build)$/.test(basename(path));
    cpSync(copy.of, copy.at, { recursive: true, filter: isSource });
    await generateInCopy(project, copy);
    // The original can also reach files outside the project, so it is used when it is current.
    return hasDiverged(copy)
      ? compileEntryOf(project, copy)
      : gameOrRefusal(compileOnce(project.entry));
  });
}

/** A temporary copy of a folder that holds a project. */
export interface Copy {
  of: string;
  at: string;
  /** What messages show in place of the copy's path. */
  as: string;
}

export async function compileCopy(project: Project, copy: Copy): Promise<CompiledGame> {
  await generateInCopy(project, copy);
  return compileEntryOf(project, copy);
}

const inCopy = ({ of, at }: Copy, path: string): string => join(at, relative(of, path));

function withoutCopyPath(message: string, { at, as }: Copy): string {
  return message.replaceAll(relative(process.cwd(), at) + sep, as).replaceAll(at + sep, as);
}

async function generateInCopy(project: Project, copy: Copy): Promise<void> {
  await runGenerator({ ...project, root: inCopy(copy, project.root) }).catch((error: Error) => {
    throw Object.assign(error, { message: withoutCopyPath(error.message, copy) });
  });
}

function compileEntryOf(project: Project, copy: Copy): CompiledGame {
  const compilation = compileOnce(inCopy(copy, project.entry));
  return gameOrRefusal(compilation, (message) => withoutCopyPath(message, copy));
}

function hasDiverged({ of, at }: Pick<Copy, "of" | "at">): boolean {
  return readdirSync(at, { withFileTypes: true }).some((entry) => {
    const inner = { of: join(of, entry.name), at: join(at, entry.name) };
    if (!entry.isFile()) return entry.isDirectory() && hasDiverged(inner);
    return !existsSync(inner.of) || !readFileSync(inner.of).equals(readFileSync(inner.at));
  });
}

function gameOrRefusal(
  { game, diagnostics }: Compilation,
  reword = (message: string): string => message,
): CompiledGame {
  for (const diagnostic of diagnostics) console.error(`${reword(formatDiagnostic(diagnostic))}\n`);
  if (game) return game;
  const errors = diagnostics.filter(({ severity }) => severity === "error").length;
  throw new Refusal(`${errors} ${errors === 1 ? "error" : "errors"}.`);
}
