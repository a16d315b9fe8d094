import { join } from "node:path";
import { Fault, loadGame } from "../../../emulator/testing.ts";
import { temporaryFolder } from "../../support/workspace.ts";

const IMPORTS =
  'import { gb, Image, type Color, type u8, type i8, type u16, type u32 } from "gamebuino-ts"; ';

/** Powers on a game. Its entry gets some imports on its first line, and a `loop` if it has none. */
export function start(main: string, others: Record<string, string> = {}) {
  const loop = main.includes("function loop") ? "" : "\nexport function loop(): void {}";
  const folder = temporaryFolder({ "main.ts": IMPORTS + main + loop, ...others });
  return loadGame(join(folder, "main.ts"));
}

export function logOf(main: string, others?: Record<string, string>) {
  return start(main, others).run(1).lines.join("\n");
}

export function catchFault(action: () => unknown) {
  try {
    action();
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    const { file, line, column, length, sourceLine } = error.location!;
    return { file, line, at: sourceLine.slice(column - 1, column - 1 + length), ...error };
  }
  throw new Error("The game ran without a fault.");
}

export function faultOf(main: string, others?: Record<string, string>) {
  return catchFault(() => start(main, others).run(1));
}
