import { basename, resolve } from "node:path";
import type { Command } from "commander";
import { UsageError } from "../../common/user-error.ts";
import { shownPath } from "../../common/shown-path.ts";

const INSTALL = [
  "install",
  "--include=dev",
  "--prefer-offline",
  "--no-audit",
  "--no-fund",
  "--loglevel=error",
];

export function register(program: Command): void {
  program
    .command("new")
    .description("start a project with a small game that plays, tests and builds")
    .argument("<name>", "the folder to make; its last part is the game's name")
    .option("--no-install", 'leave "npm install" for later')
    .action(async (name: string, { install }: { install: boolean }) => {
      const { createProject } = await import("../starter/create-project.ts");
      const { runNpm } = await import("../starter/npm.ts");
      const folder = resolve(name);
      const shown = shownPath(folder);
      await createProject(folder);
      if (install) console.error("Installing its packages (npm install)...");
      if (install && !runNpm(folder, INSTALL)) {
        throw new UsageError(
          `${shown} is written, but its packages are not installed. ` +
            'Check the network, then run "npm install" in that folder.',
        );
      }
      const steps = [
        `cd ${/^[\w./\\:-]+$/.test(shown) ? shown : `"${shown}"`}`,
        ...(install ? [] : ["npm install"]),
        "npm start       # play it, and edit main.ts while it runs",
        "npm test",
        "npm run flash   # put it on the console",
      ];
      console.log(`Created ${basename(folder)}. Next:\n\n  ${steps.join("\n  ")}`);
    });
}
