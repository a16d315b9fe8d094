import { gb, LANG_EN, LANG_FR } from "gamebuino-ts";
import type { Color, MultiLang } from "gamebuino-ts";

export const STEER: readonly MultiLang[] = [
  { code: LANG_EN, str: "←→ steer  A leap" },
  { code: LANG_FR, str: "←→ virer  A bondir" },
];

export const START: readonly MultiLang[] = [
  { code: LANG_EN, str: "Press A" },
  { code: LANG_FR, str: "Appuyez sur A" },
];

export const GAME_OVER: readonly MultiLang[] = [
  { code: LANG_EN, str: "Splash!" },
  { code: LANG_FR, str: "Raté !" },
];

export const NEW_RECORD: readonly MultiLang[] = [
  { code: LANG_EN, str: "A new record!" },
  { code: LANG_FR, str: "Nouveau record !" },
];

export function printCentered(y: number, text: string, color: Color, size: number = 1): void {
  const width = text.length * gb.display.getFontWidth() * size;
  gb.display.setColor(color);
  gb.display.setFontSize(size);
  gb.display.print((gb.display.width() - width + size) >> 1, y, text);
  gb.display.setFontSize(1);
}
