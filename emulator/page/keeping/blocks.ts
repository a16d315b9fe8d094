import { SaveFile, SaveFileError } from "../../console/save-file.ts";

/** An integer or a blob. */
export type Block = number | Uint8Array;
/** The blocks that are set, by number. */
export type Blocks = ReadonlyMap<number, Block>;
/** Undefined stands for a deletion. */
export type Changes = ReadonlyMap<number, Block | undefined>;

const parsed = new WeakMap<Uint8Array, Blocks | undefined>();

/** Undefined if the bytes are not a whole save. They must never change afterwards. */
export function tryBlocksOf(save: Uint8Array): Blocks | undefined {
  if (!parsed.has(save)) parsed.set(save, readBlocks(save));
  return parsed.get(save);
}

export function blocksOf(save: Uint8Array | null): Blocks {
  return (save && tryBlocksOf(save)) ?? new Map();
}

function readBlocks(save: Uint8Array): Blocks | undefined {
  try {
    const file = SaveFile.parse(save);
    const blocks = new Map<number, Block>();
    for (let number = 0; number < file.blockCount; number++) {
      const block = file.getInteger(number) ?? file.getBlob(number);
      if (block !== undefined) blocks.set(number, block);
    }
    return blocks;
  } catch (error) {
    if (error instanceof SaveFileError) return undefined;
    throw error;
  }
}

export function isSameBlock(a: Block | undefined, b: Block | undefined): boolean {
  if (typeof a !== "object" || typeof b !== "object") return a === b;
  return a.length === b.length && a.every((byte, at) => byte === b[at]);
}

/** The blocks of `save` that none of the `others` has with the same value. */
export function blocksOnlyIn(save: Uint8Array | null, others: (Uint8Array | null)[]): Blocks {
  return new Map(
    [...blocksOf(save)].filter(
      ([number, block]) => !others.some((other) => isSameBlock(blocksOf(other).get(number), block)),
    ),
  );
}

/**
 * A copy of `save` with some blocks changed. They come from the save `source`, so the copy gets at
 * least as many blocks as that has. It never gets fewer, which would drop the last ones.
 */
export function withChanges(
  save: Uint8Array | null,
  changes: Changes,
  source: Uint8Array,
): Uint8Array {
  const { name, blockCount } = SaveFile.parse(source);
  const file = save ? SaveFile.parse(save) : SaveFile.create(name, blockCount);
  file.resize(Math.max(file.blockCount, blockCount));
  for (const [number, block] of changes) {
    if (block === undefined) file.delete(number);
    else if (typeof block === "number") file.setInteger(number, block);
    else file.setBlob(number, block);
  }
  return file.toBytes();
}

/** Such as "block 3" or "blocks 0, 1, 4 and 12 more". */
export function blockNames(numbers: Iterable<number>, most = 6): string {
  const sorted = [...numbers].sort((a, b) => a - b);
  const more = sorted.length > most ? ` and ${sorted.length - most} more` : "";
  return `block${sorted.length === 1 ? "" : "s"} ${sorted.slice(0, most).join(", ")}${more}`;
}

export function toBase64(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** Text that is not base 64 is given as it stands, so that even that can be exported. */
export function fromBase64(text: string): Uint8Array {
  try {
    return Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
  } catch {
    return new TextEncoder().encode(text);
  }
}
