import { closeSync, openSync, readSync } from "node:fs";
import { MAX_FILE_BYTES } from "./formats/limits.ts";

let scratch: Uint8Array | undefined;

/** Stops one byte past the size limit, so that the reader refuses a huge or endless file at once. */
export function readLimited(path: string): Uint8Array {
  const bytes = (scratch ??= new Uint8Array(MAX_FILE_BYTES + 1));
  const file = openSync(path, "r");
  let length = 0;
  try {
    for (let count = -1; count !== 0 && length < bytes.length; length += count) {
      count = readSync(file, bytes, length, bytes.length - length, null);
    }
  } catch (error) {
    throw Object.assign(error as Error, { path });
  } finally {
    closeSync(file);
  }
  return bytes.slice(0, length);
}
