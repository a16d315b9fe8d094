// Everything that a game can import. docs/bindings.md explains the tags on these declarations.
// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- it has no exports
/// <reference path="./assets.d.ts" />
export { BUTTON_A, BUTTON_B, BUTTON_DOWN, BUTTON_LEFT } from "./buttons.ts";
export { BUTTON_MENU, BUTTON_RIGHT, BUTTON_UP } from "./buttons.ts";
export type { Button } from "./buttons.ts";
export { SAVETYPE_BLOB, SAVETYPE_INT } from "./card.ts";
export * from "./colors.ts";
export { ColorMode } from "./display.ts";
export { gb } from "./gamebuino.ts";
export { FLIPH, FLIPV, FLIPVH, NOFLIP, NOROT, ROT180, ROTCCW, ROTCW } from "./graphics.ts";
export { Image } from "./image.ts";
export type { i16, i32, i8, u16, u32, u8 } from "./integers.ts";
export { LANG_DE, LANG_EN, LANG_ES, LANG_FR } from "./language.ts";
export type { LangCode, MultiLang } from "./language.ts";
export { console } from "./log.ts";
export { music } from "./music.ts";
export type { Music } from "./music.ts";
export { random, randomSeed } from "./random.ts";
export type { SaveDefault } from "./save.ts";
export { Sound_FX_Wave } from "./sound.ts";
export type { Sound_FX } from "./sound.ts";
export type { Text } from "./text.ts";
