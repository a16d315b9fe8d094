import { PALETTE_SIZE } from "../facade/drawing/pen.ts";
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../facade/machine.ts";
import type { Machine } from "../facade/machine.ts";

/** What the framebuffer's bytes mean. */
export interface DisplayMode {
  width: number;
  height: number;
  /** The 16 RGB565 colours of an indexed mode. Without it, each pixel is its own colour. */
  palette?: readonly number[];
}

export const RGB565_MODE: DisplayMode = { width: SCREEN_WIDTH, height: SCREEN_HEIGHT };

/** The mode as it is now. Later changes to the palette do not reach it. */
export function modeOf({ screen: { width, height, indexed }, palette }: Machine): DisplayMode {
  if (!indexed) return RGB565_MODE;
  return { width, height, palette: Array.from({ length: PALETTE_SIZE }, (_, at) => palette[at]) };
}

export function describeMode({ width, height, palette }: DisplayMode): string {
  return `${width}x${height} ${palette ? "indexed" : "RGB565"}`;
}

/** The RGB565 pixels that a framebuffer shows, row by row. In RGB565 mode that is the buffer itself. */
export function pictureOf(
  buffer: Uint16Array,
  { width, height, palette }: DisplayMode,
): Uint16Array {
  if (!palette) return buffer;
  const picture = new Uint16Array(width * height);
  for (let place = 0; place < picture.length; place++) {
    // A word holds four pixels: the low byte's two first, and of each byte the high half first.
    picture[place] = palette[(buffer[place >> 2] >> (4 * ((place & 3) ^ 1))) & 15];
  }
  return picture;
}

/** A picture is 80x64 or 160x128, so its length tells its width. */
export function pictureWidth(picture: ArrayLike<number>): number {
  return picture.length > SCREEN_WIDTH * SCREEN_HEIGHT ? 2 * SCREEN_WIDTH : SCREEN_WIDTH;
}
