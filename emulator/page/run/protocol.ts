import type { GameScript, SourceLocation } from "../../../common/game.ts";
import type { DisplayMode } from "../../console/index.ts";
import type { Message, StartInputs } from "../../inputs.ts";

/** What the page asks of the worker. Each request gets one `Progress`. */
export type Request = StartRequest | RunRequest;

/** Powers on afresh, and runs `setup`. */
export interface StartRequest extends Program {
  start: StartInputs;
}

export interface Program {
  name: string;
  script: GameScript;
  /** Comments for the end of the script, which lead a debugger to the game's own files. */
  forDebugger?: string;
}

/** Runs the next frames. The worker may stop short, so as to answer promptly. */
export interface RunRequest {
  buttons: Uint8Array;
  messages: Message[];
  /** Frames before this one come back only when their number is a multiple of `stride`. */
  keepFrom: number;
  stride: number;
}

export interface Progress {
  /** The number of the last frame run; 0 is `setup`. */
  at: number;
  frames: Frame[];
  log: LogEntry[];
  writes: SaveWrite[];
  fault?: RunFault;
}

/** What one frame did to the run's own SAVE.SAV. */
export interface SaveWrite {
  frame: number;
  before: Uint8Array | null;
  after: Uint8Array;
  /** Those that it set or deleted, even to the value that they had. */
  blocks: number[];
}

export interface Frame {
  number: number;
  /** The framebuffer. `pictureOf` makes it colours in any mode. */
  screen: Uint16Array;
  mode: DisplayMode;
  lights: Uint16Array;
  millis: number;
  /** Absent in silence. */
  samples?: Float32Array<ArrayBuffer>;
}

export interface LogEntry {
  frame: number;
  text: string;
}

export interface RunFault {
  frame: number;
  reason: string;
  location?: SourceLocation;
}
