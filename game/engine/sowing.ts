// Random cells that follow from a seed alone, so that they can be made again in place of being kept.

import { setCell, type Board, type Size } from "./board.ts";

export enum Symmetry {
  None,
  Mirror,
  HalfTurn,
  TwoMirrors,
  QuarterTurn,
  FourMirrors,
}
export const SYMMETRY_COUNT = 6;

/** Soups are numbered from 0, and then start again. */
export const SOUP_COUNT = 100000000;

const SYMMETRY_BITS = 3;
const SOUP_SIDE = 16;
const LAST = SOUP_SIDE - 1;

/** For each symmetry, a bit for each turn that it holds: 1 mirrors x, 2 mirrors y, 4 transposes. */
const TURNS: readonly number[] = [0x01, 0x03, 0x09, 0x0f, 0x69, 0xff];

/** Chances are in 128ths. */
export const CHANCE_BITS = 7;

/** Saves hold soups by their seed, so this must never change. @inline */
function scramble(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  const second = Math.imul(first ^ (first >>> 15), 0x846ca68b | 0);
  return second ^ (second >>> 16);
}

export function soupSeed(number: number, symmetry: Symmetry): number {
  return (number << SYMMETRY_BITS) | symmetry;
}

export function numberOf(seed: number): number {
  return seed >> SYMMETRY_BITS;
}

export function symmetryOf(seed: number): Symmetry {
  return seed & ((1 << SYMMETRY_BITS) - 1);
}

/** Puts a soup of 16 by 16 in the middle of an empty board. @hot */
export function sowSoup(board: Board, size: Size, seed: number): void {
  const key = scramble(seed);
  const left = (size.width - SOUP_SIDE) >> 1;
  const top = (size.height - SOUP_SIDE) >> 1;
  for (let place = 0; place < SOUP_SIDE * SOUP_SIDE; place++) {
    // A cell is like the first of those that the symmetry takes it to.
    let first = place;
    let turn = 1;
    for (let rest = TURNS[symmetryOf(seed)] >> 1; rest !== 0; rest >>= 1, turn++) {
      if ((rest & 1) === 0) continue;
      const turned = (turn & 4) !== 0 ? ((place & LAST) << 4) | (place >> 4) : place;
      first = Math.min(first, turned ^ ((turn & 1) * LAST) ^ ((turn & 2) * (LAST << 3)));
    }
    if (scramble(key ^ first) < 0)
      setCell(board, left + (place & LAST), top + (place >> 4), true, size);
  }
}

/** Fills a board. The seed's low bits are each cell's chance to live. @hot */
export function sowAll(board: Board, size: Size, seed: number): void {
  let counter = scramble(seed);
  for (let i = 0; i < size.words; i++) {
    // Each random word halves the chance so far, and adds a half if the chance has that bit.
    let word = 0;
    for (let bit = 0; bit < CHANCE_BITS; bit++) {
      if (((seed >> bit) & 1) !== 0) word |= scramble(counter);
      else if (word !== 0) word &= scramble(counter);
      counter = (counter + 1) | 0;
    }
    board[i] = word;
  }
}
