import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename, join, resolve } from "node:path";
import { packagePath } from "../../common/package-root.ts";
import { SUPPORT_HEADER, type SketchFiles } from "../../common/sketch.ts";
import { Refusal, UsageError } from "../../common/user-error.ts";
import { cachedFolder, removeFolder, scratchFolder } from "./cache.ts";
import { MISSING_COMPILER, requireCompiler } from "./compilers.ts";

export type Target = "host" | "arm";

export interface Build {
  /** An executable of this computer, or an ELF file for the console. */
  program: Uint8Array;
  /** What the C++ compiler said under -Wall -Wextra; empty when it had nothing to say. */
  warnings: string;
}

/** The C++ compiler or linker refused a sketch. */
export class BuildFailure extends Refusal {}

const standIn = (...parts: string[]): string => packagePath("arduino", "stand-in", ...parts);
const words = (text: string): string[] => text.split(" ");

const LANGUAGE = words(
  "-std=gnu++11 -fno-rtti -fno-exceptions -fno-threadsafe-statics -Wall -Wextra",
);
const PROCESSOR = words("-mcpu=cortex-m0plus -mthumb");
// MinGW has no sanitizer libraries, so there undefined behaviour only traps.
const SANITIZERS =
  process.platform === "win32"
    ? words("-fsanitize=undefined -fsanitize-undefined-trap-on-error")
    : words("-fsanitize=address,undefined -fno-sanitize-recover=all");
// Older address sanitizers fail at random under recent kernels' address randomisation.
const onLinux = (flag: string): string[] => (process.platform === "linux" ? [flag] : []);

const FLAGS: Record<Target, { compile: string[]; library: string[]; link: string[] }> = {
  host: {
    compile: [
      ...LANGUAGE,
      ...SANITIZERS,
      ...onLinux("-fno-pie"),
      // clang++ does not know the optimize attribute of hot functions.
      ...words("-g1 -funsigned-char -Wno-attributes"),
    ],
    library: ["-O1"],
    link: [...SANITIZERS, ...onLinux("-no-pie")],
  },
  arm: {
    compile: [
      ...LANGUAGE,
      ...PROCESSOR,
      ...words("-Os -g -ffunction-sections -fdata-sections --param max-inline-insns-single=500"),
    ],
    library: ["-g0"],
    link: [
      ...PROCESSOR,
      ...["-nostdlib", "-Wl,--gc-sections", "-T", standIn("board", "console.ld")],
      ...words("-Wl,--start-group -lc_nano -lm -lgcc -Wl,--end-group"),
    ],
  },
};
const INCLUDES = ["-I", standIn("core"), "-I", standIn("library")];

/** A sketch's files, or the text of one that is a single file. */
export type SketchSource = SketchFiles | string;

/** Builds any sketch against the stand-in library. `name` appears in the messages. */
export async function buildSketch(
  target: Target,
  sketch: SketchSource,
  name = "Game",
): Promise<Build> {
  const { ino, header }: SketchFiles = typeof sketch === "string" ? { ino: sketch } : sketch;
  const compiler = resolve(requireCompiler(target));
  const objects = await standInObjects(target, compiler);
  const { compile, link } = FLAGS[target];
  const folder = scratchFolder();
  try {
    const prelude = `#include <Arduino.h>\n#line 1 "${name}.ino"\n`;
    writeFileSync(join(folder, "sketch.cpp"), `${prelude}${ino}\n`);
    // The compiler quotes its lines from this file.
    writeFileSync(join(folder, `${name}.ino`), ino);
    if (header !== undefined) writeFileSync(join(folder, SUPPORT_HEADER), header);
    const warnings = await call(compiler, [...compile, ...INCLUDES, "-c", "sketch.cpp"], folder);
    await call(compiler, ["sketch.o", ...objects, ...link, "-o", "program.exe"], folder);
    return { program: readFileSync(join(folder, "program.exe")), warnings };
  } catch (error) {
    if (!(error instanceof BuildFailure)) throw error;
    throw new BuildFailure(`${name}.ino does not build for ${target}:\n${error.message}`);
  } finally {
    removeFolder(folder);
  }
}

const objectsByCompiler = new Map<string, Promise<string[]>>();

function standInObjects(target: Target, compiler: string): Promise<string[]> {
  const objects = objectsByCompiler.get(compiler) ?? buildStandIn(target, compiler);
  objectsByCompiler.set(compiler, objects);
  objects.catch(() => objectsByCompiler.delete(compiler));
  return objects;
}

async function buildStandIn(target: Target, compiler: string): Promise<string[]> {
  const filesOf = (part: string): string[] =>
    readdirSync(standIn(part))
      .sort()
      .map((file) => standIn(part, file));
  const shared = ["core", "library"].flatMap(filesOf);
  const sources = [
    ...shared.filter((file) => file.endsWith(".cpp")),
    standIn("board", `${target}.cpp`),
  ];
  const objects = sources.map((source) => `${basename(source, ".cpp")}.o`);
  const flags = [...FLAGS[target].compile, ...FLAGS[target].library, "-DBUILDING_STAND_IN"];
  try {
    const key = createHash("sha256");
    key.update(JSON.stringify([compiler, await call(compiler, ["--version"]), flags]));
    for (const file of [...shared, ...filesOf("board")]) key.update(readFileSync(file));
    const name = `${target}-${key.digest("hex").slice(0, 16)}`;
    const folder = await cachedFolder(name, objects, async (draft) => {
      const lanes = Math.min(availableParallelism(), sources.length);
      const builds = Array.from({ length: lanes }, (_, lane) => {
        const share = sources.filter((_, index) => index % lanes === lane);
        return call(compiler, [...flags, ...INCLUDES, "-c", ...share], draft);
      });
      await Promise.allSettled(builds);
      await Promise.all(builds);
    });
    return objects.map((object) => resolve(folder, object));
  } catch (error) {
    if (!(error instanceof BuildFailure)) throw error;
    const cause = `${compiler} cannot build the stand-in library, so it may be incomplete.`;
    throw new UsageError(`${cause} ${MISSING_COMPILER[target]}\n${error.message}`);
  }
}

/** Runs the compiler and gives all that it printed. */
function call(compiler: string, flags: string[], cwd?: string): Promise<string> {
  const options = { cwd, maxBuffer: 1 << 26, env: { ...process.env, LC_ALL: "C" } };
  return new Promise((done, fail) => {
    execFile(compiler, flags, options, (error, stdout, stderr) => {
      if (error) fail(new BuildFailure(stderr.trimEnd() || error.message));
      else done(stdout + stderr);
    });
  });
}
