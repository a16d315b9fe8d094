import { encode } from "fast-png";
import { pictureWidth } from "../console/display-mode.ts";
import { enlarge, fileSize, toRgba } from "./pixels.ts";

/** A picture as a PNG file of `scale` times 80x64. */
export function encodePng(screen: Uint16Array, scale = 1): Uint8Array {
  const { width, height } = fileSize(pictureWidth(screen), scale);
  const pixels = new Uint32Array(toRgba(screen).buffer);
  const { buffer } = enlarge(pixels, width, new Uint32Array(width * height));
  return encode({ width, height, data: new Uint8Array(buffer) }, { zlib: { level: 9 } });
}
