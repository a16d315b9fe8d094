import type { Clock } from "../clock.ts";
import { Resettable } from "./registers.ts";

const [BAUD, FLAGS] = [0x0c, 0x18];
export const SPI_DATA = 0x28;
/** It can send, has sent and has received. */
const READY = 7;

/**
 * A serial port in SPI mode. A byte is exchanged as soon as it is written, and a firmware that then
 * asks for the flags is held until the byte's time is up, which spares it the polling.
 */
export class Spi extends Resettable {
  /** When the last byte leaves the wire. */
  busyUntil = 0;
  private received = 0xff;

  constructor(
    private readonly clock: Clock,
    private readonly wire: (byte: number) => number,
  ) {
    super();
  }

  /** Takes the wire for that many bytes, and gives the time at which they are through. */
  reserve(bytes: number): number {
    const start = Math.max(this.busyUntil, this.clock.now);
    return (this.busyUntil = start + bytes * 16 * (this.bytes[BAUD] + 1));
  }

  exchange(byte: number): number {
    return (this.received = this.wire(byte));
  }

  override read(offset: number, size: number): number {
    if (offset === SPI_DATA) return this.received;
    if (offset !== FLAGS) return super.read(offset, size);
    this.clock.wait(Math.max(0, this.busyUntil - this.clock.now));
    return READY;
  }

  override write(offset: number, size: number, value: number): void {
    if (offset !== SPI_DATA) return super.write(offset, size, value);
    this.reserve(1);
    this.exchange(value & 0xff);
  }
}
