import type { Command } from "commander";
import { Refusal } from "../../../common/user-error.ts";
import { NAMED_OBJECTS } from "../../census/names.ts";
import { takeCensus, USUAL_LIMIT, type Census } from "../census.ts";
import { describe, sceneOf } from "../scene.ts";
import { EDGES } from "../world.ts";
import { loadPattern, takingPattern, wholeNumber, type PatternOptions } from "./input.ts";
import { chosenFormat, deliver, outOption, toOption, warn, type OutputOptions } from "./output.ts";

const FORMATS = ["text", "json"] as const;

const HIGHEST_LIMIT = 99_999_999;

interface Options extends PatternOptions, OutputOptions<(typeof FORMATS)[number]> {
  limit: number;
}

export function registerCensus(program: Command): void {
  takingPattern(program.command("census"))
    .description("run a pattern until the board repeats, and count the objects that are left")
    .option(
      "--limit <n>",
      "give up after so many generations",
      wholeNumber("--limit", 1, HIGHEST_LIMIT),
      USUAL_LIMIT,
    )
    .addOption(toOption(FORMATS))
    .addOption(outOption())
    .action(census);
}

async function census(file: string | undefined, options: Options): Promise<void> {
  const format = chosenFormat(options, FORMATS);
  const scene = sceneOf((await loadPattern(file, options)).pattern);
  const { board, world, rule, edges } = scene;
  const found = takeCensus(board, world, rule, EDGES.indexOf(edges), options.limit);
  if (!found) {
    throw new Refusal(
      `No cycle showed in ${options.limit} generations (${describe(scene)}). Raise --limit, or try other --edges; some rules never settle.`,
    );
  }
  if (format === "text") return deliver(asText(found), options.out);
  if (found.unnamedCells > 0) warn(unnamedRemark(found));
  deliver(`${JSON.stringify(found, null, 2)}\n`, options.out);
}

function unnamedRemark({ unnamedCells }: Census): string {
  return `${unnamedCells} live cells have no name: they are too many together, or do not repeat without the edges.`;
}

function asText(found: Census): string {
  const { settledAt, period, objects, unnamedCells } = found;
  const rows = Object.entries(objects).map(([code, count]) => {
    const name = NAMED_OBJECTS.find((object) => object.code === code)?.name;
    return `${String(count).padStart(5)}  ${name ? `${name} (${code})` : code}`;
  });
  return [
    `Settled at generation ${settledAt}, with period ${period}.`,
    ...rows,
    ...(unnamedCells > 0 ? [unnamedRemark(found)] : rows.length === 0 ? ["No cell is left."] : []),
    "",
  ].join("\n");
}
