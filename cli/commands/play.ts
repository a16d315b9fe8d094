import { InvalidArgumentError, Option, type Command } from "commander";
import type { Build, SeedChoice } from "../../emulator/page/page-data.ts";
import type { PlayServer } from "../../emulator/server/routes.ts";
import { diagnosticPrinter, gameSource, seedChoiceOption } from "../project/desktop.ts";
import { resolveProject } from "../project/project.ts";
import { chosenFirmware, type FirmwareChoice } from "../running/run-options.ts";

interface Options extends FirmwareChoice {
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
    .addOption(
      new Option("--firmware <file>", "play this .bin or .elf on the whole console").conflicts(
        "seed",
      ),
    )
    .option("--power-on", "start the firmware cold, with its title screen")
    .option("--sd <dir>", "put this folder's files on the firmware's card")
    .action(play);
}

async function play(entry: string | undefined, options: Options): Promise<void> {
  const firmware = chosenFirmware(entry, options);
  const { usualPort } = await import("../../emulator/server/listen.ts");
  if (firmware !== undefined) {
    const { playFirmware } = await import("../running/play-firmware.ts");
    // Every firmware gets the same port, and with it the same card.
    const wanted = options.port ?? usualPort("(firmware)");
    const server = await playFirmware(firmware, options, wanted);
    return announce(server, wanted, "Reload the page to read the file again.", options);
  }
  const project = resolveProject(entry);
  const print = await diagnosticPrinter(project);
  const { serveGame } = await import("../../emulator/server/server.ts");
  const onBuild = ({ game, diagnostics }: Build, millis: number): void => {
    diagnostics.forEach(print);
    console.error(game ? `Compiled ${project.name} in ${millis} ms.` : "Waiting for a correction.");
  };
  const { port = usualPort(project.name), seed } = options;
  const server = await serveGame(await gameSource(project), { port, seed, onBuild });
  await announce(server, port, "Watching the sources.", options);
}

async function announce(
  server: PlayServer,
  wanted: number,
  note: string,
  { open }: Options,
): Promise<void> {
  const { openBrowser } = await import("../../emulator/server/open-browser.ts");
  if (wanted !== 0 && wanted !== server.port) {
    const save = "A browser keeps a save for each port, so this page has a card of its own.";
    console.error(`Port ${wanted} is not free. ${save}`);
  }
  console.log(server.address);
  console.error(`${note} Ctrl+C stops.`);
  if (open) openBrowser(server.address, () => console.error("Open that address in a browser."));
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError("Give a whole number from 0 to 65535.");
}
