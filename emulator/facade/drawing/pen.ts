// An ink is the library's 16-bit pen. On an RGB565 surface it is a colour. On an indexed one, its low
// byte is ORed into an even pixel's byte and its high byte into an odd pixel's. Nothing converts it
// when the mode changes, so a pen that was set for RGB565 also smears the neighbouring pixel.
import { Fault } from "../../../common/fault.ts";
import { toColorIndex } from "../colors.ts";
import type { Color, ColorIndex } from "../colors.ts";
import { toU16 } from "../integers.ts";
import { machine } from "../machine.ts";
import type { Surface } from "../machine.ts";

export const PALETTE_SIZE = 16;
/** The pen that `clear` leaves in an indexed mode, for each index that it fills with. */
const CONTRASTING_INDEXES = [7, 10, 11, 9, 5, 4, 8, 0, 6, 3, 1, 2, 14, 15, 12, 13];

export function rgb565(red: number, green: number, blue: number): Color {
  return (((red & 0xf8) << 8) | ((green & 0xfc) << 3) | ((blue & 0xff) >> 3)) as Color;
}

export const indexInk = (place: number): number => place * 0x110;

export function inkOf(on: Surface, color: Color | ColorIndex): number {
  if (!on.indexed) return typeof color === "number" ? toU16(color) : paletteColor(color.place);
  return indexInk((typeof color === "number" ? nearestIndex(toU16(color)) : color).place);
}

export function contrastingInk(on: Surface, ink: number): number {
  return on.indexed ? indexInk(CONTRASTING_INDEXES[ink >> 8]) : ink ^ 0xffff;
}

/** Sets the pixel at `y * width + x`. */
export function paint(on: Surface, place: number, ink: number): void {
  if (!on.indexed) on.pixels[place] = ink;
  else if (place & 1) on.bytes[place >> 1] = (on.bytes[place >> 1] & 0xf0) | (ink >> 8);
  else on.bytes[place >> 1] = (on.bytes[place >> 1] & 0x0f) | ink;
}

export function paintAll(on: Surface, ink: number): void {
  if (on.indexed) on.bytes.fill(ink | (ink >> 8), 0, (on.width * on.height) / 2);
  else on.pixels.fill(ink);
}

/** In an indexed mode the library may read any of the 16 entries. */
export function requireWholePalette(): void {
  const { screen, palette } = machine;
  if (screen.indexed && palette.length < PALETTE_SIZE) {
    throw new Fault(
      `an indexed mode needs a palette of ${PALETTE_SIZE} colours, but this one has ${palette.length}`,
    );
  }
}

export function paletteColor(place: number): number {
  const { palette } = machine;
  if (place >= palette.length) {
    throw new Fault(`the palette has ${palette.length} colours, and no entry ${place}`);
  }
  return toU16(palette[place]);
}

/** The first palette entry among those nearest to a colour. */
export function nearestIndex(color: number): ColorIndex {
  const distances = Array.from({ length: PALETTE_SIZE }, (_, place) => {
    const entry = paletteColor(place);
    const gap = (mask: number): number => Math.abs((entry & mask) - (color & mask));
    return (gap(0xf800) >> 8) + (gap(0x07e0) >> 3) + (gap(0x001f) << 3);
  });
  return toColorIndex(distances.indexOf(Math.min(...distances)));
}

/** A background equal to the pen is transparent. */
export function setPen(pen: number, background: number = pen): void {
  machine.pen = pen;
  machine.background = background;
}

/** Resets what the display, the lights and all images share, except the palette. */
export function resetPenAndText(pen: number): void {
  setPen(pen);
  machine.cursorX = machine.cursorY = 0;
  machine.font = null;
  machine.fontSize = 1;
  machine.textWrap = true;
}
