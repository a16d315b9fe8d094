// The rule, applied to 32 cells at once. A number from 0 to 3 for each of 32 cells takes two
// words, its `ones` and its `twos`, and bit operators add such numbers as a circuit would.

import { SURVIVAL_SHIFT, type Rule } from "./rule.ts";

/**
 * The low bit of a + b + c.
 * @inline
 */
export function sumOf(a: number, b: number, c: number): number {
  return a ^ b ^ c;
}

/**
 * The high bit of a + b + c.
 * @inline
 */
export function carryOf(a: number, b: number, c: number): number {
  return b ^ ((a ^ b) & (b ^ c));
}

/**
 * Whether a + b + c is 1 or 2.
 * @inline
 */
function isMixed(a: number, b: number, c: number): number {
  return (a ^ b) | (b ^ c);
}

/**
 * Takes each bit from `ifSet` where `which` has a 1, and from `ifClear` elsewhere.
 * @inline
 */
function choose(which: number, ifClear: number, ifSet: number): number {
  return ifClear ^ (which & (ifClear ^ ifSet));
}

/**
 * What becomes of cells whose 3x3 block, themselves included, holds `total` live cells.
 * @inline
 */
function fate(rule: Rule, total: number, alive: number): number {
  const born = total === 9 ? 0 : -((rule >> total) & 1);
  const survives = total === 0 ? 0 : -((rule >> (SURVIVAL_SHIFT + total - 1)) & 1);
  return choose(alive, born | 0, survives | 0);
}

/**
 * The same for a total of `even + ones`.
 * @inline
 */
function fateOfPair(rule: Rule, even: number, ones: number, alive: number): number {
  return choose(ones, fate(rule, even, alive), fate(rule, even + 1, alive));
}

/**
 * The next state of 32 cells, from the three rows of their 3x3 blocks: row a holds a1 + 2 * a2 live
 * cells, and so on.
 * @inline
 */
// prettier-ignore
export function nextCells(
  a1: number, a2: number, b1: number, b2: number, c1: number, c2: number,
  alive: number, rule: Rule, conway: boolean,
): number {
  // The block holds as many cells as there are ones, plus twice as many as there are twos.
  const ones = sumOf(a1, b1, c1);
  const twos = sumOf(a2, b2, c2);
  if (conway) {
    // The block must hold 3, or 4 around a live cell. Sum and mixedness tell the four ways apart:
    //    how many  |    ones        twos
    //   ones  twos | sum  mixed  sum  mixed
    //     3     0  |  1     0     0     0
    //     1     1  |  1     1     1     1
    //     2     1  |  0     1     1     1
    //     0     2  |  0     0     0     1
    const unlike = isMixed(a1, b1, c1) ^ twos;
    const threeOrFour = ((ones & ~twos) ^ isMixed(a2, b2, c2)) & ~unlike;
    return threeOrFour & (ones | alive);
  }
  const carry = carryOf(a1, b1, c1);
  const fours = carryOf(a2, b2, c2);
  const bit1 = carry ^ twos;
  const overflow = carry & twos;
  const toThree = choose(bit1, fateOfPair(rule, 0, ones, alive), fateOfPair(rule, 2, ones, alive));
  const toSeven = choose(bit1, fateOfPair(rule, 4, ones, alive), fateOfPair(rule, 6, ones, alive));
  const belowEight = choose(fours ^ overflow, toThree, toSeven);
  return choose(fours & overflow, belowEight, fateOfPair(rule, 8, ones, alive));
}
