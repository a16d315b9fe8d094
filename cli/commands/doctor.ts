import type { Command } from "commander";
import type { Finding } from "../../arduino/driver/doctor.ts";

const EXIT_CODES: Record<Finding["verdict"], number> = { ok: 0, note: 0, problem: 1, missing: 2 };
const MARGIN = 9;

export function register(program: Command): void {
  program
    .command("doctor")
    .description("check arduino-cli, the cores, the library and the console's port")
    .action(async () => {
      const { examine } = await import("../../arduino/driver/doctor.ts");
      let exitCode = 0;
      for await (const { verdict, text, remedy } of examine()) {
        const lines = (remedy ? `${text}\n${remedy}` : text).split("\n");
        console.log(verdict.padEnd(MARGIN) + lines.join(`\n${" ".repeat(MARGIN)}`));
        exitCode = Math.max(exitCode, EXIT_CODES[verdict]);
      }
      process.exitCode = exitCode;
    });
}
