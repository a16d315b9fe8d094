/** The buttons that belong to a game. A button's place here is its bit in a mask. */
export const BUTTON_NAMES = ["DOWN", "LEFT", "RIGHT", "UP", "A", "B", "MENU"] as const;
export type ButtonName = (typeof BUTTON_NAMES)[number];

/** The eighth button, which only a firmware that runs as flashed can see. */
export const HOME = 1 << BUTTON_NAMES.length;
/** A game gets no HOME. In its masks that bit says that the menu came before the frame. */
export const REPAINT = HOME;

export const LANGUAGES = ["en", "fr", "de", "es"] as const;
export type Language = (typeof LANGUAGES)[number];

/** The state of the console at power-on. */
export interface StartInputs {
  /** From 1 to 2^32 - 1. */
  seed: number;
  card: boolean;
  /** The bytes of SAVE.SAV, or null when the card has none. */
  save: Uint8Array | null;
  language: Language;
  volume: number;
  mute: boolean;
}

export const DEFAULT_START: StartInputs = {
  seed: 1,
  card: true,
  save: null,
  language: "en",
  volume: 6,
  mute: false,
};

/** Signed 32-bit words for the game's `receive`, delivered after the frame's buttons are read. */
export interface Message {
  frame: number;
  words: number[];
}

/** Everything that a run depends on. */
export interface RunInputs extends StartInputs {
  /** `buttons[k - 1]` is the mask of frame k, so the length is the number of frames. */
  buttons: Uint8Array;
  messages: Message[];
}
