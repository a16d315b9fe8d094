import type { Command } from "commander";
import { loadPattern, takingPattern, type PatternOptions } from "./input.ts";
import { chosenFormat, deliver, outOption, patternText, TEXT_FORMATS, toOption } from "./output.ts";
import type { OutputOptions, TextFormat } from "./output.ts";

export function registerConvert(program: Command): void {
  takingPattern(program.command("convert"))
    .description("write a pattern in another format")
    .addOption(toOption(TEXT_FORMATS))
    .addOption(outOption())
    .action(
      async (file: string | undefined, options: PatternOptions & OutputOptions<TextFormat>) => {
        const { pattern, format } = await loadPattern(file, options);
        deliver(patternText(pattern, chosenFormat(options, TEXT_FORMATS), format), options.out);
      },
    );
}
