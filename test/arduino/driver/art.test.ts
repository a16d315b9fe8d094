import { readFileSync } from "node:fs";
import { extname } from "node:path";
import { expect, test } from "vitest";
import { encodeBmp } from "../../../arduino/driver/art/bmp.ts";
import { paint } from "../../../arduino/driver/art/picture.ts";
import { ICON, readArt, TITLE_SCREEN } from "../../../arduino/driver/art/read-art.ts";
import { packagePath } from "../../../common/package-root.ts";
import { temporaryFolder } from "../../support/workspace.ts";

// ImageMagick saved the fixtures. Their black pixel is transparent where the name says so.
const [BLACK, WHITE] = [0, 255].map((value) => [value, value, value]);
const QUARTERS = [[255, 0, 0], [0, 255, 0], [0, 0, 255], WHITE];
const expected = paint(32, 32, (x, y) =>
  x === 1 && y === 0 ? BLACK : QUARTERS[(x >> 4) + 2 * (y >> 4)],
);

const fixture = (name) => readFileSync(packagePath("test", "fixtures", "art", name));
const iconFrom = (bytes, name = "icon.png") => readArt(temporaryFolder({ [name]: bytes }), ICON);

test.for([
  ...["rgb.png", "rgb-16-bit.png", "interlaced.png", "indexed-4-bit.png", "enlarged.png"],
  ...["alpha.png", "indexed-transparent.png", "colour-key.png", "interlaced-4-bit.png"],
  ...["4-bit.bmp", "16-bit.bmp", "24-bit.bmp", "32-bit-alpha.bmp"],
])("%s is read exactly", (name) => {
  expect(iconFrom(fixture(name), `ICON${extname(name).toUpperCase()}`)).toEqual(expected);
});

test.for(["grey-1-bit.png", "1-bit.bmp"])("%s is read exactly", (name) => {
  expect(iconFrom(fixture(name))).toEqual(paint(32, 32, (x, y) => (x & y & 16 ? WHITE : BLACK)));
});

test("a BMP may go from the top down", () => {
  const file = fixture("24-bit.bmp");
  file.writeInt32LE(-32, 22);
  expect(iconFrom(file)).toEqual(paint(32, 32, (x, y) => expected.pixels[(31 - y) * 32 + x]));
});

test("our BMP is ImageMagick's, but for the resolution", () => {
  expect(encodeBmp(expected)).toEqual(fixture("24-bit.bmp").fill(0, 38, 46));
});

test.for([
  ["an empty file", Buffer.alloc(0), "neither a PNG nor a BMP"],
  ["a cut PNG", fixture("rgb.png").subarray(0, 60), "Cannot read"],
  ["a cut BMP", fixture("24-bit.bmp").subarray(0, 900), "cut short"],
  ["a compressed BMP", fixture("4-bit.bmp").fill(2, 30, 31), "compressed"],
])("%s is refused", ([, bytes, reason]) => {
  expect(() => iconFrom(bytes)).toThrow(reason);
});

test("a wrong size and a second candidate are refused, and no picture is none", () => {
  const png = fixture("rgb.png");
  const folder = temporaryFolder({ "titlescreen.png": png, "icon.png": png, "icon.bmp": png });
  expect(() => readArt(folder, TITLE_SCREEN)).toThrow("is 32x32 pixels. Make it 80x64");
  expect(() => readArt(folder, ICON)).toThrow("Keep one");
  expect(readArt(temporaryFolder(), ICON)).toBeUndefined();
});
