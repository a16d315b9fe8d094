import type { Rgb } from "../../../emulator/pictures/pixels.ts";

/** An opaque picture. Its pixels go row by row, from the top. */
export interface Picture {
  width: number;
  height: number;
  pixels: Rgb[];
}

const LONGEST_SIDE = 2048;

export function paint(
  width: number,
  height: number,
  colorAt: (x: number, y: number) => Rgb,
): Picture {
  if (Math.max(width, height) > LONGEST_SIDE)
    throw new Error(`it is over ${LONGEST_SIDE} pixels across`);
  const pixels = Array.from({ length: width * height }, (_, index) =>
    colorAt(index % width, Math.floor(index / width)),
  );
  return { width, height, pixels };
}

/** Scales a colour towards black. It also shows a translucent colour over the black screen. */
export function dimmed(color: Rgb, brightness: number): Rgb {
  return color.map((channel) => Math.round(channel * brightness)) as Rgb;
}

/** Averages each square of `factor` by `factor` pixels, which restores an enlarged screenshot. */
export function shrunk({ width, height, pixels }: Picture, factor: number): Picture {
  return paint(width / factor, height / factor, (x, y) => {
    const sum: Rgb = [0, 0, 0];
    for (let row = y * factor; row < (y + 1) * factor; row++) {
      for (let column = x * factor; column < (x + 1) * factor; column++) {
        pixels[row * width + column].forEach((value, channel) => (sum[channel] += value));
      }
    }
    return dimmed(sum, 1 / factor ** 2);
  });
}
