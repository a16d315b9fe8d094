// The words that the desktop sends to the game's `receive`. Recordings hold them, so a word keeps
// its meaning for good. Each stands alone, and the game ignores any that it does not know.

const COMMAND_SHIFT = 28;

export enum Command {
  /** Empties the board and sets the rule (bits 0 to 17) and walls (bit 18). `Cells` follow. */
  Load = 1,
  /** Brings to life up to 16 cells of a row: see `cellsWord`. */
  Cells = 2,
  /** Draws or erases the cell under a pixel of the screen: see `pointWord`. */
  Point = 3,
  /**
   * Logs `board RULE WALLS`, then a line for each word of the `Board`, all in signed decimals.
   * WALLS is 1, or 0 for the torus.
   */
  Copy = 4,
}

export const CELLS_A_WORD = 16;

export const RULE_MASK = 0x3ffff;
export const WALLS_FLAG = 1 << 18;

const Y_SHIFT = 7;
const CELLS_SHIFT = 12;
export const ALIVE_FLAG = 1 << 13;
export const FIRST_FLAG = 1 << 14;

export function commandOf(word: number): number {
  return word >> COMMAND_SHIFT;
}

export function loadWord(rule: number, walls: boolean): number {
  return (Command.Load << COMMAND_SHIFT) | rule | (walls ? WALLS_FLAG : 0);
}

/** Bit k of `cells` is the cell at (x + k, y), where x is a multiple of `CELLS_A_WORD`. */
export function cellsWord(x: number, y: number, cells: number): number {
  return (Command.Cells << COMMAND_SHIFT) | (cells << CELLS_SHIFT) | (y << 3) | (x >> 4);
}

export function cellsX(word: number): number {
  return (word & 7) << 4;
}

export function cellsY(word: number): number {
  return (word >> 3) & 63;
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

export function pointX(word: number): number {
  return word & 127;
}

export function pointY(word: number): number {
  return (word >> Y_SHIFT) & 63;
}

export function copyWord(): number {
  return Command.Copy << COMMAND_SHIFT;
}
