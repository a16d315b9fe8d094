import { Fault } from "../../common/fault.ts";
import { configureSave, defaultOf, openBlock, requireKind } from "./card.ts";
import { toU16 } from "./integers.ts";
import type { i32, u16, u32, u8 } from "./integers.ts";
import { DEFAULT_SAVE_BLOCKS } from "./machine.ts";

const DEFAULT_BLOB_SIZE = 32;

/**
 * What a block holds before it is first set.
 * @cpp SaveDefault
 * @literal gbts::saveDefault($block, $type, $value, $data, $length)
 * @size 12
 */
export interface SaveDefault {
  readonly block: u16;
  /** `SAVETYPE_INT` or `SAVETYPE_BLOB`. */
  readonly type: u8;
  /** An integer's first value. */
  readonly value?: i32;
  /** A blob's first bytes, `length` of them. Without it they are zeros. */
  readonly data?: ArrayLike<u8>;
  /** A blob's size in bytes. */
  readonly length?: u32;
}

type WideArray = Int8Array | Uint16Array | Int16Array | Uint32Array | Int32Array;

/** Numbered blocks on the SD card, each an integer or a blob of bytes. */
export class Save {
  /**
   * Gives blocks their defaults, and blobs their sizes.
   * @cpp $this.config($defaults, $defaults.length)
   * @keeps defaults
   */
  config(defaults: readonly SaveDefault[]): void;
  /**
   * Sets the number of blocks, 64 otherwise. Call it before any other use of the save.
   * @cpp $this.config($blocks, nullptr, 0)
   */
  config(blocks: u16): void;
  /**
   * Sets the number of blocks and their defaults. Call it before any other use of the save.
   * @cpp $this.config($blocks, $defaults, $defaults.length)
   * @keeps defaults
   */
  config(blocks: u16, defaults: readonly SaveDefault[]): void;
  config(first: u16 | readonly SaveDefault[], defaults: readonly SaveDefault[] = []): void {
    if (typeof first === "number") configureSave(toU16(first), defaults);
    else configureSave(DEFAULT_SAVE_BLOCKS, first);
  }

  /**
   * The integer in a block; if it is unset, its default or 0.
   * @cpp $this.get($block)
   */
  get(block: u16): i32;
  /**
   * Reads a blob into `buffer`. If it is unset, reads its default or zeros, and returns false.
   * @cpp $this.get($block, $buffer, $buffer.length)
   */
  get(block: u16, buffer: Uint8Array): boolean;
  /**
   * Reads the first `size` bytes of a blob.
   * @cpp $this.get($block, $buffer, $size)
   */
  get(block: u16, buffer: Uint8Array, size: u32): boolean;
  /**
   * Reads a blob into any other typed array.
   * @cpp gbts::getBlob($block, $buffer, $buffer.length)
   */
  get(block: u16, buffer: Int8Array | Uint16Array | Int16Array | Uint32Array | Int32Array): boolean;
  get(block: u16, buffer?: Uint8Array | WideArray, size?: u32): i32 | boolean {
    return buffer ? getBlob(toU16(block), bytesOf(buffer, size)) : getInteger(toU16(block));
  }

  /**
   * Writes an integer to the card at once, which is slow. Returns false without a card.
   * @cpp $this.set($block, int32_t($value))
   */
  set(block: u16, value: i32): boolean;
  /**
   * Writes any other typed array as a blob.
   * @cpp gbts::setBlob($block, $data, $data.length)
   */
  set(block: u16, data: Int8Array | Uint16Array | Int16Array | Uint32Array | Int32Array): boolean;
  /**
   * Writes a blob. It holds 32 bytes unless its default gives a length; the rest is dropped.
   * @cpp $this.set($block, $data, $data.length)
   */
  set(block: u16, data: ArrayLike<u8>): boolean;
  /**
   * Writes the first `size` bytes of a blob.
   * @cpp $this.set($block, $data, $size)
   */
  set(block: u16, data: ArrayLike<u8>, size: u32): boolean;
  set(block: u16, value: i32 | ArrayLike<number>, size?: u32): boolean {
    if (typeof value === "number") return setInteger(toU16(block), value);
    return setBlob(toU16(block), bytesOf(value, size));
  }

  /**
   * Makes a block unset again.
   * @cpp $this.del($block)
   */
  del(block: u16): void {
    openBlock(toU16(block))?.delete(toU16(block));
  }
}

function getInteger(block: number): number {
  const stored = openBlock(block, "integer")?.getInteger(block);
  if (stored !== undefined) return stored;
  requireKind(block, "integer");
  return (defaultOf(block)?.value ?? 0) | 0;
}

function getBlob(block: number, buffer: Uint8Array): boolean {
  const stored = openBlock(block, "blob")?.getBlob(block);
  if (stored) {
    buffer.set(stored.subarray(0, buffer.length));
    return true;
  }
  requireKind(block, "blob");
  const { data = [], length = 0 } = defaultOf(block) ?? {};
  buffer.fill(0).set(Uint8Array.from(data).subarray(0, Math.min(length, buffer.length)));
  return false;
}

function setInteger(block: number, value: number): boolean {
  const file = openBlock(block, "integer");
  if (!file) return false;
  requireKind(block, "integer");
  file.setInteger(block, value);
  return true;
}

function setBlob(block: number, data: Uint8Array): boolean {
  const file = openBlock(block, "blob");
  if (!file) return false;
  requireKind(block, "blob");
  file.setBlob(block, data, defaultOf(block)?.length ?? DEFAULT_BLOB_SIZE);
  return true;
}

/** A typed array's own memory, so that reading a blob into it works. */
function bytesOf(array: ArrayLike<number>, size?: number): Uint8Array {
  const bytes = ArrayBuffer.isView(array)
    ? new Uint8Array(array.buffer, array.byteOffset, array.byteLength)
    : Uint8Array.from(array);
  if (size !== undefined && (size < 0 || size > bytes.length)) {
    throw new Fault(`a size of ${size} bytes does not fit the array, which has ${bytes.length}`);
  }
  return bytes.subarray(0, size);
}
