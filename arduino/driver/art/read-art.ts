import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { decode, hasPngSignature, type DecodedPng } from "fast-png";
import { Refusal } from "../../../common/user-error.ts";
import type { Rgb } from "../../../emulator/pictures/pixels.ts";
import { decodeBmp } from "./bmp.ts";
import { dimmed, paint, shrunk, type Picture } from "./picture.ts";

export interface ArtKind {
  stem: string;
  width: number;
  height: number;
}

export const ICON: ArtKind = { stem: "icon", width: 32, height: 32 };
export const TITLE_SCREEN: ArtKind = { stem: "titlescreen", width: 80, height: 64 };

/** The picture that a game supplies, if it does, at the size that the console shows. */
export function readArt(folder: string, { stem, width, height }: ArtKind): Picture | undefined {
  const pattern = new RegExp(`^${stem}\\.(png|bmp)$`, "i");
  const paths = readdirSync(folder)
    .filter((name) => pattern.test(name))
    .map((name) => join(folder, name));
  if (paths.length === 0) return undefined;
  if (paths.length > 1) throw new Refusal(`Both ${paths.join(" and ")} exist. Keep one.`);
  const picture = readPicture(paths[0], width, height);
  const factor = picture.width / width;
  if (Number.isInteger(factor) && picture.height === height * factor)
    return shrunk(picture, factor);
  throw new Refusal(
    `${paths[0]} is ${picture.width}x${picture.height} pixels. ` +
      `Make it ${width}x${height}, or a whole multiple of that.`,
  );
}

function readPicture(path: string, width: number, height: number): Picture {
  const file = readFileSync(path);
  try {
    if (hasPngSignature(file)) return decodePng(file);
    if (file.toString("latin1", 0, 2) === "BM") return decodeBmp(file);
    throw new Error("it is neither a PNG nor a BMP file");
  } catch (error) {
    throw new Refusal(
      `Cannot read ${path}: ${(error as Error).message}. ` +
        `Save it again as a ${width}x${height} PNG, without interlacing.`,
    );
  }
}

/** The decoder's own messages name chunks and offsets, which help nobody to mend a picture. */
function decodeWhole(file: Buffer): DecodedPng {
  try {
    return decode(file, { checkCrc: true });
  } catch (cause) {
    throw new Error("it is cut short, damaged or of a rare kind", { cause });
  }
}

function decodePng(file: Buffer): Picture {
  const { width, height, data, depth, channels, palette, transparency } = decodeWhole(file);
  // The decoder would scramble these without a word.
  const isInterlaced = file[28] === 1;
  if (isInterlaced && depth < 8) throw new Error("it is interlaced");
  const most = 2 ** depth - 1;
  const samplesAt = (x: number, y: number): number[] => {
    const start = (y * width + x) * channels;
    if (depth >= 8) return [...data.subarray(start, start + channels)];
    const byte = data[y * Math.ceil((width * depth) / 8) + ((x * depth) >> 3)];
    return [(byte >> (8 - depth - ((x * depth) & 7))) & most];
  };
  return paint(width, height, (x, y) => {
    const samples = samplesAt(x, y);
    if (palette && channels === 1) {
      const [red, green, blue, alpha = 255] = palette[samples[0]];
      return dimmed([red, green, blue], alpha / 255);
    }
    if (transparency && samples.every((value, i) => value === transparency[i])) return [0, 0, 0];
    const alpha = channels % 2 === 0 ? samples[channels - 1] / most : 1;
    const color = channels < 3 ? [samples[0], samples[0], samples[0]] : samples.slice(0, 3);
    return dimmed(color as Rgb, (alpha * 255) / most);
  });
}
