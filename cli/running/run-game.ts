import { writeAtomically } from "../../common/write-atomically.ts";
import { crashInFrame, prepare, record } from "../../emulator/backends/index.ts";
import type { Backend, BackendName } from "../../emulator/backends/index.ts";
import type { RunInputs } from "../../emulator/inputs.ts";
import { encodePng, GifWriter } from "../../emulator/pictures/index.ts";
import type { Project } from "../project/project.ts";
import { readInputs } from "./read-inputs.ts";
import type { InputOptions } from "./run-options.ts";

export interface RunGameOptions extends InputOptions {
  on: BackendName;
  hashes?: boolean;
  png?: string;
  gif?: string;
  scale: number;
}

export async function runGame(project: Project, options: RunGameOptions): Promise<void> {
  const inputs = readInputs(options, project.name);
  const { compileOrRefuse } = await import("../project/compile-project.ts");
  const { backend, warnings } = await prepare(
    options.on,
    await compileOrRefuse(project),
    project.name,
  );
  process.stderr.write(warnings);
  await runBackend(backend, inputs, options);
}

/** Prints the log, and writes the save and the pictures. */
export async function runBackend(
  backend: Backend,
  inputs: RunInputs,
  options: RunGameOptions,
): Promise<void> {
  const { hashes, png, gif, scale } = options;
  const film = new GifWriter(scale);
  const run = await record(backend, inputs, {
    onLog: (text) => process.stdout.write(text),
    onFrame({ hash, millis }, number, screen) {
      if (hashes) process.stdout.write(`${number} ${hash}\n`);
      if (gif !== undefined) film.add(screen, millis);
    },
  });
  // The save goes first, so that a wrong picture path cannot lose it.
  const changed = run.save && !Buffer.from(run.save).equals(inputs.save ?? Buffer.alloc(0));
  if (options.save !== undefined && changed) writeAtomically(options.save, run.save!);
  // After a fault the pictures show what led up to it.
  if (png !== undefined) writeAtomically(png, encodePng(run.screen, scale));
  if (gif !== undefined) writeAtomically(gif, film.finish());
  if (run.failure) throw crashInFrame(run);
}
