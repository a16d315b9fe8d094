// What the converters share.
import { MAX_ASSET_BYTES } from "../diagnostics/assets.ts";

/** An asset as a JavaScript value. */
export interface Conversion {
  /** A table for the facade, or plain data. */
  value: Uint8Array | Uint16Array | Data;
  /** For `gbts check`: "8x8, 6 frames, indexed". */
  summary: string;
  /** The type of a list's items by the list's key, since an empty one would have none. */
  itemTypes?: Map<string, string>;
}

export type Data = null | boolean | number | string | Data[] | { [key: string]: Data };

/** What is wrong with a file, to follow "Cannot import FILE: ". */
export class BadAsset extends Error {
  constructor(
    why: string,
    readonly remedy: string,
  ) {
    super(why);
  }
}

export class AssetTooLarge extends Error {
  constructor(
    readonly bytes: number,
    readonly remedy: string,
  ) {
    super();
  }
}

export function requireRoom(bytes: number, remedy: string): void {
  if (bytes > MAX_ASSET_BYTES) throw new AssetTooLarge(Math.ceil(bytes), remedy);
}

export const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? "" : "s"}`;
