import { existsSync, readFileSync } from "node:fs";
import { extname } from "node:path";
import { FIRMWARE_STATICS_LIMIT, LIBRARY_STATICS } from "../../common/console.ts";
import { Refusal } from "../../common/user-error.ts";
import { binOf, firmwareSize, isElf, readElf } from "../../emulator/backends/firmware/elf.ts";
import { binProblem, FLASH_BYTES } from "../../emulator/hardware/firmware-image.ts";
import type { CompiledFirmware } from "./compile-firmware.ts";

/** With less than this to spare, a game's own stack may not fit. */
const GAME_STACK = 1_024;

export interface Firmware {
  /** The bytes that go into flash. */
  bin: Uint8Array;
  flash: number;
  /** The library's statics included. A .bin alone does not tell. */
  staticRam?: number;
}

/** A firmware that was built elsewhere: a .bin, or an .elf to make one of. */
export function readFirmware(path: string): Firmware {
  const file = readFileSync(path);
  const remedy = 'Give the NAME.ino.bin or NAME.ino.elf that "arduino-cli compile" wrote.';
  if (file.length === 0) throw new Refusal(`${path} is empty. ${remedy}`);
  if (!isElf(file) && extname(path).toLowerCase() !== ".bin") {
    throw new Refusal(`${path} is neither a .bin nor an ELF file. ${remedy}`);
  }
  const firmware = isElf(file) ? fromElf(file, path) : { bin: file, flash: file.length };
  if (binProblem(firmware.bin.subarray(0, FLASH_BYTES))) {
    console.error(
      `warning: ${path} does not begin as a META firmware does, so it is unlikely to start. ${remedy}`,
    );
  }
  return firmware;
}

function fromElf(file: Buffer, path: string): Firmware {
  const elf = readElf(file, path);
  return { ...firmwareSize(elf), bin: binOf(elf) };
}

/** The board package reports neither RAM nor the flash that initial values take, so files do. */
export function readCompiled({ bin, elf, sections }: CompiledFirmware, gameRam: number): Firmware {
  const bytes = readFileSync(bin);
  const staticRam = sections.get("data") ?? linkedRam(elf) ?? LIBRARY_STATICS + gameRam;
  return { bin: bytes, flash: Math.max(bytes.length, sections.get("text") ?? 0), staticRam };
}

function linkedRam(path: string): number | undefined {
  try {
    if (existsSync(path)) return firmwareSize(readElf(readFileSync(path), path)).staticRam;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  console.error(`warning: Cannot read ${path}, so the static RAM is an estimate.`);
  return undefined;
}

/** Refuses a firmware that the console cannot hold or run, and otherwise says how full it is. */
export function checkFit({ flash, staticRam }: Firmware): string {
  if (flash > FLASH_BYTES) {
    throw new Refusal(
      `The firmware takes ${flash} bytes of flash, ${flash - FLASH_BYTES} more than the console's ` +
        `${FLASH_BYTES}. Shrink the game's largest images and constant tables.`,
    );
  }
  const flashUse = `Flash: ${flash} of ${FLASH_BYTES} bytes.`;
  if (staticRam === undefined) return flashUse;
  const room = FIRMWARE_STATICS_LIMIT;
  const remedy = "Shrink the game's largest arrays, or make constant ones readonly.";
  if (staticRam > room) {
    throw new Refusal(
      `The firmware takes ${staticRam} bytes of static RAM, ${staticRam - room} more than the ` +
        `${room} that the screen and the library's stack leave. ${remedy}`,
    );
  }
  if (staticRam > room - GAME_STACK) {
    const spare = room - staticRam;
    console.error(
      `warning: With ${spare} bytes of RAM to spare, a deep stack may crash the console. ${remedy}`,
    );
  }
  return `${flashUse} Static RAM: ${staticRam} of ${room} bytes.`;
}
