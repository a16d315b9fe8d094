/** What a game's entry file exports. */
export interface GameExports {
  setup?(): void;
  loop(): void;
  /** Takes the words that the desktop sends, just before the frame's `loop`. */
  receive?(word: number): void;
}

/** Runs a game's module-level statements afresh, against the console that is current. */
export type Game = () => GameExports;

/** A place in a game's source. Lines and columns count from 1. */
export interface SourceLocation {
  file: string;
  line: number;
  column: number;
  /** How many characters to underline. */
  length: number;
  sourceLine: string;
}

/** A game's own TypeScript with the fault checks added, as plain data that a page can load. */
export interface GameScript {
  code: string;
  /** The places that the checks in `code` name by index. */
  sites: SourceLocation[];
  /** The bytes of RAM that the game's data leaves for its stack. */
  stackRoom: number;
}
