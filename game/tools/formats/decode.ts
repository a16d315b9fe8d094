import { Gunzip } from "fflate";
import { decodeLegacyText } from "../../../common/text.ts";
import { PatternError } from "../pattern-error.ts";
import { MAX_FILE_BYTES, requireSmallFile } from "./limits.ts";

export function decode(file: Uint8Array): string {
  requireSmallFile(file.length);
  const bytes = file[0] === 0x1f && file[1] === 0x8b ? gunzip(file) : file;
  return decodeLegacyText(bytes);
}

/** Small steps keep a file that inflates a thousandfold from passing the limit by much. */
const GUNZIP_STEP = 1024;

function gunzip(file: Uint8Array): Uint8Array {
  const bytes = new Uint8Array(MAX_FILE_BYTES);
  let length = 0;
  const stream = new Gunzip((chunk) => {
    requireSmallFile(length + chunk.length);
    bytes.set(chunk, length);
    length += chunk.length;
  });
  try {
    for (let at = 0; at < file.length; at += GUNZIP_STEP) {
      stream.push(file.subarray(at, at + GUNZIP_STEP), at + GUNZIP_STEP >= file.length);
    }
  } catch (error) {
    if (error instanceof PatternError) throw error;
    throw damagedGzip();
  }
  // The stream does not notice a file that was cut short, but a whole one ends with its length.
  const statedLength = file.subarray(-4).reduceRight((value, byte) => value * 256 + byte, 0);
  if (length !== statedLength) throw damagedGzip();
  return bytes.subarray(0, length);
}

function damagedGzip(): PatternError {
  return new PatternError(
    "not-a-pattern",
    "This is not a pattern but a damaged gzip file. Download it again.",
  );
}
