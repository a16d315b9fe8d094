export const BLOCK_BYTES = 512;

const [READY, IDLE, ILLEGAL_COMMAND] = [0, 1, 4];
const [START_BLOCK, BLOCK_ACCEPTED, NOTHING] = [0xfe, 0x05, 0xff];
const COMMAND_BYTES = 6;
const CHECKSUM = [0, 0];

/** A high-capacity SD card in SPI mode, with the single-block commands that the library uses. */
export class SdCard {
  private incoming: number[] = [];
  private outgoing: number[] = [];
  /** The block that the next data packet replaces. */
  private writing?: number;

  constructor(private readonly disk: Uint8Array) {}

  /** Takes a byte from the console and gives one back, as SPI does. */
  exchange(byte: number): number {
    if (this.outgoing.length > 0) return this.outgoing.pop()!;
    const starts = this.writing === undefined ? byte >> 6 === 1 : byte === START_BLOCK;
    if (this.incoming.length > 0 || starts) this.incoming.push(byte);
    const expected = this.writing === undefined ? COMMAND_BYTES : 1 + BLOCK_BYTES + CHECKSUM.length;
    if (this.incoming.length === expected) {
      const packet = Buffer.from(this.incoming);
      this.incoming = [];
      this.outgoing = this.answer(packet).reverse();
    }
    return NOTHING;
  }

  private answer(packet: Buffer): number[] {
    if (this.writing === undefined) {
      return [NOTHING, ...this.command(packet[0] & 0x3f, packet.readUInt32BE(1))];
    }
    this.block(this.writing).set(packet.subarray(1, 1 + BLOCK_BYTES));
    this.writing = undefined;
    return [BLOCK_ACCEPTED];
  }

  private command(number: number, argument: number): number[] {
    const isOnDisk = this.block(argument).length === BLOCK_BYTES;
    if (number === 0 || number === 55) return [IDLE]; // reset; an application command follows
    if (number === 8) return [IDLE, 0, 0, 1, argument & 0xff]; // check the voltage
    if (number === 41) return [READY]; // initialise
    if (number === 58) return [READY, 0xc0, 0xff, 0x80, 0]; // capacity class
    if (number === 13) return [READY, 0]; // status
    if (number === 17 && isOnDisk)
      return [READY, START_BLOCK, ...this.block(argument), ...CHECKSUM];
    if (number === 24 && isOnDisk) {
      this.writing = argument;
      return [READY];
    }
    return [ILLEGAL_COMMAND];
  }

  private block(number: number): Uint8Array {
    return this.disk.subarray(number * BLOCK_BYTES, (number + 1) * BLOCK_BYTES);
  }
}
