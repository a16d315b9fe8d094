// A strip is 32 cells of a column in their natural order, the top one in bit 0. Whatever looks at
// shapes reads the board in strips, and so need not know about lanes or the torus's seam.

import { wrapped, type Board, type Size } from "./board.ts";

/** Moves bit k of the low 16 to bit 2k. @inline */
function spreadByTwo(bits: number): number {
  let spread = bits & 0xffff;
  spread = (spread | (spread << 8)) & 0x00ff00ff;
  spread = (spread | (spread << 4)) & 0x0f0f0f0f;
  spread = (spread | (spread << 2)) & 0x33333333;
  return (spread | (spread << 1)) & 0x55555555;
}

/** Moves bit k of the low 8 to bit 4k. @inline */
function spreadByFour(bits: number): number {
  let spread = bits & 0xff;
  spread = (spread | (spread << 12)) & 0x000f000f;
  spread = (spread | (spread << 6)) & 0x03030303;
  return (spread | (spread << 3)) & 0x11111111;
}

/**
 * The strip of column `x` from row `top` down. Both may lie outside the board, where cells are
 * dead unless it `wraps`.
 * @hot
 */
export function stripAt(board: Board, size: Size, wraps: boolean, x: number, top: number): number {
  if (!wraps && (x < 0 || x >= size.width || top <= -32 || top >= size.height)) return 0;
  const laneBits = size.laneBits;
  const lanes = 1 << laneBits;
  const column = wrapped(x, size.width) << laneBits;
  let strip = 0;
  for (let k = 0; k < lanes; k++) {
    const word = board[column + ((top + k) & (lanes - 1))];
    if (word === 0) continue;
    const first = ((top + k) >> laneBits) & 31;
    const turned = (word >>> first) | (word << ((32 - first) & 31));
    strip |= (laneBits === 1 ? spreadByTwo(turned) : spreadByFour(turned)) << k;
  }
  if (wraps) return strip;
  if (top < 0) return strip & (-1 << -top);
  return top + 32 > size.height ? strip & ~(-1 << (size.height - top)) : strip;
}

/** The place of the highest set bit. */
export function lastBit(bits: number): number {
  return 31 - Math.clz32(bits);
}

/** The place of the lowest set bit. */
export function firstBit(bits: number): number {
  return lastBit(bits & ~((bits - 1) | 0));
}
