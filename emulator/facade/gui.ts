import { BROWN, DARKGRAY, WHITE } from "./colors.ts";
import { inkOf, setPen } from "./drawing/pen.ts";
import { fillBox } from "./drawing/shapes.ts";
import { writeText } from "./drawing/writing.ts";
import { toU8 } from "./integers.ts";
import type { u8 } from "./integers.ts";
import { translate } from "./language.ts";
import type { MultiLang } from "./language.ts";
import { machine } from "./machine.ts";

/** The frames that a pop-up takes to slide in or out, and its height in font pixels. */
const SLIDE = 8;

export class Gui {
  /**
   * Slides a line of text in at the bottom of the screen, for `frames` frames (at most 239) and 16
   * more of sliding. It draws into the framebuffer after each `loop`, and leaves the pen white.
   * @cpp gbts::popup($text, $frames)
   */
  popup(text: string, frames: u8): void;
  /**
   * Shows a pop-up in the console's language.
   * @cpp gbts::popup(gb.language.get($translations, $translations.length), $frames)
   */
  popup(translations: readonly MultiLang[], frames: u8): void;
  popup(text: string | readonly MultiLang[], frames: u8): void {
    machine.popupText = typeof text === "string" ? text : translate(text);
    machine.popupFrames = machine.popupFramesLeft = toU8(frames + 2 * SLIDE);
  }
}

export function drawPopup(): void {
  const { screen, fontSize, popupFrames, popupFramesLeft } = machine;
  if (popupFramesLeft === 0) return;
  const age = popupFrames - popupFramesLeft;
  const rowsShown = popupFramesLeft < SLIDE ? popupFramesLeft : Math.min(age, SLIDE);
  const top = screen.height - rowsShown * fontSize;
  fillBox(screen, 0, top, screen.width, fontSize, inkOf(screen, BROWN));
  fillBox(screen, 0, top + fontSize, screen.width, (SLIDE - 1) * fontSize, inkOf(screen, DARKGRAY));
  setPen(inkOf(screen, WHITE));
  machine.cursorX = 1;
  machine.cursorY = top + 2 * fontSize;
  machine.popupFramesLeft--;
  writeText(machine.popupText);
}
