import { Fault } from "../../../common/fault.ts";
import { toColorIndex } from "../colors.ts";
import type { Color, ColorIndex } from "../colors.ts";
import { toU16 } from "../integers.ts";
import { machine } from "../machine.ts";

const PALETTE_SIZE = 16;

export function rgb565(red: number, green: number, blue: number): Color {
  return (((red & 0xf8) << 8) | ((green & 0xfc) << 3) | ((blue & 0xff) >> 3)) as Color;
}

export function resolveColor(color: Color | ColorIndex): number {
  return typeof color === "number" ? toU16(color) : paletteColor(color.place);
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
