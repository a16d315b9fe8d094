/**
 * The bytes in an element of an image's table that declares no element type: 1 for an indexed
 * image, 2 for RGB565. A value that is not known yet is undefined.
 *
 * An indexed header has 7 values and ends with 1; an RGB565 header has 6 and ends with 0. A table
 * can pass for both, with transparent index 0 or with a first pixel of 1, and then its length decides.
 */
export function imageElementBytes(table: ArrayLike<number | undefined>): 1 | 2 {
  const [width = 0, height = 0, frames = 0, moreFrames = 0] = [
    table[0],
    table[1],
    table[2],
    table[3],
  ];
  const colorsLength = 6 + width * height * frames;
  const indexesLength = 7 + Math.ceil(width / 2) * height * (frames + 256 * moreFrames);
  const isColors =
    table[5] === 0 && table.length === colorsLength && table.length !== indexesLength;
  const isByte = (value?: number): boolean => value !== undefined && value >= 0 && value <= 0xff;
  return table[6] === 1 && !isColors && Array.from(table).every(isByte) ? 1 : 2;
}
