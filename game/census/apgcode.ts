// An apgcode names an object by its cells: the block is xs4_33. After the prefix, each symbol from
// 0 to v is a column of a strip five rows high; w, x and y stand for runs of empty columns, and z
// starts the next strip. Of all phases and turns, the shortest code counts, and then the first.
//
// Here a code is a word that holds its prefix and length, followed by its symbols, four a word.

import { bounds, type Patch } from "./patch.ts";

export type Code = Int32Array;

export enum ObjectKind {
  StillLife,
  Oscillator,
  Spaceship,
}

/** In the order of `ObjectKind`. */
export const PREFIXES: readonly string[] = ["xs", "xp", "xq"];

export const TURN_COUNT = 8;
export const LONGEST_CODE = 127;

const STRIP_HEIGHT = 5;
const TWO_EMPTY = 32;
const THREE_EMPTY = 33;
const MANY_EMPTY = 34;
const NEXT_STRIP = 35;

const KIND_SHIFT = 7;
const FIGURE_SHIFT = 9;
/** The first word's higher bits are free for the tally's count. */
export const HEAD_BITS = 19;

export function lengthOf(code: Code): number {
  return code[0] & LONGEST_CODE;
}

export function kindOf(code: Code): ObjectKind {
  return (code[0] >> KIND_SHIFT) & 3;
}

/** A still life's population, or else the period. */
export function figureOf(code: Code): number {
  return (code[0] & ((1 << HEAD_BITS) - 1)) >> FIGURE_SHIFT;
}

export function setPrefix(code: Code, kind: ObjectKind, figure: number): void {
  code[0] = lengthOf(code) | (kind << KIND_SHIFT) | (figure << FIGURE_SHIFT);
}

export function wordsOf(code: Code): number {
  return 1 + ((lengthOf(code) + 3) >> 2);
}

/** From 0 to 35, as a digit in base 36. */
export function symbolAt(code: Code, place: number): number {
  return (code[1 + (place >> 2)] >> (24 - 8 * (place & 3))) & 0xff;
}

/** A code that reaches `LONGEST_CODE` is cut off there. */
function append(code: Code, symbol: number): void {
  const place = code[0];
  if (place === LONGEST_CODE) return;
  if ((place & 3) === 0) code[1 + (place >> 2)] = 0;
  code[1 + (place >> 2)] |= symbol << (24 - 8 * (place & 3));
  code[0]++;
}

function appendEmpty(code: Code, count: number): void {
  if (count >= 4) append(code, MANY_EMPTY);
  if (count >= 4) append(code, count - 4);
  else if (count > 1) append(code, count === 2 ? TWO_EMPTY : THREE_EMPTY);
  else if (count === 1) append(code, 0);
}

/**
 * Writes the symbols for a patch that has just been measured, in one of its turns.
 * @hot
 */
export function encode(code: Code, patch: Patch, turn: number): void {
  const { left, top, right, bottom } = bounds;
  const transposed = (turn & 4) !== 0;
  const width = transposed ? bottom - top + 1 : right - left + 1;
  const height = transposed ? right - left + 1 : bottom - top + 1;
  code[0] = 0;
  for (let first = 0; first < height; first += STRIP_HEIGHT) {
    if (first > 0) append(code, NEXT_STRIP);
    let empty = 0;
    for (let column = 0; column < width; column++) {
      let symbol = 0;
      for (let row = Math.min(first + STRIP_HEIGHT, height) - 1; row >= first; row--) {
        const across = transposed ? row : column;
        const down = transposed ? column : row;
        const x = (turn & 1) !== 0 ? right - across : left + across;
        const y = (turn & 2) !== 0 ? bottom - down : top + down;
        symbol = 2 * symbol + ((patch[x] >> y) & 1);
      }
      if (symbol === 0) {
        empty++;
        continue;
      }
      appendEmpty(code, empty);
      append(code, symbol);
      empty = 0;
    }
  }
}

/** Below 0 if the symbols of `a` come first, and 0 if they are the same. */
export function compareCodes(a: Code, b: Code): number {
  let difference = lengthOf(a) - lengthOf(b);
  for (let i = 1; difference === 0 && i < wordsOf(a); i++) difference = a[i] - b[i];
  return difference;
}

export function copyCode(to: Code, from: Code): void {
  for (let i = 0; i < wordsOf(from); i++) to[i] = from[i];
}

/** Calls `visit` with each live cell. */
export function forEachCellOf(code: Code, visit: (x: number, y: number) => void): void {
  let x = 0;
  let y = 0;
  for (let place = 0; place < lengthOf(code); place++) {
    const symbol = symbolAt(code, place);
    if (symbol === NEXT_STRIP) {
      x = 0;
      y += STRIP_HEIGHT;
    } else if (symbol === MANY_EMPTY) {
      x += 4 + symbolAt(code, ++place);
    } else if (symbol >= TWO_EMPTY) {
      x += symbol - TWO_EMPTY + 2;
    } else {
      for (let row = 0; row < STRIP_HEIGHT; row++)
        if (((symbol >> row) & 1) !== 0) visit(x, y + row);
      x++;
    }
  }
}
