import { decode } from "fast-png";
import { expect, test } from "vitest";
import { encodePng, GifWriter } from "../../../emulator/pictures/index.ts";

const plain = (color) => new Uint16Array(80 * 64).fill(color);

/** Walks a GIF's blocks. The browser tests check its pixels, with the browser's decoder. */
function outline(gif: Uint8Array) {
  const word = (at) => gif[at] | (gif[at + 1] << 8);
  const tableSize = (flags) => (flags & 0x80 ? 3 << ((flags & 7) + 1) : 0);
  const delays = [];
  let at = 13 + tableSize(gif[10]);
  while (gif[at] !== 0x3b) {
    expect([0x21, 0x2c]).toContain(gif[at]);
    if (gif[at] === 0x21 && gif[at + 1] === 0xf9) delays.push(word(at + 4) * 10);
    at += gif[at] === 0x21 ? 2 : 11 + tableSize(gif[at + 9]);
    while (gif[at]) at += gif[at] + 1;
    at++;
  }
  return { size: [word(6), word(8)], delays };
}

function gifOf(screens: Uint16Array[], millis?: number) {
  const writer = new GifWriter(2);
  for (const screen of screens) writer.add(screen, millis);
  return outline(writer.finish());
}

const changing = (count) => Array.from({ length: count }, (_, index) => plain(index));
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

test("a PNG shows each pixel as a square of its colour", () => {
  const screen = plain(0);
  screen.set([0xffff, 0xf800, 0x07e0, 0x8410], 80);
  const { width, height, data } = decode(encodePng(screen, 3));
  const at = (x, y) => [...data.subarray(4 * (y * width + x), 4 * (y * width + x + 1))];
  expect([width, height]).toEqual([240, 192]);
  expect([at(0, 2), at(0, 3), at(2, 5), at(3, 5), at(8, 4), at(9, 3), at(9, 6)]).toEqual([
    [0, 0, 0, 255],
    [255, 255, 255, 255],
    [255, 255, 255, 255],
    [255, 0, 0, 255],
    [0, 255, 0, 255],
    [132, 130, 132, 255],
    [0, 0, 0, 255],
  ]);
});

test("a GIF keeps the run's tempo, though it counts in hundredths of a second", () => {
  const { size, delays } = gifOf(changing(100));
  expect(size).toEqual([160, 128]);
  expect([delays.length, sum(delays)]).toEqual([100, 4100]);
});

test("a still screen is one picture", () => {
  expect(gifOf([plain(1), plain(1), plain(1), plain(2)], 40).delays).toEqual([120, 40]);
});

test("frames too quick for a browser are merged, not slowed", () => {
  expect(gifOf(changing(40), 5).delays).toEqual(Array(10).fill(20));
});

test("a screen of more than 256 colours, and no screen at all, still give a GIF", () => {
  expect(gifOf([plain(0).map((_, index) => index * 12)]).delays).toEqual([40]);
  expect(gifOf([]).delays).toEqual([20]);
});

test("a 160x128 picture keeps every pixel, and makes the whole GIF that large", () => {
  const full = new Uint16Array(160 * 128).fill(0xffff, -1);
  const { width, height, data } = decode(encodePng(full, 3));
  expect([width, height, data.at(-10), data.at(-14)]).toEqual([480, 384, 255, 0]);
  expect(gifOf([plain(1), plain(2), full, plain(0)], 40)).toEqual({
    size: [320, 256],
    delays: [40, 40, 40, 40],
  });
});
