import type { Rgb } from "../../../emulator/pictures/pixels.ts";
import { dimmed, paint, type Picture } from "./picture.ts";

const FILE_HEADER = 14;
const INFO_HEADER = 40;
const AT = {
  fileSize: 2,
  pixelOffset: 10,
  infoSize: 14,
  width: 18,
  height: 22,
  planes: 26,
  depth: 28,
  compression: 30,
  pixelBytes: 34,
  masks: 54,
};
const UNCOMPRESSED = 0;
const BIT_FIELDS = 3;

const rowBytes = (width: number, depth: number): number => Math.ceil((width * depth) / 32) * 4;

/** The plainest form that the console reads. Bytes 6 to 9 are zero: it marks its cache there. */
export function encodeBmp({ width, height, pixels }: Picture): Uint8Array {
  const start = FILE_HEADER + INFO_HEADER;
  const stride = rowBytes(width, 24);
  const file = Buffer.alloc(start + stride * height);
  file.write("BM");
  file.writeUInt32LE(file.length, AT.fileSize);
  file.writeUInt32LE(start, AT.pixelOffset);
  file.writeUInt32LE(INFO_HEADER, AT.infoSize);
  file.writeInt32LE(width, AT.width);
  file.writeInt32LE(height, AT.height);
  file.writeUInt16LE(1, AT.planes);
  file.writeUInt16LE(24, AT.depth);
  file.writeUInt32LE(stride * height, AT.pixelBytes);
  pixels.forEach(([red, green, blue], index) => {
    const row = height - 1 - Math.floor(index / width);
    file.set([blue, green, red], start + row * stride + (index % width) * 3);
  });
  return file;
}

/** Reads any uncompressed BMP, and throws the reason for another. */
export function decodeBmp(file: Buffer): Picture {
  if (file.length < FILE_HEADER + INFO_HEADER) throw new Error("it is cut short");
  if (file.readUInt32LE(AT.infoSize) < INFO_HEADER) throw new Error("it is an OS/2 bitmap");
  const compression = file.readUInt32LE(AT.compression);
  if (![UNCOMPRESSED, BIT_FIELDS].includes(compression)) throw new Error("it is compressed");
  const depth = file.readUInt16LE(AT.depth);
  if (![1, 2, 4, 8, 16, 24, 32].includes(depth)) throw new Error(`it has ${depth} bits a pixel`);

  const [width, signedHeight] = [file.readInt32LE(AT.width), file.readInt32LE(AT.height)];
  const height = Math.abs(signedHeight);
  const [start, stride] = [file.readUInt32LE(AT.pixelOffset), rowBytes(width, depth)];
  if (width < 1 || height < 1) throw new Error("it has no pixels");
  if (start + stride * height > file.length) throw new Error("it is cut short");

  const colorOf = depth <= 8 ? paletteColors(file) : maskedColors(file, depth, compression);
  return paint(width, height, (x, y) => {
    const row = signedHeight > 0 ? height - 1 - y : y;
    const offset = start + row * stride + ((x * depth) >> 3);
    if (depth >= 8) return colorOf(file.readUIntLE(offset, depth / 8));
    return colorOf((file[offset] >> (8 - depth - ((x * depth) & 7))) & ((1 << depth) - 1));
  });
}

function paletteColors(file: Buffer): (index: number) => Rgb {
  const palette = file.subarray(FILE_HEADER + file.readUInt32LE(AT.infoSize));
  return (index) => [2, 1, 0].map((channel) => palette.readUInt8(index * 4 + channel)) as Rgb;
}

function maskedColors(file: Buffer, depth: number, compression: number): (value: number) => Rgb {
  // Only the longer headers have room for an alpha mask.
  const maskCount = file.readUInt32LE(AT.infoSize) >= INFO_HEADER + 16 ? 4 : 3;
  const standard = depth === 16 ? [0x7c00, 0x3e0, 0x1f] : [0xff0000, 0xff00, 0xff];
  const [red, green, blue, alpha] =
    compression === BIT_FIELDS
      ? Array.from({ length: maskCount }, (_, index) => file.readUInt32LE(AT.masks + index * 4))
      : standard;
  return (value) => {
    const share = (mask: number): number => ((value & mask) >>> 0) / (mask || 1);
    return dimmed([share(red), share(green), share(blue)], 255 * (alpha ? share(alpha) : 1));
  };
}
