import { encode } from "fast-png";
import { pictureWidth } from "../console/display-mode.ts";
import { enlarge, toRgba } from "./pixels.ts";

/** A picture as a PNG file in which a pixel is a square of side `scale`. */
export function encodePng(screen: Uint16Array, scale = 1): Uint8Array {
  const width = pictureWidth(screen) * scale;
  const height = (screen.length * scale * scale) / width;
  const pixels = new Uint32Array(toRgba(screen).buffer);
  const { buffer } = enlarge(pixels, width, new Uint32Array(width * height));
  return encode({ width, height, data: new Uint8Array(buffer) }, { zlib: { level: 9 } });
}
