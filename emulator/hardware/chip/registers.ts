import type { Device } from "../bus.ts";

/** Registers that keep what is written. A device overrides those that do more. */
export class Registers implements Device {
  private readonly view: DataView;

  constructor(readonly bytes: Uint8Array = new Uint8Array(1024)) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  read(offset: number, size: number): number {
    return this.stored(offset, size);
  }

  write(offset: number, size: number, value: number): void {
    if (size === 1) this.bytes[offset] = value;
    else if (size === 2) this.view.setUint16(offset, value, true);
    else this.view.setInt32(offset, value, true);
  }

  protected stored(offset: number, size: number): number {
    if (size === 1) return this.bytes[offset];
    return size === 2 ? this.view.getUint16(offset, true) : this.view.getInt32(offset, true);
  }
}

/** Most of the chip's devices begin with a reset bit that clears itself and all the rest. */
export class Resettable extends Registers {
  override write(offset: number, size: number, value: number): void {
    if (offset === 0 && value & 1) this.bytes.fill(0);
    else super.write(offset, size, value);
  }
}

/** The three registers by which a device interrupts: CLEAR_ENABLE, SET_ENABLE and FLAGS, in a row. */
export class InterruptFlags {
  enabled = 0;
  flags = 0;

  constructor(
    private readonly first: number,
    private readonly onChange: () => void,
  ) {}

  get isRaised(): boolean {
    return (this.flags & this.enabled) !== 0;
  }

  covers(offset: number): boolean {
    return offset >= this.first && offset < this.first + 3;
  }

  reset(): void {
    this.enabled = 0;
    this.clear(this.flags);
  }

  raise(flags: number): void {
    this.flags |= flags;
    this.onChange();
  }

  clear(flags: number): void {
    this.flags &= ~flags;
    this.onChange();
  }

  read(offset: number): number {
    return offset === this.first + 2 ? this.flags : this.enabled;
  }

  write(offset: number, value: number): void {
    if (offset === this.first) this.enabled &= ~value;
    else if (offset === this.first + 1) this.enabled |= value;
    else this.flags &= ~value;
    this.onChange();
  }
}
