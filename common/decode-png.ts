import { PNG } from "pngjs";

export interface Size {
  width: number;
  height: number;
}

const SIGNATURE = "\x89PNG\r\n\x1a\n";
const LAST_CHUNK = Buffer.from("IEND\xae\x42\x60\x82", "latin1");

/** What a PNG's header says, which costs no decoding. Undefined for any other file. */
export function pngSize(file: Buffer): Size | undefined {
  if (file.length < 24 || file.toString("latin1", 0, 8) !== SIGNATURE) return undefined;
  return { width: file.readUInt32BE(16), height: file.readUInt32BE(20) };
}

/** Any kind of PNG as red, green, blue and alpha bytes, row by row. Undefined if it is damaged. */
export function decodePng(file: Buffer): Uint8Array | undefined {
  // Viewers ignore bytes after the last chunk, and the decoder refuses them.
  const end = file.indexOf(LAST_CHUNK) + LAST_CHUNK.length;
  try {
    return PNG.sync.read(file.subarray(0, end)).data;
  } catch {
    return undefined;
  }
}
