import { expect, test } from "vitest";
import { imageElementBytes } from "../../common/image-table.ts";

test.each([0, 1, 0x001f, 0xff, 0xf800])("RGB565 pixels of %i stay RGB565", (color) => {
  expect(imageElementBytes([1, 1, 1, 0, 0, 0, color])).toBe(2);
  expect(imageElementBytes([2, 2, 2, 5, 0, 0, ...Array(8).fill(color)])).toBe(2);
});

test.each([0, 3, 255])("an indexed table with the transparent index %i is indexed", (key) => {
  expect(imageElementBytes([1, 1, 1, 0, 0, key, 1, 0x10])).toBe(1);
  expect(imageElementBytes([2, 1, 1, 0, 0, key, 1, 0x12])).toBe(1);
  expect(imageElementBytes([4, 2, 1, 0, 0, key, 1, 0, 0, 0, 0])).toBe(1);
});

test("a table with values to spare is read by its header", () => {
  expect(imageElementBytes([2, 2, 1, 0, 0, 255, 1, 0, 0, 0, 0, 0])).toBe(1);
  expect(imageElementBytes([1, 1, 1, 0, 0, 0, 31, 0, 0])).toBe(2);
  expect(imageElementBytes([1, 1, 1, 0, 0, 0, 1, 0xf800, 0])).toBe(2);
});
