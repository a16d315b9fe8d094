import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { decodePng, pngSize, type Size } from "../../../common/decode-png.ts";
import { Refusal } from "../../../common/user-error.ts";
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
    const size = pngSize(file);
    if (size) return pictureOfPng(file, size);
    if (file.toString("latin1", 0, 2) === "BM") return decodeBmp(file);
    throw new Error("it is neither a PNG nor a BMP file");
  } catch (error) {
    throw new Refusal(
      `Cannot read ${path}: ${(error as Error).message}. ` +
        `Save it again as a ${width}x${height} PNG.`,
    );
  }
}

function pictureOfPng(file: Buffer, { width, height }: Size): Picture {
  const rgba = decodePng(file);
  if (!rgba) throw new Error("it is cut short, damaged or of a rare kind");
  return paint(width, height, (x, y) => {
    const [red, green, blue, alpha] = rgba.subarray(4 * (y * width + x));
    return dimmed([red, green, blue], alpha / 255);
  });
}
