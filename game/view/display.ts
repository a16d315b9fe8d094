// The display's two modes. Everything is laid out on 80x64 pixels of any colour. Only the whole
// wide world needs the fine mode, where a pixel of that layout is four, and colours are the ages'.

import { gb, ColorMode } from "gamebuino-ts";
import { HEIGHT, WIDE_HEIGHT, WIDE_WIDTH, WIDTH } from "../engine/board.ts";
import { coverAges, recolorWide } from "../world/wide-ages.ts";
import { isWide } from "../world/world.ts";
import { AGE_COLORS } from "./palette.ts";

export let isFine = false;

export function useFine(fine: boolean): void {
  if (fine === isFine) return;
  isFine = fine;
  if (fine) {
    gb.display.init(WIDE_WIDTH, WIDE_HEIGHT, ColorMode.index);
    gb.display.setPalette(AGE_COLORS);
    recolorWide();
  } else {
    if (isWide()) coverAges(WIDE_HEIGHT, WIDE_HEIGHT);
    gb.display.init(WIDTH, HEIGHT, ColorMode.rgb565);
  }
  gb.display.setFontSize(fine ? 2 : 1);
  gb.display.setTextWrap(false);
}
