import type { Command } from "commander";
import { fileArgument, loadPattern } from "./input.ts";
import { chosenFormat, deliver, outOption, patternText, TEXT_FORMATS, toOption } from "./output.ts";
import type { OutputOptions, TextFormat } from "./output.ts";

export function registerConvert(program: Command): void {
  program
    .command("convert")
    .description("write a pattern in another format")
    .addArgument(fileArgument())
    .addOption(toOption(TEXT_FORMATS))
    .addOption(outOption())
    .action(async (file: string | undefined, options: OutputOptions<TextFormat>) => {
      const { pattern, format } = await loadPattern(file);
      deliver(patternText(pattern, chosenFormat(options, TEXT_FORMATS), format), options.out);
    });
}
