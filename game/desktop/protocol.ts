// The words that the desktop sends to the game's `receive`. Recordings hold them, so a word keeps
// its meaning for good. Each stands alone, and the game ignores any that it does not know.

import { NARROW, WIDE, WIDE_WORDS, type Size } from "../engine/board.ts";
import type { Edges } from "../engine/edges.ts";

const COMMAND_SHIFT = 28;

export enum Command {
  /**
   * Empties the board, and sets the rule (bits 0 to 17), the edges (18 and 19) and the wide world
   * (20). With bit 21, the frame shows the board as it came, and takes no step. `Cells` or
   * `WideCells` follow.
   */
  Load = 1,
  /** Brings to life up to 16 cells of a row: see `cellsWord`. */
  Cells = 2,
  /** Draws or erases the cell under a pixel of the 80x64 screen: see `pointWord`. */
  Point = 3,
  /**
   * Logs `board RULE EDGES`, then a line for each word of the `Board`, all in signed decimals.
   * In the wide world the first word is `wide`.
   */
  Copy = 4,
  /** `Cells`, with room for the wide world's places. */
  WideCells = 5,
  /** `Point`, for a pixel of the 160x128 panel. */
  FinePoint = 6,
}

export const CELLS_A_WORD = 16;

export const RULE_MASK = 0x3ffff;
const EDGES_SHIFT = 18;
const WIDE_FLAG = 1 << 20;
export const HOLD_FLAG = 1 << 21;

const Y_SHIFT = 7;
const CELLS_SHIFT = 12;
const FINE_X_SHIFT = 15;
export const ALIVE_FLAG = 1 << 13;
export const FIRST_FLAG = 1 << 14;

export function commandOf(word: number): number {
  return word >> COMMAND_SHIFT;
}

export function loadWord(rule: number, edges: Edges, size: Size = NARROW, holds = false): number {
  const flags = (size.words === WIDE_WORDS ? WIDE_FLAG : 0) | (holds ? HOLD_FLAG : 0);
  return (Command.Load << COMMAND_SHIFT) | rule | (edges << EDGES_SHIFT) | flags;
}

/** It may be 3, which stands for none. */
export function loadEdges(word: number): number {
  return (word >> EDGES_SHIFT) & 3;
}

export function loadSize(word: number): Size {
  return (word & WIDE_FLAG) !== 0 ? WIDE : NARROW;
}

/** Bit k of `cells` is the cell at (x + k, y), where x is a multiple of `CELLS_A_WORD`. */
export function cellsWord(x: number, y: number, cells: number, size: Size = NARROW): number {
  const wide = size.words === WIDE_WORDS;
  const command = wide ? Command.WideCells : Command.Cells;
  return (command << COMMAND_SHIFT) | (cells << CELLS_SHIFT) | (y << (wide ? 4 : 3)) | (x >> 4);
}

export function cellsX(word: number): number {
  return (word & (commandOf(word) === Command.WideCells ? 15 : 7)) << 4;
}

export function cellsY(word: number): number {
  return commandOf(word) === Command.WideCells ? (word >> 4) & 127 : (word >> 3) & 63;
}

export function cellsOf(word: number): number {
  return (word >> CELLS_SHIFT) & 0xffff;
}

/**
 * `x` and `y` name a pixel of the screen; the game knows which cell it shows there. `first` starts
 * a stroke, which is what one undo takes back.
 */
export function pointWord(x: number, y: number, alive: boolean, first: boolean): number {
  const flags = (alive ? ALIVE_FLAG : 0) | (first ? FIRST_FLAG : 0);
  return (Command.Point << COMMAND_SHIFT) | flags | (y << Y_SHIFT) | x;
}

export function finePointWord(x: number, y: number, alive: boolean, first: boolean): number {
  const flags = (alive ? ALIVE_FLAG : 0) | (first ? FIRST_FLAG : 0);
  return (Command.FinePoint << COMMAND_SHIFT) | (x << FINE_X_SHIFT) | flags | y;
}

/** In the panel's pixels, for both kinds of point. */
export function pointX(word: number): number {
  return commandOf(word) === Command.FinePoint ? (word >> FINE_X_SHIFT) & 255 : 2 * (word & 127);
}

export function pointY(word: number): number {
  return commandOf(word) === Command.FinePoint ? word & 127 : 2 * ((word >> Y_SHIFT) & 63);
}

export function copyWord(): number {
  return Command.Copy << COMMAND_SHIFT;
}
