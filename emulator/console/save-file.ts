export type BlockKind = "unset" | "integer" | "blob";

/** The message completes a sentence that starts with the file's name. */
export class SaveFileError extends Error {
  override name = "SaveFileError";
}

const BLOCK_COUNT_AT = 4;
const PAYLOAD_SIZE_AT = 6;
const FLAGS_AT = 10;
const WORD = 4;

const IS_SET = 0x80;
const TYPE_BITS = 0x07;
const FLAGS = { unset: 0, integer: IS_SET, blob: IS_SET | 1 };

/**
 * The library's SAVE.SAV: four characters of the game's name, the number of blocks, the size of
 * the payload, a flag for each block, a word for each block, and the payload. A block's word is its
 * integer, or where its blob starts in the payload. Edits leave the very bytes that the library's do.
 */
export class SaveFile {
  /** The blocks that were set or deleted, for whoever wants to know. That reader clears it. */
  readonly written = new Set<number>();
  private content!: Uint8Array;
  private view!: DataView;

  private constructor(content: Uint8Array) {
    this.adopt(content);
  }

  /** An empty save for the game of that name. */
  static create(gameName: string, blockCount: number): SaveFile {
    const file = new SaveFile(new Uint8Array(payloadStart(blockCount)));
    for (let at = 0; at < BLOCK_COUNT_AT; at++) file.content[at] = gameName.charCodeAt(at);
    file.view.setUint16(BLOCK_COUNT_AT, blockCount, true);
    return file;
  }

  /** Reads a copy of the bytes. Throws a `SaveFileError` if they are not a whole save. */
  static parse(bytes: Uint8Array): SaveFile {
    if (bytes.length < FLAGS_AT) {
      throw new SaveFileError(`is not a save: it has ${bytes.length} bytes, less than a header`);
    }
    const file = new SaveFile(Uint8Array.from(bytes));
    if (bytes.length < file.payloadEnd) {
      throw new SaveFileError(
        `is cut short or is not a save: it has ${bytes.length} bytes, and its header promises ${file.payloadEnd}`,
      );
    }
    file.checkBlocks();
    return file;
  }

  /** The first four characters of the name of the game that wrote it. */
  get name(): string {
    return String.fromCharCode(...this.content.subarray(0, BLOCK_COUNT_AT));
  }

  get blockCount(): number {
    return this.view.getUint16(BLOCK_COUNT_AT, true);
  }

  toBytes(): Uint8Array {
    return this.content.slice();
  }

  /** A block past the last one counts as unset. */
  kindOf(block: number): BlockKind {
    if (block >= this.blockCount) return "unset";
    const flag = this.content[FLAGS_AT + block];
    if (!(flag & IS_SET)) return "unset";
    return flag & TYPE_BITS ? "blob" : "integer";
  }

  getInteger(block: number): number | undefined {
    return this.kindOf(block) === "integer" ? this.wordOf(block) | 0 : undefined;
  }

  getBlob(block: number): Uint8Array | undefined {
    return this.kindOf(block) === "blob" ? this.blobOf(block).slice() : undefined;
  }

  setInteger(block: number, value: number): void {
    if (this.kindOf(block) === "blob") this.delete(block);
    this.setBlock(block, "integer", value);
    this.written.add(block);
  }

  /** Writes the start of a blob of `size` bytes. The rest stays if the blob had that size before. */
  setBlob(block: number, data: Uint8Array, size: number = data.length): void {
    if (this.kindOf(block) !== "blob" || this.blobOf(block).length !== size) {
      this.delete(block);
      this.appendBlob(block, size);
    }
    this.blobOf(block).set(data.subarray(0, size));
    this.written.add(block);
  }

  delete(block: number): void {
    const kind = this.kindOf(block);
    if (kind === "unset") return;
    this.written.add(block);
    this.content[FLAGS_AT + block] = FLAGS.unset;
    if (kind === "integer") return;
    const offset = this.wordOf(block);
    const gap = WORD + this.blobOf(block).length;
    for (const other of this.blobBlocks()) {
      if (this.wordOf(other) > offset) this.setWord(other, this.wordOf(other) - gap);
    }
    const start = payloadStart(this.blockCount) + offset;
    this.content.copyWithin(start, start + gap);
    this.payloadSize -= gap;
    this.setLength(this.payloadEnd);
  }

  /** Changes the number of blocks, and deletes those that no longer fit. */
  resize(blockCount: number): void {
    const before = this.blockCount;
    if (blockCount === before) return;
    for (let block = blockCount; block < before; block++) this.delete(block);
    const wordsStart = FLAGS_AT + before;
    const words = this.content.slice(wordsStart, wordsStart + WORD * Math.min(before, blockCount));
    const payload = this.content.slice(payloadStart(before), this.payloadEnd);
    const length = payloadStart(blockCount) + payload.length;
    this.setLength(blockCount < before ? length : Math.max(length, this.content.length));
    // The words of new blocks keep whatever lay there, as they do on the console.
    this.content.fill(FLAGS.unset, wordsStart, FLAGS_AT + blockCount);
    this.content.set(words, FLAGS_AT + blockCount);
    this.content.set(payload, payloadStart(blockCount));
    this.view.setUint16(BLOCK_COUNT_AT, blockCount, true);
  }

  private checkBlocks(): void {
    let previousEnd = 0;
    for (const block of this.blobBlocks().sort((a, b) => this.wordOf(a) - this.wordOf(b))) {
      const damaged = (how: string): Error =>
        new SaveFileError(`is damaged: block ${block} ${how}`);
      const offset = this.wordOf(block);
      if ((this.content[FLAGS_AT + block] & TYPE_BITS) > 1) throw damaged("has an unknown type");
      if (offset < previousEnd) throw damaged("overlaps another");
      if (offset + WORD > this.payloadSize) throw damaged("starts past the end");
      previousEnd =
        offset + WORD + this.view.getUint32(payloadStart(this.blockCount) + offset, true);
      if (previousEnd > this.payloadSize) throw damaged("runs past the end");
    }
  }

  private appendBlob(block: number, size: number): void {
    const start = this.payloadEnd;
    this.setBlock(block, "blob", this.payloadSize);
    this.payloadSize += WORD + size;
    this.setLength(Math.max(this.content.length, this.payloadEnd));
    this.view.setUint32(start, size, true);
    this.blobOf(block).fill(0);
  }

  private blobBlocks(): number[] {
    const blocks = Array.from({ length: this.blockCount }, (_, block) => block);
    return blocks.filter((block) => this.kindOf(block) === "blob");
  }

  private blobOf(block: number): Uint8Array {
    const start = payloadStart(this.blockCount) + this.wordOf(block) + WORD;
    return this.content.subarray(start, start + this.view.getUint32(start - WORD, true));
  }

  private setBlock(block: number, kind: BlockKind, word: number): void {
    if (block >= this.blockCount) {
      throw new SaveFileError(`has ${this.blockCount} blocks, and no block ${block}`);
    }
    this.content[FLAGS_AT + block] = FLAGS[kind];
    this.setWord(block, word);
  }

  private wordOf(block: number): number {
    return this.view.getUint32(FLAGS_AT + this.blockCount + WORD * block, true);
  }

  private setWord(block: number, word: number): void {
    this.view.setUint32(FLAGS_AT + this.blockCount + WORD * block, word, true);
  }

  private get payloadSize(): number {
    return this.view.getUint32(PAYLOAD_SIZE_AT, true);
  }

  private set payloadSize(size: number) {
    this.view.setUint32(PAYLOAD_SIZE_AT, size, true);
  }

  private get payloadEnd(): number {
    return payloadStart(this.blockCount) + this.payloadSize;
  }

  private setLength(length: number): void {
    const content = new Uint8Array(length);
    content.set(this.content.subarray(0, length));
    this.adopt(content);
  }

  private adopt(content: Uint8Array): void {
    this.content = content;
    this.view = new DataView(content.buffer);
  }
}

function payloadStart(blockCount: number): number {
  return FLAGS_AT + (1 + WORD) * blockCount;
}
