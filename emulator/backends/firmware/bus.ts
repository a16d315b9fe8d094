import { CARD_HEADER_BYTES, LARGEST_SAVE } from "../library-data.ts";
import { FLASH_END, RAM_BYTES, RAM_START, type Elf } from "./elf.ts";

/** The registers of the chip's peripherals. */
export interface Peripherals {
  read(address: number): number;
  write(address: number, value: number): void;
}

/** An access that would fault on the console. */
export class BusError extends Error {}

/** Where the stand-in library's `board::Card` lies. A console has nothing there. */
const CARD_START = 0x70000000;
/** RAM is not zero at power-on, and what still holds this value was never written. */
export const UNTOUCHED = 0xa5;

const PERIPHERAL_RANGES = [
  [0x00800000, 0x00810000], // calibration and serial number
  [0x40000000, 0x43000000], // peripherals
  [0x60000000, 0x60000200], // the ports' fast lane
  [0xe0000000, 0xe0100000], // the core's own
];

export const hex = (value: number): string => `0x${(value >>> 0).toString(16).padStart(8, "0")}`;

/**
 * The console's address space, in the shape that rp2040js's core expects of its chip. A flash read
 * that misses a direct-mapped cache of eight 8-byte lines costs one wait state.
 */
export class Bus {
  readonly flash = new Uint8Array(FLASH_END).fill(0xff);
  readonly ram = new Uint8Array(RAM_BYTES).fill(UNTOUCHED);
  readonly card = new Uint8Array(CARD_HEADER_BYTES + LARGEST_SAVE);
  waitStates = 0;

  private readonly flash16 = new Uint16Array(this.flash.buffer);
  private readonly flash32 = new Uint32Array(this.flash.buffer);
  private readonly ram16 = new Uint16Array(this.ram.buffer);
  private readonly ram32 = new Uint32Array(this.ram.buffer);
  private readonly cachedLines = new Int32Array(8).fill(-1);

  constructor(
    { segments }: Elf,
    private readonly peripherals: Peripherals,
  ) {
    for (const { loadAddress, bytes } of segments) {
      if (bytes.length > 0) this.flash.set(bytes, loadAddress);
    }
  }

  // Each test is one mask, which checks the region and the alignment together.

  readUint8(address: number): number {
    if ((address & ~0x7fff) === RAM_START) return this.ram[address & 0x7fff];
    if ((address & ~0x3ffff) === 0) return this.flash[this.fetch(address | 0)];
    return this.readElsewhere(address >>> 0, 1) & 0xff;
  }

  readUint16(address: number): number {
    if ((address & ~0x3fffe) === 0) return this.flash16[this.fetch(address | 0) >> 1];
    if ((address & ~0x7ffe) === RAM_START) return this.ram16[(address & 0x7fff) >> 1];
    return this.readElsewhere(address >>> 0, 2) & 0xffff;
  }

  readUint32(address: number): number {
    if ((address & ~0x7ffc) === RAM_START) return this.ram32[(address & 0x7fff) >> 2];
    if ((address & ~0x3fffc) === 0) return this.flash32[this.fetch(address | 0) >> 2];
    return this.readElsewhere(address >>> 0, 4) >>> 0;
  }

  writeUint8(address: number, value: number): void {
    if ((address & ~0x7fff) === RAM_START) this.ram[address & 0x7fff] = value;
    else this.writeElsewhere(address >>> 0, 1, value & 0xff);
  }

  writeUint16(address: number, value: number): void {
    if ((address & ~0x7ffe) === RAM_START) this.ram16[(address & 0x7fff) >> 1] = value;
    else this.writeElsewhere(address >>> 0, 2, value & 0xffff);
  }

  writeUint32(address: number, value: number): void {
    if ((address & ~0x7ffc) === RAM_START) this.ram32[(address & 0x7fff) >> 2] = value;
    else this.writeElsewhere(address >>> 0, 4, value >>> 0);
  }

  /** Memory from an address to the end of its region, for a look that costs no cycles. */
  peek(address: number): Uint8Array {
    return address < RAM_START
      ? this.flash.subarray(address)
      : this.ram.subarray(address - RAM_START);
  }

  private fetch(address: number): number {
    const line = address >> 3;
    if (this.cachedLines[line & 7] !== line) {
      this.cachedLines[line & 7] = line;
      this.waitStates++;
    }
    return address;
  }

  private readElsewhere(address: number, size: number): number {
    if (!this.isOnCard(address, size, "read")) return this.peripherals.read(address);
    return Buffer.from(this.card.buffer).readUIntLE(address - CARD_START, size);
  }

  private writeElsewhere(address: number, size: number, value: number): void {
    if (!this.isOnCard(address, size, "write")) return this.peripherals.write(address, value);
    Buffer.from(this.card.buffer).writeUIntLE(value, address - CARD_START, size);
  }

  /** Tells the card from a peripheral, and faults on anything else. */
  private isOnCard(address: number, size: number, access: string): boolean {
    if (address % size !== 0) {
      throw new BusError(`an unaligned ${access} of ${size} bytes at ${hex(address)}`);
    }
    if (address >= CARD_START && address < CARD_START + this.card.length) return true;
    if (PERIPHERAL_RANGES.some(([start, end]) => address >= start && address < end)) return false;
    throw new BusError(`a ${access} at ${hex(address)}, where there is no RAM`);
  }
}
