import { FLASH_END, FLASH_START } from "../../common/console.ts";
import type { Core } from "./core/core.ts";
import { Departure } from "./halt.ts";

const VERSION_AT = 0x3ffc;
const VERSION = 0x10200;
/** The table holds each function's address. Here a hook lies that far below the table's entry. */
const STUB_DISTANCE = 0x1000;
const ROW_BYTES = 256;

/**
 * Stands for the bootloader, whose code is not here, behind its table of functions. `launch`
 * flashes the file at a path on the card, and restarts.
 */
export function installBootloader(core: Core, launch: (path: string) => void): void {
  const { bus, registers } = core;
  const table = new DataView(bus.flash.buffer);
  const leave = (reason: string): never => {
    throw new Departure(reason);
  };
  const changeFlash = (address: number, bytes: Uint8Array): void => {
    if (address < FLASH_START || address + bytes.length > FLASH_END) return;
    bus.flash.set(bytes, address);
    core.forgetBlocks();
  };
  const functions: Record<number, (a: number, b: number, c: number) => void> = {
    0x3ff8: (path) => launch(bus.peekText(path)),
    0x3ff4: () => launch("loader.bin"),
    0x3fec: () => leave("The firmware entered the bootloader, to wait for an upload."),
    0x3fe8: (code) => leave(`The firmware reported error ${code} to the bootloader.`),
    0x3fe4: () => {}, // lock
    0x3fe0: () => {}, // unlock
    0x3fdc: (row) => changeFlash(row & -ROW_BYTES, new Uint8Array(ROW_BYTES).fill(0xff)),
    0x3fd8: (size, source, target) => changeFlash(target, bus.peek(source).subarray(0, size)),
  };
  table.setUint32(VERSION_AT, VERSION, true);
  for (const [entry, action] of Object.entries(functions)) {
    const stub = Number(entry) - STUB_DISTANCE;
    table.setUint32(Number(entry), stub | 1, true);
    core.hook(stub, () => {
      action(registers[0], registers[1], registers[2]);
      core.returnNow();
    });
  }
}
