import { DEFAULT_PALETTE } from "../../common/palette.ts";
import type { SaveFile } from "../console/save-file.ts";
import { BUTTON_NAMES, DEFAULT_START } from "../inputs.ts";
import type { Language, StartInputs } from "../inputs.ts";
import * as colors from "./colors.ts";
import type { Playback } from "./playback.ts";
import type { SaveDefault } from "./save.ts";

export const SCREEN_WIDTH = 80;
export const SCREEN_HEIGHT = 64;
export const TONE_CHANNELS = 4;
export const DEFAULT_SAVE_BLOCKS = 64;

/** Pixels, row by row: an RGB565 word each, or when indexed half a byte each, high half first. */
export class Surface {
  indexed = false;
  /** The same memory as `pixels`. */
  readonly bytes: Uint8Array;

  constructor(
    public width: number,
    public height: number,
    readonly pixels: Uint16Array,
  ) {
    this.bytes = new Uint8Array(pixels.buffer, pixels.byteOffset, pixels.byteLength);
  }
}

/** A call that changes the sound, with its arguments as the library receives them. */
export interface SoundCall {
  name:
    | "tone"
    | "play"
    | "stop"
    | "fx"
    | "playOK"
    | "playCancel"
    | "playTick"
    | "setVolume"
    | "mute"
    | "unmute";
  /**
   * For `fx`, the seven fields of each step that plays, in the order of `Sound_FX`. For `play`, the
   * data's size in bytes, a hash of it, and 1 if it loops.
   */
  args: number[];
}

export interface PowerOnInputs extends Partial<StartInputs> {
  /** The sketch's name. A save carries its first four characters, and must match if it is given. */
  name?: string;
}

/** The whole state of a console, as it is when a game's first statement runs. */
export class Machine {
  readonly screen: Surface;
  readonly lights = new Surface(2, 4, new Uint16Array(8));

  /** The pen and the background are inks: see drawing/pen.ts. */
  pen: number = colors.WHITE;
  background: number = colors.WHITE;
  palette: ArrayLike<number> = DEFAULT_PALETTE;
  cursorX = 0;
  cursorY = 0;
  /** Null stands for the built-in font. */
  font: { glyphs: ArrayLike<number>; cellWidth: number; cellHeight: number } | null = null;
  fontSize = 1;
  textWrap = true;

  popupText = "";
  popupFrames = 0;
  popupFramesLeft = 0;

  frameCount = 0;
  timePerFrame = 40;
  needsRepaint = false;
  /** For each button, the frames for which it has been down, or `RELEASED`. */
  readonly buttons = new Uint16Array(BUTTON_NAMES.length);

  randomHigh = 0;
  randomLow: number;

  /** A frequency of 0 marks a channel with no tone, and a time of 0 a tone that plays until stopped. */
  readonly toneHertz = new Uint32Array(TONE_CHANNELS);
  readonly toneMillisLeft = new Int32Array(TONE_CHANNELS);
  readonly playbacks = new Array<Playback | null>(TONE_CHANNELS).fill(null);
  volume: number;
  mute: boolean;

  readonly card: boolean;
  readonly name: string | undefined;
  readonly saveAtStart: Uint8Array | null;
  /** Null until the game first touches its save. */
  saveFile: SaveFile | null = null;
  saveBlocks = DEFAULT_SAVE_BLOCKS;
  saveDefaults: readonly SaveDefault[] = [];

  readonly language: Language;
  log = "";
  soundCalls: SoundCall[] = [];

  constructor(
    inputs: PowerOnInputs = {},
    pixels: Uint16Array = new Uint16Array(SCREEN_WIDTH * SCREEN_HEIGHT),
  ) {
    this.screen = new Surface(SCREEN_WIDTH, SCREEN_HEIGHT, pixels.fill(0));
    this.randomLow = (inputs.seed ?? DEFAULT_START.seed) | 0 || 1;
    this.volume = inputs.volume ?? DEFAULT_START.volume;
    this.mute = inputs.mute ?? DEFAULT_START.mute;
    this.card = inputs.card ?? DEFAULT_START.card;
    this.name = inputs.name;
    this.saveAtStart = this.card && inputs.save ? Uint8Array.from(inputs.save) : null;
    this.language = inputs.language ?? DEFAULT_START.language;
  }
}

/** The console that facade calls act on. One exists from the start, so a plain import works. */
export let machine = new Machine();

/** The framebuffer that the module-level statements of a plainly imported game have seen. */
export const FIRST_FRAMEBUFFER = machine.screen.pixels;

export function useMachine(next: Machine): void {
  machine = next;
}
