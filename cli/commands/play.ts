import { InvalidArgumentError, type Command } from "commander";
import type { Build, SeedChoice } from "../../emulator/page/page-data.ts";
import { diagnosticPrinter, gameSource, seedChoiceOption } from "../project/desktop.ts";
import { resolveProject } from "../project/project.ts";

interface Options {
  port?: number;
  open: boolean;
  seed: SeedChoice;
}

export function register(program: Command): void {
  program
    .command("play")
    .description("play a game in the browser, and reload it whenever a source file is saved")
    .argument("[entry]", "the game's entry file")
    .option("--port <port>", "the first port to try, or 0 for any", parsePort)
    .option("--no-open", "only print the address")
    .addOption(seedChoiceOption())
    .action(play);
}

async function play(entry: string | undefined, { port, open, seed }: Options): Promise<void> {
  const project = resolveProject(entry);
  const print = await diagnosticPrinter(project);
  const { serveGame } = await import("../../emulator/server/server.ts");
  const { usualPort } = await import("../../emulator/server/listen.ts");
  const { openBrowser } = await import("../../emulator/server/open-browser.ts");

  const onBuild = ({ game, diagnostics }: Build, millis: number): void => {
    diagnostics.forEach(print);
    console.error(game ? `Compiled ${project.name} in ${millis} ms.` : "Waiting for a correction.");
  };
  const server = await serveGame(await gameSource(project), { port, seed, onBuild });
  const wanted = port ?? usualPort(project.name);
  if (wanted !== 0 && wanted !== server.port) {
    const save = "A browser keeps a save for each port, so this page has a card of its own.";
    console.error(`Port ${wanted} is not free. ${save}`);
  }
  console.log(server.address);
  console.error("Watching the sources. Ctrl+C stops.");
  if (open) openBrowser(server.address, () => console.error("Open that address in a browser."));
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError("Give a whole number from 0 to 65535.");
}
