import { existsSync, readFileSync } from "node:fs";
import { extname } from "node:path";
import { Refusal } from "../../common/user-error.ts";
import { firmwareSize, FLASH_END, FLASH_START } from "../../emulator/backends/firmware/elf.ts";
import { RAM_BYTES, RAM_START, readElf } from "../../emulator/backends/firmware/elf.ts";
import type { CompiledFirmware } from "./compile-firmware.ts";

const FLASH_BYTES = FLASH_END - FLASH_START;
/** What the library and the core take in play. The heap holds the framebuffer. */
const LIBRARY_STATICS = 7_300;
const LIBRARY_HEAP_AND_STACK = 11_700;
/** An estimate of what the library's deeper calls need: the HOME menu and the SD card. */
const RAM_MARGIN = 1_500;

export interface Firmware {
  /** The bytes that go into flash. */
  bin: Uint8Array;
  flash: number;
  /** The library's statics included. A .bin alone does not tell. */
  staticRam?: number;
}

const isElf = (file: Buffer): boolean => file.toString("latin1", 0, 4) === "\x7fELF";

/** A firmware that was built elsewhere: a .bin, or an .elf to make one of. */
export function readFirmware(path: string): Firmware {
  const file = readFileSync(path);
  const remedy = 'Give the NAME.ino.bin or NAME.ino.elf that "arduino-cli compile" wrote.';
  if (file.length === 0) throw new Refusal(`${path} is empty. ${remedy}`);
  if (!isElf(file) && extname(path).toLowerCase() !== ".bin") {
    throw new Refusal(`${path} is neither a .bin nor an ELF file. ${remedy}`);
  }
  const firmware = isElf(file) ? fromElf(file, path) : { bin: file, flash: file.length };
  if (!startsWithVectors(firmware.bin)) {
    console.error(
      `warning: ${path} does not begin as a META firmware does, so it is unlikely to start. ${remedy}`,
    );
  }
  return firmware;
}

function fromElf(file: Buffer, path: string): Firmware {
  const elf = readElf(file, path);
  const size = firmwareSize(elf);
  const image = new Uint8Array(FLASH_END);
  for (const { loadAddress, bytes } of elf.segments)
    if (bytes.length) image.set(bytes, loadAddress);
  return { ...size, bin: image.subarray(FLASH_START, FLASH_START + size.flash) };
}

/** A Cortex-M program begins with its stack's top and the odd address of its first instruction. */
function startsWithVectors(bin: Uint8Array): boolean {
  if (bin.length < 8) return false;
  const words = new DataView(bin.buffer, bin.byteOffset);
  const [stack, reset] = [words.getUint32(0, true) - RAM_START, words.getUint32(4, true)];
  const isInProgram = reset > FLASH_START && reset < FLASH_START + bin.length;
  return stack > 0 && stack <= RAM_BYTES && reset % 2 === 1 && isInProgram;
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
  const room = RAM_BYTES - LIBRARY_HEAP_AND_STACK;
  const remedy = "Shrink the game's largest arrays, or make constant ones readonly.";
  if (staticRam > room) {
    throw new Refusal(
      `The firmware takes ${staticRam} bytes of static RAM, ${staticRam - room} more than the ` +
        `${room} that the screen and the library's stack leave. ${remedy}`,
    );
  }
  if (staticRam > room - RAM_MARGIN) {
    const spare = room - staticRam;
    console.error(
      `warning: With ${spare} bytes of RAM to spare, the HOME menu may crash. ${remedy}`,
    );
  }
  return `${flashUse} Static RAM: ${staticRam} of ${room} bytes.`;
}
