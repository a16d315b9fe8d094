// A PNG becomes the table that `new Image` takes.
import { decodePng, pngSize, type Size } from "../../common/decode-png.ts";
import { DEFAULT_PALETTE } from "../../common/palette.ts";
import { BadAsset, counted, requireRoom, type Conversion } from "./conversion.ts";

const CLEAR = -1;
const NO_INDEX = 255;
const LARGEST_BYTE = 255;
const LARGEST_WORD = 0xffff;
const LONGEST_SIDE = 0x7fff;
/** The first choice for the transparent colour. 0 would mean that there is none. */
const MAGENTA = 0xf81f;
/** In the frameLoop word, whose high byte the library ignores: an indexed mode may draw it too. */
const IMPORTED = 0x8000;
const SHRINK =
  "Use a smaller picture: the screen is 80x64 or 160x128. A pixel takes 2 bytes, or half a byte if all colours are the palette's.";

interface Frames extends Size {
  count: number;
  /** The game frames that each one is shown for, or 0 to change only by `setFrame`. */
  frameLoop: number;
}

export function convertPng(file: Buffer, name: string): Conversion {
  const sheet = pngSize(file);
  if (!sheet) throw new BadAsset("it is not a PNG file", "Export it as PNG from a paint program.");
  requireRoom((sheet.width * sheet.height) / 2, SHRINK);
  const rgba = decodePng(file);
  if (!rgba?.length) throw new BadAsset("it is cut short or damaged", "Save it again as a PNG.");
  const frames = framesOf(name, sheet);
  const pixels = cut(rgba, sheet, frames);
  const colors = new Set(pixels);
  const indexed = indexedTable(pixels, colors, frames);
  const value = indexed ?? rgb565Table(pixels, colors, frames);
  const shape = `${frames.width}x${frames.height}, ${counted(frames.count, "frame")}`;
  return { value, summary: `${shape}, ${indexed ? "indexed" : "RGB565"}` };
}

function framesOf(name: string, sheet: Size): Frames {
  const [, ...numbers] = /_(\d+)x(\d+)(?:_every(\d+))?\.png$/i.exec(name) ?? [];
  const [width = sheet.width, height = sheet.height, frameLoop = 0] = numbers.map((digits) =>
    digits === undefined ? undefined : Number(digits),
  );
  if (sheet.width % width !== 0 || sheet.height % height !== 0) {
    throw new BadAsset(
      `its ${sheet.width}x${sheet.height} pixels do not divide into frames of ${width}x${height}`,
      "Correct the size in its name, or resize it. Frames have no margin or gap.",
    );
  }
  if (frameLoop > LARGEST_BYTE)
    throw new BadAsset(`a frame cannot last ${frameLoop} game frames`, "Use _every255 or less.");
  const count = (sheet.width / width) * (sheet.height / height);
  if (count > LARGEST_WORD || Math.max(width, height) > LONGEST_SIDE) {
    const limits = "An image has at most 65,535 frames, and 32,767 pixels a side. Split it.";
    throw new BadAsset(`it has ${counted(count, "frame")} of ${width}x${height}`, limits);
  }
  return { width, height, count, frameLoop };
}

/** RGB565 colours or `CLEAR`, frame after frame. The console has no translucency. */
function cut(rgba: Uint8Array, sheet: Size, { width, height }: Size): Int32Array {
  const pixels = new Int32Array(sheet.width * sheet.height);
  let next = 0;
  for (let top = 0; top < sheet.height; top += height)
    for (let left = 0; left < sheet.width; left += width)
      for (let y = top; y < top + height; y++)
        for (let x = left; x < left + width; x++) {
          const at = 4 * (y * sheet.width + x);
          const color = ((rgba[at] >> 3) << 11) | ((rgba[at + 1] >> 2) << 5) | (rgba[at + 2] >> 3);
          pixels[next++] = rgba[at + 3] < 128 ? CLEAR : color;
        }
  return pixels;
}

/** Undefined if the format cannot hold the picture. Transparency takes an unused index. */
function indexedTable(
  pixels: Int32Array,
  colors: Set<number>,
  { width, height, count, frameLoop }: Frames,
): Uint8Array | undefined {
  const indexes = new Map(DEFAULT_PALETTE.map((color, index) => [color, index]));
  const unused = DEFAULT_PALETTE.findIndex((color) => !colors.has(color));
  if (colors.has(CLEAR) && unused >= 0) indexes.set(CLEAR, unused);
  if (Math.max(width, height) > LARGEST_BYTE || [...colors].some((color) => !indexes.has(color)))
    return undefined;
  const transparent = indexes.get(CLEAR) ?? NO_INDEX;
  const header = [width, height, count & 0xff, count >> 8, frameLoop, transparent, 1];
  const rowBytes = Math.ceil(width / 2);
  const table = new Uint8Array(header.length + rowBytes * height * count);
  requireRoom(table.length, SHRINK);
  table.set(header);
  pixels.forEach((color, at) => {
    const [x, row] = [at % width, Math.floor(at / width)];
    table[header.length + row * rowBytes + (x >> 1)] |= indexes.get(color)! << (x & 1 ? 0 : 4);
  });
  return table;
}

function rgb565Table(
  pixels: Int32Array,
  colors: Set<number>,
  { width, height, count, frameLoop }: Frames,
): Uint16Array {
  if (count > 1 && 2 * width * height > LARGEST_WORD) {
    const why = `a frame of ${width}x${height} takes more than the library's 65,535 bytes`;
    throw new BadAsset(why, "Use smaller frames, or one file for each.");
  }
  const transparent = colors.has(CLEAR) ? unusedColor(colors) : 0;
  const header = [width, height, count, frameLoop | IMPORTED, transparent, 0];
  const table = new Uint16Array(header.length + pixels.length);
  requireRoom(table.byteLength, SHRINK);
  table.set(header);
  table.set(
    pixels.map((color) => (color === CLEAR ? transparent : color)),
    header.length,
  );
  return table;
}

function unusedColor(colors: Set<number>): number {
  for (let step = 0; step < LARGEST_WORD; step++) {
    const color = 1 + ((MAGENTA - 1 + step) % LARGEST_WORD);
    if (!colors.has(color)) return color;
  }
  throw new BadAsset("it leaves no colour to stand for transparency", "Use fewer colours.");
}
