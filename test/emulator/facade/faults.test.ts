import {
  ColorMode,
  gb,
  Image,
  INDEX_RED,
  LANG_EN,
  RED,
  SAVETYPE_BLOB,
  toColorIndex,
} from "gamebuino-ts";
import { beforeEach, expect, test } from "vitest";
import { HeadlessConsole, SaveFile } from "../../../emulator/console/index.ts";
import { withElementBytes } from "../../../emulator/facade/storage.ts";
import { Fault } from "../../../common/fault.ts";

const { display, save, sound } = gb;
const powerOn = (inputs = {}) => new HeadlessConsole(() => ({ loop() {} }), inputs);
const blob = (fields) => [{ block: 3, type: SAVETYPE_BLOB, ...fields }];
const step = (continue_flag) => ({
  type: 1,
  continue_flag,
  volume_start: 9,
  volume_sweep: 0,
  period_sweep: 0,
  period_start: 9,
  length: 1,
});

beforeEach(() => void powerOn());

// Each row has a call, the last value that is allowed, the first that is not, and the reason.
// prettier-ignore
const LIMITS = [
  [(y) => display.getPixelColor(0, y), 63, 64, "(0, 64)"],
  [(x) => display.getPixelIndex(x, 0), 0, -1, "(-1, 0)"],
  [(y) => gb.lights.getPixelColor(1, y), 3, 4, "(1, 4)"],
  [(x) => display.drawLine(x, 0, 20000, 5), -12767, -12768, "from x = -12768 to 20000"],
  [(h) => display.fillRect(-9, 32000, 2, h), 768, 769, "from y = -32768 to 32000"],
  [(y) => display.fillTriangle(0, -9, 9, 9, 5, y), 32758, 32759, "from y = -9 to 32759"],
  [(r) => display.drawCircle(0, 0, r), 16000, 16001, "radius of 16001"],
  [(h) => display.drawBitmap(0, 0, [8, h, 1, 2]), 2, 3, "8x3 needs 5 bytes, but has 4"],
  [(bitmap) => display.drawBitmap(0, 0, bitmap), [0, 0], [8], "has 1 bytes"],
  [(frames) => new Image([1, 1, frames, 0, 0, 0, 5, 5]), 2, 3, "needs 9 values, but has 8"],
  [(frames) => new Image([2, 1, frames, 0, 0, 255, 1, 5]), 1, 2, "needs 9 values, but has 8"],
  [(frames) => new Image([1, 1, frames, 0, 0, 0, 5]), 1, 0, "0 frames is empty"],
  [(mode) => new Image(Uint16Array.of(1, 1, 1, 0, 0, mode, 5)), 0, 1, "ends with 0, not 1"],
  [(size) => new Image(withElementBytes([1, 1, 1, 0, 0, 0, 5], size)), 2, 1, "ends with 1, not 5"],
  [(text) => (display.setFont([1, 5, ...Array(66).fill(0)]), display.print(text)), "A", "B", '"B" needs glyph 66'],
  [(font) => display.setFont(font), [3, 5], [3], "has 1 bytes"],
  [(width) => display.setFont([width, 5]), 126, 127, "127x5"],
  [(size) => (display.setPalette(Array(size).fill(RED)), display.fill(INDEX_RED)), 9, 8, "no entry 8"],
  [(mode) => display.init(160, 128, mode), ColorMode.index, ColorMode.rgb565, "no mode 160x128 rgb565"],
  [(height) => display.init(80, height, ColorMode.index), 64, 128, "no mode 80x128 index"],
  [(size) => (display.setPalette(Array(size).fill(RED)), display.init(80, 64, ColorMode.index)), 16, 15, "this one has 15"],
  [(size) => (display.init(80, 64, ColorMode.index), display.setPalette(Array(size).fill(RED))), 16, 4, "this one has 4"],
  [(y) => (display.init(80, 64, ColorMode.index), display.getPixelIndex(79, y)), 63, 64, "(79, 64) lies outside the 80x64"],
  [(color) => (display.init(160, 128, ColorMode.index), display.drawImage(0, 0, Uint16Array.of(2, 1, 1, 0x8000, 0, 0, RED, color))), RED, 0x1234, "pixel (1, 0) of the image's frame 0 has the colour 0x1234"],
  [(place) => toColorIndex(place), 15, 16, "no entry 16"],
  [(button) => gb.buttons.pressed(button), 6, 7, "no button 7"],
  [(rate) => gb.setFrameRate(rate), 255, 256, "rate of 256"],
  [(hertz) => sound.tone(hertz), 1, 0, "0 Hz"],
  [(flag) => sound.fx([step(1), step(flag)]), 0, 1, "past its 2 steps"],
  [(table) => gb.language.get(table), [{ code: LANG_EN, str: "" }], [], "has 0"],
  [(block) => save.get(block), 63, 64, "block 64 would halt"],
  [(block) => save.del(block), 0, -1, "block 65535 would halt"],
  [(size) => save.get(0, new Uint8Array(4), size), 4, 5, "size of 5"],
  [(size) => save.set(0, [1, 2], size), 0, -1, "size of -1"],
  [(block) => (save.set(1, 5), save.get(block, new Uint8Array(1))), 2, 1, "block 1 is an integer"],
  [(block) => (save.config(blob({ length: 2 })), save.get(block)), 2, 3, "block 3 is a blob"],
  [(length) => save.config(blob({ length, data: [1, 2] })), 2, 3, "length 3, but only 2"],
  [(length) => save.config(blob({ length })), 1, undefined, "length 0"],
  [(blocks) => (save.get(0), save.config(blocks)), 64, 65, "from 64 to 65 blocks"],
];

test.each(LIMITS.map(([call, good, bad, reason]) => ({ call, good, bad, reason })))(
  "a call at its limit passes, and past it faults with $reason",
  ({ call, good, bad, reason }) => {
    call(good);
    powerOn();
    expect(() => call(bad)).toThrow(Fault);
    powerOn();
    expect(() => call(bad)).toThrow(reason);
  },
);

test("another game's save faults at its first use, and stays as it was", () => {
  const bytes = SaveFile.create("Pong", 64).toBytes();
  const device = powerOn({ name: "Hopper", save: bytes });
  expect(() => save.set(0, 1)).toThrow('it starts with "Pong", not "Hopp"');
  expect(device.save).toEqual(bytes);
});

test("a damaged save faults with the remedy", () => {
  powerOn({ save: SaveFile.create("Pong", 64).toBytes().slice(0, 99) });
  expect(() => save.get(0)).toThrow(/SAVE.SAV is cut short.*99 bytes.*remove it/);
});

test("without a card, block numbers are unchecked and nothing is kept", () => {
  const device = powerOn({ card: false });
  expect([save.set(900, 5), save.get(900), gb.sdInited, device.save]).toEqual([
    false,
    0,
    false,
    null,
  ]);
});

test("a crop or a scale that would take the library outside its data is clipped", () => {
  const device = powerOn();
  const image = new Image([2, 2, 1, 0, 0, 0, 1, 2, 3, 4]);
  display.drawImage(-2, 0, image, 0, 0, 1, 2);
  display.drawImage(0, 0, image, 0, 0, -1, 2);
  display.drawImage(0, 0, image, 3, 0, 2, 2);
  expect(new Set(device.framebuffer)).toEqual(new Set([0]));
  display.drawImage(0, 0, image, -1, -1, 2, 9);
  expect([0, 1, 80, 81, 82, 161].map((at) => device.framebuffer[at])).toEqual([0, 0, 0, 1, 0, 3]);
  display.drawImage(-60, -68, image, 200, 200);
  expect([0, 79, 5040, 5119].map((at) => device.framebuffer[at])).toEqual([1, 2, 3, 4]);
});
