import { encode } from "fast-png";
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../facade/machine.ts";
import { enlarge, toRgba } from "./pixels.ts";

/** An 80x64 RGB565 screen as a PNG file, `scale` times as large. */
export function encodePng(screen: Uint16Array, scale = 1): Uint8Array {
  const [width, height] = [SCREEN_WIDTH * scale, SCREEN_HEIGHT * scale];
  const pixels = new Uint32Array(toRgba(screen).buffer);
  const { buffer } = enlarge(pixels, scale, new Uint32Array(width * height));
  return encode({ width, height, data: new Uint8Array(buffer) }, { zlib: { level: 9 } });
}
