import type { Command } from "commander";
import { resolveProject } from "../project/project.ts";

export function register(program: Command): void {
  program
    .command("generate")
    .description("run the project's generator, as every compilation does first")
    .argument("[entry]", "the game's entry file")
    .action(async (entry?: string) => {
      const project = resolveProject(entry);
      const { runGenerator } = await import("../project/generator.ts");
      await runGenerator(project);
      const outcome = project.generator ? "is up to date" : "has no generator";
      console.log(`${project.name} ${outcome}.`);
    });
}
