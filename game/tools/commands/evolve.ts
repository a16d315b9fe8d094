import type { Command } from "commander";
import { UsageError } from "../../../common/user-error.ts";
import { advance } from "../advance.ts";
import { patternOf, sceneOf } from "../scene.ts";
import { loadPattern, takingPattern, wholeNumber, type PatternOptions } from "./input.ts";
import { chosenFormat, deliver, outOption, patternText, TEXT_FORMATS, toOption } from "./output.ts";
import type { OutputOptions } from "./output.ts";

const FORMATS = [...TEXT_FORMATS, "png", "gif"] as const;
const MOST_GENERATIONS = 1e12;
const LONGEST_GIF = 10_000;

interface Options extends PatternOptions, OutputOptions<(typeof FORMATS)[number]> {
  generations: number;
  scale: number;
}

export function registerEvolve(program: Command): void {
  takingPattern(program.command("evolve"))
    .description("run a pattern with the game's own engine")
    .requiredOption(
      "--generations <n>",
      "how many generations to run",
      wholeNumber("--generations", 0, MOST_GENERATIONS),
    )
    .addOption(toOption(FORMATS))
    .addOption(outOption())
    .option(
      "--scale <n>",
      "a cell's side in a picture, in pixels",
      wholeNumber("--scale", 1, 16),
      4,
    )
    .action(evolve);
}

async function evolve(file: string | undefined, options: Options): Promise<void> {
  const { generations, scale, out } = options;
  const format = chosenFormat(options, FORMATS);
  if (format === "gif" && generations > LONGEST_GIF) {
    throw new UsageError(
      `A GIF holds up to ${LONGEST_GIF} generations, not ${generations}. Ask for fewer, or first evolve to rle and start from that.`,
    );
  }
  const { pattern } = await loadPattern(file, options);
  const scene = sceneOf(pattern);
  if (format === "png" || format === "gif") {
    const { gifOf, pngOf } = await import("../pictures.ts");
    return deliver((format === "png" ? pngOf : gifOf)(scene, generations, scale), out);
  }
  advance(scene, generations);
  deliver(patternText({ ...patternOf(scene), name: pattern.name }, format), out);
}
