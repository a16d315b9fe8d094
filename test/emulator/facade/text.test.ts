import { console, DARKGRAY, gb, LANG_DE, LANG_EN, LANG_FR, WHITE } from "gamebuino-ts";
import { expect, test } from "vitest";
import { TestConsole } from "../../../emulator/console/test-console.ts";

const after = (loop, inputs = {}) => new TestConsole(() => ({ loop }), inputs).run(1);
const printed = (text) => after(() => gb.display.print(text)).hash;

function cell(device, left, top) {
  const row = (y) => [0, 1, 2, 3].map((x) => (device.pixel(left + x, y) === WHITE ? "#" : "."));
  return Array.from({ length: 6 }, (_, y) => row(top + y).join(""));
}

test("an accented letter takes one cell", () => {
  const device = after(() => gb.display.print("çé"));
  expect(cell(device, 4, 0)).toEqual(["..#.", ".#..", "###.", "#...", ".##.", "...."]);
  expect(gb.display.getCursorX()).toBe(8);
});

test("any character that the font lacks takes one cell with the same glyph", () => {
  expect(new Set(["Ω", "🐸", "\ud800", "\t", "\0"].map(printed)).size).toBe(1);
  expect(printed("Ω")).not.toBe(printed(""));
});

test.each(["display", "lights"])("%s.clear() goes back to the built-in font", (part) => {
  const device = after(() => {
    gb.display.setFont([1, 1]);
    gb[part].clear();
    gb.display.print("é");
  });
  expect(device.hash).toBe(printed("é"));
});

test("a pop-up has the built-in font", () => {
  const device = after(() => gb.frameCount === 1 && gb.gui.popup("é", 20)).run(10);
  expect(cell(device, 1, 58)).toEqual(
    cell(
      after(() => gb.display.print("é")),
      0,
      0,
    ),
  );
});

test("a pop-up in huge text reaches the bottom of the screen", () => {
  const device = after(() => {
    gb.display.clear();
    gb.display.setFontSize(32);
    if (gb.frameCount === 1) gb.gui.popup("", 20);
  }).run(10);
  expect(device.pixel(0, 63)).toBe(DARKGRAY);
});

test("the screen shows a boolean as a digit, and the log as a word", () => {
  expect(printed(true)).toBe(printed("1"));
  expect(after(() => console.log("a", -0, true, 2 ** 32 - 1)).log).toBe("a 0 true 4294967295\n");
});

test.each([
  ["fr", [LANG_DE, LANG_EN, LANG_FR], "fr"],
  ["es", [LANG_DE, LANG_EN, LANG_FR], "en"],
  ["es", [LANG_DE, LANG_FR], "de"],
])(
  "a console in %s picks its translation, else English, else the first",
  (language, codes, pick) => {
    after(() => {}, { language });
    expect(gb.language.get(codes.map((code) => ({ code, str: code.language })))).toBe(pick);
  },
);
