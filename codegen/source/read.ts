import { readFileSync, statSync } from "node:fs";
import { sourceTooLarge, unreadableFile, type Problem } from "../diagnostics/catalog.ts";
import { displayPath } from "../diagnostics/diagnostic.ts";
import { MAX_FILE_BYTES } from "./limits.ts";

/** A source file's text, the same whichever editor saved it; or why it has none. */
export function readSource(path: string): string | Problem {
  const name = displayPath(path);
  if (!/\.m?ts$/.test(path) || path.endsWith(".d.ts")) {
    return unreadableFile(name, "it is not a .ts source file");
  }
  let bytes: Uint8Array;
  try {
    const stats = statSync(path);
    if (!stats.isFile()) return unreadableFile(name, "it is not a file");
    if (stats.size > MAX_FILE_BYTES) return sourceTooLarge(name, MAX_FILE_BYTES);
    bytes = readFileSync(path);
  } catch (error) {
    const missing = (error as NodeJS.ErrnoException).code === "ENOENT";
    return unreadableFile(name, missing ? "it does not exist" : "permission is denied");
  }
  // UTF-16 with no byte order mark would pass for UTF-8 that is full of NULs.
  if (bytes.subarray(0, 2).includes(0)) return unreadableFile(name, "it is not UTF-8");
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true })
      .decode(bytes)
      .replace(/\r\n?/g, "\n");
  } catch {
    return unreadableFile(name, "it is not UTF-8");
  }
}

function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  return first === 0xfe && second === 0xff ? "utf-16be" : "utf-8";
}
