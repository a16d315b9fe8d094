import type { Command } from "commander";
import { resolveProject } from "../project/project.ts";

export function register(program: Command): void {
  program
    .command("check")
    .description("print a game's diagnostics, and write no sketch")
    .argument("[entry]", "the game's entry file")
    .action(async (entry?: string) => {
      const project = resolveProject(entry);
      const { compileOrRefuse } = await import("../project/compile-project.ts");
      const { staticRam } = await compileOrRefuse(project);
      console.log(`${project.name} has no errors. Static RAM: ${staticRam.bytes} bytes.`);
    });
}
