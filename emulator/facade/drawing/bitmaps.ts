import { Fault } from "../../../common/fault.ts";
import { toI8, toU8 } from "../integers.ts";
import type { Surface } from "../machine.ts";
import { filledRectangle, plot } from "./shapes.ts";

type Bitmap = ArrayLike<number>;

const HEADER = 2;

export function plainBitmap(on: Surface, x: number, y: number, bitmap: Bitmap): void {
  const [width, height] = sizeOf(bitmap);
  x = toI8(x);
  y = toI8(y);
  // The library does compare x with the height.
  if (x >= on.width || y >= on.height || x + width <= 0 || x + height <= 0) return;
  if (on.indexed) return forEachSetBit(bitmap, width, (dx, dy) => plot(on, x + dx, y + dy));
  forEachSetBit(bitmap, columnsDrawn(width), (column, row) => {
    plot(on, toI8(x + column), toI8(y + row));
  });
}

export function scaledBitmap(
  on: Surface,
  x: number,
  y: number,
  bitmap: Bitmap,
  scale: number,
): void {
  const [width] = sizeOf(bitmap);
  const side = toI8(scale);
  if (side === 1) plainBitmap(on, x, y, bitmap);
  forEachSetBit(bitmap, columnsDrawn(width), (column, row) => {
    filledRectangle(on, toI8(x + column * side), toI8(y + row * side), side, side);
  });
}

export function turnedBitmap(
  on: Surface,
  x: number,
  y: number,
  bitmap: Bitmap,
  rotation: number,
  flip: number,
): void {
  if (toU8(rotation) === 0 && toU8(flip) === 0) return plainBitmap(on, x, y, bitmap);
  const [width, height] = sizeOf(bitmap);
  forEachSetBit(bitmap, width, (column, row) => {
    // After each quarter turn, x is the next of these distances to a side, and y the one after.
    const sides = [column, row, width - 1 - column, height - 1 - row];
    const dx = sides[rotation & 3];
    const dy = sides[(rotation + 1) & 3];
    plot(on, toI8(x + (flip & 1 ? width - 1 - dx : dx)), toI8(y + (flip & 2 ? height - dy : dy)));
  });
}

function sizeOf(bitmap: Bitmap): [width: number, height: number] {
  if (bitmap.length < HEADER) {
    throw new Fault(`a bitmap starts with its width and height, but has ${bitmap.length} bytes`);
  }
  const [width, height] = [bitmap[0], bitmap[1]];
  const needed = HEADER + Math.ceil(width / 8) * height;
  if (bitmap.length < needed) {
    throw new Fault(
      `a bitmap of ${width}x${height} needs ${needed} bytes, but has ${bitmap.length}`,
    );
  }
  return [width, height];
}

/** Of a row's last byte, the library draws as many bits as it ought to leave out. */
function columnsDrawn(width: number): number {
  return 8 * Math.ceil(width / 8) - (width % 8);
}

function forEachSetBit(
  bitmap: Bitmap,
  columns: number,
  visit: (column: number, row: number) => void,
): void {
  const rowBytes = Math.ceil(bitmap[0] / 8);
  for (let row = 0; row < bitmap[1]; row++) {
    for (let column = 0; column < columns; column++) {
      const byte = bitmap[HEADER + row * rowBytes + (column >> 3)];
      if (byte & (0x80 >> (column & 7))) visit(column, row);
    }
  }
}
