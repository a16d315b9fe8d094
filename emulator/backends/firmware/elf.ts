import { FLASH_END, FLASH_START, RAM_START } from "../../../common/console.ts";
import { Refusal } from "../../../common/user-error.ts";

export interface Segment {
  /** Where it lies when the program runs. */
  address: number;
  /** Where its bytes are stored in flash. */
  loadAddress: number;
  bytes: Uint8Array;
  memorySize: number;
}

export interface ElfSymbol {
  name: string;
  address: number;
  size: number;
  isFunction: boolean;
  /** The source file of a symbol with internal linkage. */
  file?: string;
}

export interface Elf {
  segments: Segment[];
  symbols: ElfSymbol[];
}

const ARM = 40;
const EXECUTABLE = 2;
const LOADABLE = 1;
const SYMBOL_TABLE = 2;
const [FUNCTION, FILE] = [2, 4];

export function isElf(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(0, 4)) === "\x7fELF";
}

/** Reads a 32-bit ARM executable that was linked for the console. */
export function readElf(bytes: Uint8Array, fileName = "The firmware"): Elf {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const refusal = (cause: string): Refusal =>
    new Refusal(`${fileName} ${cause}. Give the NAME.ino.elf that arduino-cli compile writes.`);
  if (!isElf(file)) throw refusal("is not an ELF file");
  try {
    if (file[4] !== 1 || file[5] !== 1 || file.readUInt16LE(18) !== ARM) {
      throw refusal("was built for another processor");
    }
    if (file.readUInt16LE(16) !== EXECUTABLE) throw refusal("is not a linked program");
    const elf = { segments: readSegments(file), symbols: readSymbols(file) };
    const stored = elf.segments.filter((segment) => segment.bytes.length > 0);
    const fits = stored.every(({ loadAddress, bytes }) => loadAddress + bytes.length <= FLASH_END);
    if (!fits || !stored.some(({ loadAddress }) => loadAddress === FLASH_START)) {
      throw refusal("was not linked for the console's flash, from 0x4000 to 0x40000");
    }
    return elf;
  } catch (error) {
    throw error instanceof RangeError ? refusal("is cut short or damaged") : error;
  }
}

/** The whole firmware's bytes, library included. */
export function firmwareSize({ segments }: Elf): { flash: number; staticRam: number } {
  const ends = segments.map(({ address, loadAddress, bytes, memorySize }) => ({
    flash: bytes.length > 0 ? loadAddress + bytes.length - FLASH_START : 0,
    ram: address + memorySize - RAM_START,
  }));
  return {
    flash: Math.max(0, ...ends.map(({ flash }) => flash)),
    staticRam: Math.max(0, ...ends.map(({ ram }) => ram)),
  };
}

/** The bytes that go into flash, as the .bin holds them. */
export function binOf(elf: Elf): Uint8Array {
  const image = new Uint8Array(FLASH_END);
  for (const { loadAddress, bytes } of elf.segments) {
    if (bytes.length > 0) image.set(bytes, loadAddress);
  }
  return image.subarray(FLASH_START, FLASH_START + firmwareSize(elf).flash);
}

function slice(file: Buffer, offset: number, size: number): Buffer {
  if (size > 0 && offset + size > file.length) throw new RangeError();
  return file.subarray(offset, offset + size);
}

/** The entries of a table, each as its 32-bit words. */
function entries(table: Buffer, entryBytes: number): number[][] {
  return Array.from({ length: Math.floor(table.length / entryBytes) }, (_, entry) =>
    Array.from({ length: entryBytes / 4 }, (_, i) =>
      table.readUInt32LE(entry * entryBytes + 4 * i),
    ),
  );
}

function readSegments(file: Buffer): Segment[] {
  const table = slice(file, file.readUInt32LE(28), 32 * file.readUInt16LE(44));
  return entries(table, 32)
    .filter(([type]) => type === LOADABLE)
    .map(([, offset, address, loadAddress, fileSize, memorySize]) => {
      // Old linkers start the first segment at 0, and fill the bootloader's place with headers.
      const skip = offset === 0 ? Math.min(Math.max(FLASH_START - address, 0), fileSize) : 0;
      return {
        address: address + skip,
        loadAddress: loadAddress + skip,
        bytes: slice(file, offset + skip, fileSize - skip),
        memorySize: memorySize - skip,
      };
    });
}

function readSymbols(file: Buffer): ElfSymbol[] {
  const sections = entries(slice(file, file.readUInt32LE(32), 40 * file.readUInt16LE(48)), 40);
  const contents = (section?: number[]): Buffer =>
    slice(file, section?.[4] ?? 0, section?.[5] ?? 0);
  const table = sections.find(([, type]) => type === SYMBOL_TABLE);
  const names = contents(table && sections[table[6]]);
  const symbols: ElfSymbol[] = [];
  let source: string | undefined;
  for (const [nameAt, value, size, info] of entries(contents(table), 16)) {
    const name = names.toString("utf8", nameAt, names.indexOf(0, nameAt));
    const [type, isLocal, isDefined] = [info & 0xf, (info & 0xf0) === 0, info >>> 16 !== 0];
    if (type === FILE) source = name;
    else if (isDefined && name !== "" && !name.startsWith("$")) {
      const isFunction = type === FUNCTION;
      // The lowest bit of a function's address only says that it is Thumb code.
      const address = isFunction ? value - (value & 1) : value;
      symbols.push({ name, address, size, isFunction, file: isLocal ? source : undefined });
    }
  }
  return symbols;
}
