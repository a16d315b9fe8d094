import { Fault } from "../../common/fault.ts";
import type { u8 } from "./integers.ts";

/**
 * An RGB565 colour. Write a raw one as `0xf800 as Color`.
 * @cpp Color
 * @storage u16
 */
export type Color = number & { readonly brand: "Color" };

/**
 * A place in the palette, which becomes a colour at the time of a call. It is not a number, so
 * that it cannot be taken for a colour: convert with `toColorIndex` and `fromColorIndex`.
 * @cpp ColorIndex
 * @storage u8
 */
export type ColorIndex = { readonly place: number };

const INDEXES: readonly ColorIndex[] = Array.from({ length: 16 }, (_, place) => ({ place }));

/**
 * The palette entry with that number, from 0 to 15.
 * @cpp static_cast<ColorIndex>($place)
 * @pure
 */
export function toColorIndex(place: u8): ColorIndex {
  const index = INDEXES[place];
  if (!index) throw new Fault(`the palette has entries 0 to 15, and no entry ${place}`);
  return index;
}

/**
 * The number of a palette entry.
 * @cpp static_cast<uint8_t>($index)
 * @pure
 */
export function fromColorIndex(index: ColorIndex): u8 {
  return index.place;
}

/** @cpp BLACK */
export const BLACK = 0x0000 as Color;
/** @cpp DARKBLUE */
export const DARKBLUE = 0x0210 as Color;
/** @cpp PURPLE */
export const PURPLE = 0x9008 as Color;
/** @cpp GREEN */
export const GREEN = 0x044a as Color;
/** @cpp BROWN */
export const BROWN = 0xcc68 as Color;
/** @cpp DARKGRAY */
export const DARKGRAY = 0x5268 as Color;
/** @cpp GRAY */
export const GRAY = 0xacd0 as Color;
/** @cpp WHITE */
export const WHITE = 0xffff as Color;
/** @cpp RED */
export const RED = 0xd8e4 as Color;
/** @cpp ORANGE */
export const ORANGE = 0xfd42 as Color;
/** @cpp YELLOW */
export const YELLOW = 0xf720 as Color;
/** @cpp LIGHTGREEN */
export const LIGHTGREEN = 0x8668 as Color;
/** @cpp LIGHTBLUE */
export const LIGHTBLUE = 0x7ddf as Color;
/** @cpp BLUE */
export const BLUE = 0x4439 as Color;
/** @cpp PINK */
export const PINK = 0xca30 as Color;
/** @cpp BEIGE */
export const BEIGE = 0xfeb2 as Color;

/** @cpp INDEX_BLACK */
export const INDEX_BLACK: ColorIndex = INDEXES[0];
/** @cpp INDEX_DARKBLUE */
export const INDEX_DARKBLUE: ColorIndex = INDEXES[1];
/** @cpp INDEX_PURPLE */
export const INDEX_PURPLE: ColorIndex = INDEXES[2];
/** @cpp INDEX_GREEN */
export const INDEX_GREEN: ColorIndex = INDEXES[3];
/** @cpp INDEX_BROWN */
export const INDEX_BROWN: ColorIndex = INDEXES[4];
/** @cpp INDEX_DARKGRAY */
export const INDEX_DARKGRAY: ColorIndex = INDEXES[5];
/** @cpp INDEX_GRAY */
export const INDEX_GRAY: ColorIndex = INDEXES[6];
/** @cpp INDEX_WHITE */
export const INDEX_WHITE: ColorIndex = INDEXES[7];
/** @cpp INDEX_RED */
export const INDEX_RED: ColorIndex = INDEXES[8];
/** @cpp INDEX_ORANGE */
export const INDEX_ORANGE: ColorIndex = INDEXES[9];
/** @cpp INDEX_YELLOW */
export const INDEX_YELLOW: ColorIndex = INDEXES[10];
/** @cpp INDEX_LIGHTGREEN */
export const INDEX_LIGHTGREEN: ColorIndex = INDEXES[11];
/** @cpp INDEX_LIGHTBLUE */
export const INDEX_LIGHTBLUE: ColorIndex = INDEXES[12];
/** @cpp INDEX_BLUE */
export const INDEX_BLUE: ColorIndex = INDEXES[13];
/** @cpp INDEX_PINK */
export const INDEX_PINK: ColorIndex = INDEXES[14];
/** @cpp INDEX_BEIGE */
export const INDEX_BEIGE: ColorIndex = INDEXES[15];
