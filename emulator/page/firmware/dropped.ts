// A firmware takes the whole page, so a dropped one waits in the tab's storage for a reload.
import { binProblem } from "../../hardware/firmware-image.ts";
import type { OpenedFile } from "../desktop-hook.ts";
import { toBase64 } from "../keeping/blocks.ts";
import { Storage } from "../keeping/storage.ts";
import type { Firmware } from "./protocol.ts";

/** No game can have this name. */
export const FIRMWARE_STORAGE = "(firmware)";

const tab = new Storage(FIRMWARE_STORAGE, () => sessionStorage);
const KEY = `dropped${location.pathname}`;

export function droppedFirmware(): Firmware | undefined {
  return tab.readJson<Firmware>(KEY);
}

export function isFirmware({ name }: OpenedFile): boolean {
  return /\.(bin|elf)$/i.test(name);
}

/** Throws, and changes nothing, when the file is of no use. */
export function openFirmware(file: OpenedFile): void {
  const { name, bytes } = file;
  const problem = /\.bin$/i.test(name) ? binProblem(bytes) : "is no .bin file";
  if (problem)
    throw new Error(
      `${name || "The pasted text"} ${problem}. Open the .bin of a game for the Gamebuino META.`,
    );
  const firmware: Firmware = { fileName: name, bin: toBase64(bytes) };
  if (tab.write(KEY, JSON.stringify(firmware))) return location.reload();
  throw new Error(`This browser gives the page no storage for ${name}. Use gbts play --firmware.`);
}

export function closeFirmware(): void {
  tab.write(KEY, null);
  location.reload();
}
