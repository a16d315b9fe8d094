import { join, resolve } from "node:path";
import type { Command } from "commander";
import { Refusal, UsageError } from "../../common/user-error.ts";
import { writeAtomically } from "../../common/write-atomically.ts";
import type { SeedChoice } from "../../emulator/page/page-data.ts";
import { diagnosticPrinter, gameSource, seedChoiceOption } from "../project/desktop.ts";
import { resolveProject } from "../project/project.ts";

interface Options {
  out?: string;
  seed: SeedChoice;
}

export function register(program: Command): void {
  program
    .command("bundle")
    .description("write a game and the emulator as one HTML file that plays offline")
    .argument("[entry]", "the game's entry file")
    .option("--out <file>", "the file to write (default: build/NAME.html)")
    .addOption(seedChoiceOption())
    .action(bundle);
}

async function bundle(entry: string | undefined, options: Options): Promise<void> {
  const project = resolveProject(entry);
  const out = resolve(options.out ?? join(project.buildFolder, `${project.name}.html`));
  if (/\.([cm]?[jt]s|json|ino|sav|gbrec)$/i.test(out)) {
    throw new UsageError(`${out} is no name for a web page. Give --out one that ends in .html.`);
  }
  const print = await diagnosticPrinter(project);
  const { bundleGame } = await import("../../emulator/server/bundle.ts");

  const { html, diagnostics } = await bundleGame(await gameSource(project), options.seed);
  diagnostics.forEach(print);
  if (!html) throw new Refusal(`${project.name} has errors, so nothing was written.`);
  writeAtomically(out, html);
  console.log(`Wrote ${out} (${Math.ceil(Buffer.byteLength(html) / 1024)} KB).`);
}
