import { gb, Image } from "gamebuino-ts";
import { expect, test } from "vitest";
import { HeadlessConsole } from "../../../emulator/console/index.ts";
import { expectSketchAgrees } from "../../support/agreement.ts";

const TILESET = Uint16Array.from([7, 5, 3, 0, 9, 0, ...Array.from({ length: 105 }, (_, at) => at)]);

function hashOf(draw) {
  const device = new HeadlessConsole(() => ({ loop: () => draw(new Image(TILESET)) }));
  device.step();
  return device.hash;
}

test.for([
  [0, 0],
  [3, 4],
  [-10, -70],
  [-79, 11],
  [70, 40],
  [500, 0],
])("a layer scrolled by %i, %i is its tiles drawn one by one", ([scrollX, scrollY]) => {
  const tiles = Uint16Array.from({ length: 300 }, (_, at) => at % 7 && (1 + (at % 3)) | (at << 14));
  const oneByOne = (tileset) =>
    tiles.forEach((tile, at) => {
      tileset.setFrame((tile & 3) - 1);
      const [x, y] = [(at % 20) * 7 - scrollX, Math.floor(at / 20) * 5 - scrollY];
      if (tile) gb.display.drawImage(x, y, tileset, tile & 0x8000 ? -7 : 7, tile & 0x4000 ? -5 : 5);
    });
  const atOnce = (tileset) => gb.display.drawTiles(tiles, 20, tileset, scrollX, scrollY);
  expect(hashOf(atOnce)).toBe(hashOf(oneByOne));
});

test.for([
  [[1, 4], 2, "the tile at (1, 0) is 4, but the tileset has tiles 1 to 3"],
  [[0x8000], 1, "the tile at (0, 0) is 32768"],
  [[0x2001], 1, "7x5 cannot be rotated"],
  [[1, 1, 1], 2, "3 tiles do not make whole rows of 2"],
  [[1], 0, "whole rows of 0"],
])("%j in rows of %i is a fault", ([tiles, columns, reason]) => {
  expect(() => hashOf((tileset) => gb.display.drawTiles(tiles, columns, tileset))).toThrow(reason);
});

test("Tiled's bits for a quarter turn clockwise give one", () => {
  const square = Uint16Array.of(2, 2, 1, 0, 0, 0, 1, 2, 3, 4);
  const device = new HeadlessConsole(() => ({
    loop: () => gb.display.drawTiles([0xa001], 1, new Image(square)),
  }));
  device.step();
  expect([0, 1, 80, 81].map((at) => device.framebuffer[at])).toEqual([3, 1, 4, 2]);
});

test("the sketch draws the same layers", (context) =>
  expectSketchAgrees(context, "host", "tiles.ts", 300));
