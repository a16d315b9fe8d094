import { CYCLES_PER_SECOND } from "../../common/console.ts";
import { stopMessage } from "./stop-message.ts";
import { WholeConsole } from "./whole-console.ts";

const STEP = CYCLES_PER_SECOND / 20;
const PATIENCE = 2 * CYCLES_PER_SECOND;

/**
 * The folder in which a firmware keeps its files. A .bin's own name may have been changed, so this
 * boots it on a blank card, and sees which folder the library makes.
 */
export function folderOf(bin: Uint8Array): string | undefined {
  const console = new WholeConsole(bin, { card: new Map() });
  while (console.now < PATIENCE) {
    try {
      console.run(STEP);
    } catch (error) {
      // The run that follows stops in the same way, and reports it.
      stopMessage(error, console.chip.core);
      return undefined;
    }
    const folder = [...console.files.keys()].find((path) => path.endsWith("/"));
    if (folder) return folder.slice(0, -1);
  }
  return undefined;
}
