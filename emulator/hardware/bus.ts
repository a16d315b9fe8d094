import { FLASH_END, FLASH_START, RAM_BYTES, RAM_START } from "../../common/console.ts";
import type { Clock } from "./clock.ts";
import { HardFault, hex } from "./halt.ts";

/** A block of registers. Offsets count from its first address, and sizes are in bytes. */
export interface Device {
  read(offset: number, size: number): number;
  write(offset: number, size: number, value: number): void;
}

/** RAM is not zero at power-on, and what still holds this value was never written. */
export const UNTOUCHED = 0xa5;

const PAGE_BITS = 10;
const CACHE_LINES = 8;

/**
 * The console's address space. A flash read that misses a direct-mapped cache of eight 8-byte
 * lines costs one wait state. Values are signed 32-bit integers throughout.
 */
export class Bus {
  readonly flash = new Uint8Array(FLASH_END).fill(0xff);
  readonly ram = new Uint8Array(RAM_BYTES).fill(UNTOUCHED);
  readonly flash16 = new Uint16Array(this.flash.buffer);
  readonly flash32 = new Int32Array(this.flash.buffer);
  readonly ram16 = new Uint16Array(this.ram.buffer);
  readonly ram32 = new Int32Array(this.ram.buffer);
  /** Whether a write through a null pointer faults. A console drops it. */
  guardsNull = false;
  /** Counts accesses to devices, which make a loop more than idle. */
  deviceAccesses = 0;

  private readonly threadLines = new Int32Array(CACHE_LINES).fill(-1);
  private readonly handlerLines = new Int32Array(CACHE_LINES).fill(-1);
  /** The line of flash in each place of the cache. */
  cachedLines = this.threadLines;
  private readonly pages = new Map<number, { start: number; device: Device }>();
  private readonly regions: { start: number; end: number; create(): Device }[] = [];

  constructor(private readonly clock: Clock) {}

  attach(start: number, device: Device, bytes = 1 << PAGE_BITS): void {
    for (let at = start; at < start + bytes; at += 1 << PAGE_BITS) {
      this.pages.set(at >>> PAGE_BITS, { start: start | 0, device });
    }
  }

  /** Gives each page of a region that has no device yet one of its own, when it is first used. */
  attachOnDemand(start: number, end: number, create: () => Device): void {
    this.regions.push({ start, end, create });
  }

  /** Handlers get a cache of their own, so that a game's cycles do not depend on when they come. */
  useCacheOf(mode: "thread" | "handler"): void {
    this.cachedLines = mode === "thread" ? this.threadLines : this.handlerLines;
  }

  /** Charges for a read of flash. */
  fetch(address: number): void {
    const line = address >> 3;
    const place = line & (CACHE_LINES - 1);
    if (this.cachedLines[place] === line) return;
    this.cachedLines[place] = line;
    this.clock.spent++;
  }

  // Each test is one mask, which checks the region and the alignment together.

  read8(address: number): number {
    if ((address & ~0x7fff) === RAM_START) return this.ram[address & 0x7fff];
    if ((address & ~0x3ffff) !== 0) return this.readDevice(address, 1) & 0xff;
    this.fetch(address);
    return this.flash[address];
  }

  read16(address: number): number {
    if ((address & ~0x7ffe) === RAM_START) return this.ram16[(address & 0x7fff) >> 1];
    if ((address & ~0x3fffe) !== 0) return this.readDevice(address, 2) & 0xffff;
    this.fetch(address);
    return this.flash16[address >> 1];
  }

  read32(address: number): number {
    if ((address & ~0x7ffc) === RAM_START) return this.ram32[(address & 0x7fff) >> 2];
    if ((address & ~0x3fffc) !== 0) return this.readDevice(address, 4) | 0;
    this.fetch(address);
    return this.flash32[address >> 2];
  }

  write8(address: number, value: number): void {
    if ((address & ~0x7fff) === RAM_START) this.ram[address & 0x7fff] = value;
    else this.writeDevice(address, 1, value & 0xff);
  }

  write16(address: number, value: number): void {
    if ((address & ~0x7ffe) === RAM_START) this.ram16[(address & 0x7fff) >> 1] = value;
    else this.writeDevice(address, 2, value & 0xffff);
  }

  write32(address: number, value: number): void {
    if ((address & ~0x7ffc) === RAM_START) this.ram32[(address & 0x7fff) >> 2] = value;
    else this.writeDevice(address, 4, value | 0);
  }

  /** Memory from an address to the end of its region, for a look that costs no cycles. */
  peek(address: number): Uint8Array {
    return address < RAM_START
      ? this.flash.subarray(address)
      : this.ram.subarray(address - RAM_START);
  }

  /** The text at an address, up to its terminator. */
  peekText(address: number): string {
    const bytes = this.peek(address);
    return new TextDecoder().decode(bytes.subarray(0, Math.max(0, bytes.indexOf(0))));
  }

  private readDevice(address: number, size: number): number {
    const { start, device } = this.pageAt(address, size, "read");
    if (address >>> 28 === 4) this.clock.spent += 2;
    return device.read(address - start, size);
  }

  private writeDevice(address: number, size: number, value: number): void {
    if (address >>> 0 < FLASH_START && address % size === 0 && !this.guardsNull) return;
    const { start, device } = this.pageAt(address, size, "write");
    if (address >>> 28 === 4) this.clock.spent += 3;
    device.write(address - start, size, value);
  }

  private pageAt(address: number, size: number, access: string): { start: number; device: Device } {
    if ((address & (size - 1)) !== 0) {
      throw new HardFault(`an unaligned ${access} of ${size} bytes at ${hex(address)}`);
    }
    this.deviceAccesses = (this.deviceAccesses + 1) & 0xffffff;
    return this.pages.get(address >>> PAGE_BITS) ?? this.createPage(address >>> 0, access);
  }

  private createPage(address: number, access: string): { start: number; device: Device } {
    const region = this.regions.find(({ start, end }) => address >= start && address < end);
    if (!region) throw new HardFault(`a ${access} at ${hex(address)}, where there is no RAM`);
    this.attach(address - (address % (1 << PAGE_BITS)), region.create());
    return this.pages.get(address >>> PAGE_BITS)!;
  }
}
