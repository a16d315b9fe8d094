import { relative, resolve } from "node:path";
import { InvalidArgumentError, Option } from "commander";
import type { Diagnostic } from "../../codegen/index.ts";
import type { SeedChoice } from "../../emulator/page/page-data.ts";
import type { GameSource } from "../../emulator/server/builder.ts";
import type { Project } from "./project.ts";

export function seedChoiceOption(): Option {
  return new Option("--seed <seed>", 'the seed of random(), or "random" for a new one each start')
    .argParser(parseSeedChoice)
    .default(1);
}

function parseSeedChoice(text: string): SeedChoice {
  if (text === "random") return text;
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) < 2 ** 32) return Number(text);
  throw new InvalidArgumentError('Give a whole number from 1 to 4294967295, or "random".');
}

export async function gameSource(project: Project): Promise<GameSource> {
  const { compileProject } = await import("./compile-project.ts");
  return { ...project, compile: () => compileProject(project) };
}

/** The page names files from the project's root, and a terminal from the current folder. */
export async function diagnosticPrinter({ root }: Project): Promise<(each: Diagnostic) => void> {
  const { formatDiagnostic } = await import("../../codegen/index.ts");
  return ({ location: place, ...rest }) => {
    const location = place && { ...place, file: relative(".", resolve(root, place.file)) };
    console.error(`${formatDiagnostic({ ...rest, location })}\n`);
  };
}
