// Notices that all the cells are one spaceship. Now and then, if they lie close together, their
// shape is noted, and later generations are watched for the same shape in another place.

import type { i8, u8, u16 } from "gamebuino-ts";
import { countCells, isAlive, wrapped, type Board, type Size } from "../engine/board.ts";
import { stripAt } from "../engine/strips.ts";
import { mixIn } from "./period.ts";

/** A ship's sparks may trail it by this many empty lines. */
const LARGEST_GAP = 6;
const SCATTERED = -1;

/** The longest period that is found. Early in a run, shapes are noted four times as often. */
const WATCH = 128;

export interface Ship {
  /** 0 unless there is a ship. */
  period: u8;
  /** Its move in a period. */
  dx: i8;
  dy: i8;
  /** The generation that showed it. */
  foundAt: number;
}

export const ship: Ship = { period: 0, dx: 0, dy: 0, foundAt: 0 };

interface Shape {
  generation: number;
  hash: number;
  /** 0 for cells that are not close together. */
  population: u16;
  left: u8;
  top: u8;
}

const noted: Shape = { generation: 0, hash: 0, population: 0, left: 0, top: 0 };

export function forgetShip(): void {
  ship.period = 0;
  noted.population = 0;
}

/**
 * `lines` has a bit for each column or row that holds a cell. Returns the first of them after the
 * only wide gap, which may run round the torus.
 */
function firstLine(lines: Int32Array, length: number): number {
  let first = SCATTERED;
  let gap = 0;
  for (let place = -LARGEST_GAP - 1; place < length; place++) {
    const line = wrapped(place, length);
    if (((lines[line >> 5] >> (line & 31)) & 1) === 0) {
      gap++;
      continue;
    }
    if (gap > LARGEST_GAP) {
      if (first !== SCATTERED) return SCATTERED;
      first = line;
    }
    gap = 0;
  }
  return first;
}

/** A gap that is wide enough takes in two columns of these, so a soup is ruled out at a glance. */
function mayHaveGap(board: Board, size: Size): boolean {
  const stride = (LARGEST_GAP >> 1) << size.laneBits;
  let before = 0;
  for (let i = 0; i < size.words; i += stride) {
    const here = board[i] | board[i + 1];
    if ((before | here) === 0 && i > 0) return true;
    before = here;
  }
  return before === 0 && (board[0] | board[1]) === 0;
}

/** Notes the shape of the cells, and where they are. */
function note(board: Board, size: Size, generation: number): void {
  noted.generation = generation;
  noted.population = 0;
  if (!mayHaveGap(board, size)) return;
  const columns = new Int32Array(5);
  const merged = new Int32Array(4);
  for (let i = 0; i < size.words; i++) {
    if (board[i] === 0) continue;
    const x = i >> size.laneBits;
    columns[x >> 5] |= 1 << (x & 31);
    merged[i - (x << size.laneBits)] |= board[i];
  }
  const left = firstLine(columns, size.width);
  if (left === SCATTERED) return;
  const rows = new Int32Array(4);
  for (let y = 0; y < size.height; y++) {
    if (isAlive(merged, 0, y, size)) rows[y >> 5] |= 1 << (y & 31);
  }
  const top = firstLine(rows, size.height);
  if (top === SCATTERED) return;
  let hash = 1;
  for (let k = 0; k < size.width; k++) {
    const x = wrapped(left + k, size.width);
    if (((columns[x >> 5] >> (x & 31)) & 1) === 0) continue;
    for (let y = 0; y < size.height; y += 32) {
      hash = mixIn((hash + k) | 0, stripAt(board, size, true, x, top + y));
    }
  }
  noted.hash = hash;
  noted.population = countCells(board, size);
  noted.left = left;
  noted.top = top;
}

/** The shorter way round. */
function moveOf(from: number, to: number, length: number): number {
  return wrapped(to - from + (length >> 1), length) - (length >> 1);
}

/** Notes the shape afresh. Returns whether it is the one noted before, and has moved. */
function hasMoved(board: Board, size: Size, generation: number): boolean {
  const { hash, population, left, top, generation: since } = noted;
  note(board, size, generation);
  if (noted.population !== population || noted.hash !== hash) {
    noted.generation = since;
    noted.hash = hash;
    noted.population = population;
    noted.left = left;
    noted.top = top;
    return false;
  }
  ship.dx = moveOf(left, noted.left, size.width);
  ship.dy = moveOf(top, noted.top, size.height);
  return ship.dx !== 0 || ship.dy !== 0;
}

/** Call it once for each generation of a run, from 0 on. Returns about the cycles that it took. */
export function watchForShip(board: Board, size: Size, generation: number): number {
  const age = generation - noted.generation;
  const noting = 90 * size.words;
  if (ship.period !== 0) {
    if (age < ship.period) return 0;
    // It may have met an edge.
    if (!hasMoved(board, size, generation)) forgetShip();
    return noting;
  }
  let cost = 0;
  if (noted.population !== 0) {
    cost = 22 * size.words;
    if (countCells(board, size) === noted.population) {
      cost += noting;
      if (hasMoved(board, size, generation)) {
        ship.period = age;
        ship.foundAt = generation;
        return cost;
      }
    }
  }
  if ((generation & ((generation < WATCH ? WATCH >> 2 : WATCH) - 1)) !== 0) return cost;
  note(board, size, generation);
  return cost + noting;
}

export function isShipAt(generation: number): boolean {
  return ship.period !== 0 && generation >= ship.foundAt;
}
