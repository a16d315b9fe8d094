import { readFileSync, statSync } from "node:fs";
import { decodeValidText } from "../../common/text.ts";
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
  const text = decodeValidText(bytes);
  // UTF-16 with no byte order mark passes for UTF-8 that is full of NULs.
  const isText = text !== undefined && !text.slice(0, 2).includes("\0");
  return isText ? text.replace(/\r\n?/g, "\n") : unreadableFile(name, "it is not UTF-8");
}
