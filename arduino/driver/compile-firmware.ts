import { existsSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join } from "node:path";
import { Refusal } from "../../common/user-error.ts";
import { writeAtomically } from "../../common/write-atomically.ts";
import { explain } from "./advice.ts";
import { ask, indented, type Sparse } from "./arduino-cli.ts";
import { FQBN, REQUIREMENTS } from "./board.ts";
import { sketchWarnings } from "./warnings.ts";
import { readIfPresent, sketchPath } from "./sketch-folder.ts";

export interface FirmwareBuild {
  sketchFolder: string;
  /** Holds this sketch's firmware alone, since `upload` rejects a folder with two. */
  outputFolder: string;
  /** Replaces the folder where arduino-cli keeps its object files. */
  buildPath?: string;
}

export interface CompiledFirmware {
  bin: string;
  elf: string;
  /** The sizes that the board package reports: "text", and in some versions "data". */
  sections: Map<string, number>;
}

interface BuilderResult {
  used_libraries: { name: string; version: string }[];
  board_platform: { id: string; version: string };
  executable_sections_size: { name: string; size: number }[];
}

const LIBRARY_CONFIG = "config-gamebuino.h";

/** arduino-cli's cached library does not notice that its configuration file came or went. */
function configuration({ sketchFolder, buildPath }: FirmwareBuild): string {
  const isPresent = existsSync(join(sketchFolder, LIBRARY_CONFIG));
  return `Built ${isPresent ? "with" : "without"} ${LIBRARY_CONFIG} in ${buildPath ?? "the cache"}\n`;
}

function lastConfigurationPath({ outputFolder }: FirmwareBuild): string {
  return join(outputFolder, "configuration.txt");
}

export function compileArguments(build: FirmwareBuild): string[] {
  const { sketchFolder, outputFolder, buildPath } = build;
  const isCacheSound = readIfPresent(lastConfigurationPath(build)) === configuration(build);
  return [
    ...["compile", "--fqbn", FQBN, "--output-dir", outputFolder, "--warnings", "more"],
    ...(buildPath ? ["--build-path", buildPath] : []),
    ...(isCacheSound ? [] : ["--clean"]),
    ...[sketchFolder, "--json"],
  ];
}

export async function compileFirmware(build: FirmwareBuild): Promise<CompiledFirmware> {
  const stem = join(build.outputFolder, basename(sketchPath(build.sketchFolder)));
  const [bin, elf] = [`${stem}.bin`, `${stem}.elf`];
  const args = compileArguments(build);
  // Nothing of an earlier build may pass for this one's.
  for (const old of [bin, elf, lastConfigurationPath(build)]) rmSync(old, { force: true });

  const { ok, reply, complaint } = await ask<{ builder_result: BuilderResult }>(args);
  if (!ok) {
    const paths = [build.sketchFolder, build.buildPath ?? homedir()];
    throw explain({ step: "compile", complaint, paths, platform: process.platform });
  }
  if (!existsSync(bin)) {
    throw new Refusal(
      `arduino-cli reported success, but wrote no ${bin}. Run "gbts doctor" to check the cores.`,
    );
  }
  writeAtomically(lastConfigurationPath(build), configuration(build));
  const warnings = sketchWarnings(complaint, build.sketchFolder);
  if (warnings) console.error(`The C++ compiler warns:\n${indented(warnings)}`);
  const result = reply.builder_result ?? {};
  warnAboutVersions(result);
  const sizes = result.executable_sections_size ?? [];
  return { bin, elf, sections: new Map(sizes.map(({ name, size }) => [name ?? "", size ?? 0])) };
}

function warnAboutVersions({ used_libraries, board_platform }: Sparse<BuilderResult>): void {
  const used = new Map(used_libraries?.map(({ name, version }) => [name, version]));
  used.set(board_platform?.id, board_platform?.version);
  for (const { id, version } of REQUIREMENTS) {
    if ((used.get(id) ?? version) === version) continue;
    console.error(
      `warning: Built with ${id} ${used.get(id)}, but gbts is made for ${version}. ` +
        'Run "gbts setup" to install that.',
    );
  }
}
