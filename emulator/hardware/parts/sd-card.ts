export const BLOCK_BYTES = 512;

const [READY, IDLE, ILLEGAL_COMMAND] = [0, 1, 4];
const [START_BLOCK, START_ONE_OF_MANY, NO_MORE_BLOCKS] = [0xfe, 0xfc, 0xfd];
const [BLOCK_ACCEPTED, NOTHING] = [0x05, 0xff];
const COMMAND_BYTES = 6;
const CHECKSUM = [0, 0];

/** A high-capacity SD card in SPI mode. It answers at once, which no real card does. */
export class SdCard {
  /** How many blocks have ever been written. */
  writes = 0;
  private incoming: number[] = [];
  /** In reverse. */
  private outgoing: number[] = [];
  private transfer: "none" | "reading many" | "writing one" | "writing many" = "none";
  /** The block that the transfer has come to. */
  private position = 0;

  constructor(readonly disk: Uint8Array) {}

  /** Takes a byte from the console and gives one back, as SPI does. */
  exchange(byte: number): number {
    const isWriting = this.transfer === "writing one" || this.transfer === "writing many";
    const starts = isWriting ? byte === START_BLOCK || byte === START_ONE_OF_MANY : byte >> 6 === 1;
    if (this.incoming.length === 0 && !starts) {
      if (isWriting && byte === NO_MORE_BLOCKS) this.transfer = "none";
      if (this.transfer === "reading many" && this.outgoing.length === 0) {
        this.outgoing = [NOTHING, ...this.readBlock()].reverse();
      }
      return this.outgoing.pop() ?? NOTHING;
    }
    this.incoming.push(byte);
    if (this.incoming.length === (isWriting ? 1 + BLOCK_BYTES + CHECKSUM.length : COMMAND_BYTES)) {
      const packet = Uint8Array.from(this.incoming);
      this.incoming = [];
      this.outgoing = (isWriting ? this.writeBlock(packet) : this.obey(packet)).reverse();
    }
    return NOTHING;
  }

  private obey(packet: Uint8Array): number[] {
    this.transfer = "none";
    this.position = new DataView(packet.buffer).getUint32(1);
    return [NOTHING, ...this.answer(packet[0] & 0x3f)];
  }

  private answer(command: number): number[] {
    if (command === 0 || command === 55) return [IDLE]; // reset; an application command follows
    if (command === 8) return [IDLE, 0, 0, 1, this.position & 0xff]; // check the voltage
    if ([12, 23, 41].includes(command)) return [READY]; // stop reading; prepare to write; initialise
    if (command === 58) return [READY, 0xc0, 0xff, 0x80, 0]; // capacity class
    if (command === 13) return [READY, 0]; // status
    if (this.block.length < BLOCK_BYTES) return [ILLEGAL_COMMAND];
    if (command === 17) return [READY, ...this.readBlock()];
    if (command === 18) this.transfer = "reading many";
    if (command === 24) this.transfer = "writing one";
    if (command === 25) this.transfer = "writing many";
    return [this.transfer === "none" ? ILLEGAL_COMMAND : READY];
  }

  private readBlock(): number[] {
    const packet = [START_BLOCK, ...this.block, ...CHECKSUM];
    this.position++;
    return packet;
  }

  private writeBlock(packet: Uint8Array): number[] {
    const { block } = this;
    block.set(packet.subarray(1, 1 + block.length));
    this.position++;
    this.writes++;
    if (this.transfer === "writing one") this.transfer = "none";
    return [BLOCK_ACCEPTED];
  }

  private get block(): Uint8Array {
    return this.disk.subarray(this.position * BLOCK_BYTES, (this.position + 1) * BLOCK_BYTES);
  }
}
