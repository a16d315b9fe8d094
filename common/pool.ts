// The pool's rules, as codegen/support/ has them, for the compiler and the emulator.

export const WORD_BYTES = 4;
/** With its header, as are all sizes in words. */
export const LIST_WORDS = 3;
/** A map is a cell for its keys and a list of its values. A set is just a list. */
export const MAP_WORDS = 4 + LIST_WORDS;

export function cellWords(bytes: number): number {
  return 1 + Math.ceil(bytes / WORD_BYTES);
}

/** The capacity that a list grows to: the first of 4, 8, 12, 16, 24, 32… that is enough. */
export function capacityFor(needed: number): number {
  let room = 4;
  while (room < needed) room *= 2;
  return room >= 16 && room * 0.75 >= needed ? room * 0.75 : room;
}

/**
 * The console collects when more of its words than this are in use: after a frame, before a turn of
 * a loop, or after a loop. `start` were in use when that loop began.
 */
export function thresholdOf(when: "frame" | "turn" | "exit", words: number, start = 0): number {
  const share = (fraction: number): number => Math.floor(words * fraction);
  if (when === "frame") return Math.floor(words / 3);
  if (when === "turn") return Math.max(share(3 / 4), start + share(1 / 16));
  const [usual, whenLow] = [start + share(1 / 16), start + share(1 / 64)];
  return Math.min(Math.max(share(1 / 2), usual), Math.max(share(3 / 4), whenLow));
}

/** What the console makes in the pool at one place in the source. */
export interface PoolSite {
  /** An index into the script's `sites`. */
  at: number;
  /** Of an object, a box, or a list or map without its elements. */
  words: number;
  /** Set if there are elements: the bytes of one, or those of a map's key and of its value. */
  elementBytes?: number[];
  /** How many elements are sure to be made room for at the start. */
  length?: number;
  /** It starts without elements and is given them one by one. */
  grows?: boolean;
  /** It is the list that `filter` gives, which keeps all the room that it was made with. */
  keepsRoom?: boolean;
  /** Its elements are new strings. */
  hasNewTexts?: boolean;
  /** The value that JavaScript has at this place is not the thing that is made. */
  isHidden?: boolean;
  /** It holds nothing that may be in the pool. */
  isLeaf?: boolean;
  /** Of the boxes that a closure keeps alive. */
  boxWords?: number;
}

/** The key under which a script adds its pool to a game's exports, if the game has one. */
export const POOL = Symbol.for("gamebuino-ts.pool");

/** A running game's pool, in bytes. No figure is below the console's. */
export interface PoolView {
  readonly bytes: number;
  /** The most that was in use during the last frame, garbage included. */
  readonly peak: number;
  /** What could still be reached at its end. */
  readonly live: number;
  /** Lowers the count to what is alive, as if the console had collected too. */
  collect(): void;
  /** The module-level variables that keep it, the largest first. */
  holders(): { name: string; bytes: number }[];
  /** What each line has taken since the start, the largest first. */
  lines(): { file: string; line: number; count: number; bytes: number }[];
}
