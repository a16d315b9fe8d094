/**
 * What a game adds to the desktop emulator: the default export of the module that package.json
 * names as `gamebuino.desktop`. The module runs in the browser and may import any package.
 *
 * A hook reaches the game only through words: signed 32-bit integers for its `receive`, all
 * delivered just before the next frame's `loop`. A recording holds them, so the run replays in C++.
 */
export interface DesktopHook {
  /** Takes a file that is dropped or chosen, and text that is pasted. */
  open?: {
    /** The button's text, such as "Open level". */
    label: string;
    read(file: OpenedFile): Opened;
  };

  /** Takes what a mouse, pen or finger draws on the screen. */
  draw?: {
    /** One line of help, such as "Drag to draw walls, right-drag to erase". */
    hint: string;
    words(stroke: Stroke): readonly number[];
  };

  /** Gets text out of the game, for the clipboard. */
  copy?: {
    /** The button's text, such as "Copy level". */
    label: string;
    /** Words that make `receive` log the state. */
    request: readonly number[];
    /** Turns what that one frame logged into the text. A thrown error's message is shown. */
    text(log: string): string;
  };
}

export interface OpenedFile {
  /** Empty for pasted text. */
  name: string;
  /** Pasted text comes as UTF-8. */
  bytes: Uint8Array;
}

/** The page shows `note` or `error` as plain text. An error, thrown or returned, sends nothing. */
export type Opened = { words: readonly number[]; note?: string } | { error: string };

/** The part of a stroke that is new since the last call. */
export interface Stroke {
  /** Pixels of the screen in its present mode, in order and without gaps. There is at least one. */
  points: readonly Point[];
  /** Whether the pointer has just gone down. */
  first: boolean;
  /** Whether it is the right button, Shift is held, or the page's Eraser is on. */
  secondary: boolean;
  /** The RGB565 colour that the stroke's first pixel had when the pointer went down. */
  startColor: number;
  /** 80 or 160: the width of the mode whose pixels the points are. */
  screenWidth: number;
}

export interface Point {
  x: number;
  y: number;
}
