import { pictureWidth } from "../console/display-mode.ts";

export type Rgb = [red: number, green: number, blue: number];

/** Repeats each channel's high bits in its low ones, so that white stays white. */
export function toRgb(color: number): Rgb {
  const [red, green, blue] = [color >> 11, (color >> 5) & 63, color & 31];
  return [(red << 3) | (red >> 2), (green << 2) | (green >> 4), (blue << 3) | (blue >> 2)];
}

/** Four bytes a pixel, as a canvas takes them. */
export function toRgba(screen: Uint16Array): Uint8ClampedArray<ArrayBuffer> {
  const bytes = new Uint8ClampedArray(screen.length * 4).fill(255);
  for (let index = 0; index < screen.length; index++) {
    const rgb = toRgb(screen[index]);
    bytes[4 * index] = rgb[0];
    bytes[4 * index + 1] = rgb[1];
    bytes[4 * index + 2] = rgb[2];
  }
  return bytes;
}

/** Makes each pixel of a picture a square, so that it fills rows of that width. */
export function enlarge<T extends Uint8Array | Uint32Array>(pixels: T, width: number, into: T): T {
  const sourceWidth = pictureWidth(pixels);
  const scale = width / sourceWidth;
  for (let y = 0; y < pixels.length / sourceWidth; y++) {
    const row = y * scale * width;
    for (let x = 0; x < width; x++) into[row + x] = pixels[y * sourceWidth + ((x / scale) | 0)];
    for (let copy = 1; copy < scale; copy++) into.copyWithin(row + copy * width, row, row + width);
  }
  return into;
}
