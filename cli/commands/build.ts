import { basename, resolve } from "node:path";
import { InvalidArgumentError, Option, type Command } from "commander";
import { resolveProject } from "../project/project.ts";

interface BuildOptions {
  out?: string;
  check?: boolean;
  force?: boolean;
}

export function register(program: Command): void {
  program
    .command("build")
    .description("compile a game into an Arduino sketch folder")
    .argument("[entry]", "the game's entry file")
    .option("--out <dir>", "the sketch folder; the .ino is named after it", parseSketchFolder)
    .option("--check", "write nothing, and fail if the sketch is stale")
    .addOption(new Option("--force", "overwrite a sketch edited by hand").conflicts("check"))
    .action(async (entry: string | undefined, { out, check, force }: BuildOptions) => {
      const project = resolveProject(entry);
      const folder = out ?? project.sketchFolder;
      const { compileOrRefuse, compileWithoutWriting } =
        await import("../project/compile-project.ts");
      const { buildSketch, checkSketch } = await import("../project/build-sketch.ts");
      const game = await (check ? compileWithoutWriting : compileOrRefuse)(project);
      const outcome = check ? checkSketch(folder, game.sketch) : buildSketch(folder, game, force);
      console.log(`${outcome} Static RAM: ${game.staticRam.bytes} bytes.`);
    });
}

function parseSketchFolder(text: string): string {
  const folder = resolve(text);
  if (/\.ino$/i.test(folder)) {
    throw new InvalidArgumentError("Name the sketch's folder, such as build/MyGame, not its file.");
  }
  if (text !== "" && basename(folder) !== "") return folder;
  throw new InvalidArgumentError("Name a folder, such as build/MyGame.");
}
