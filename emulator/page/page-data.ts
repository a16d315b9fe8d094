import type { Diagnostic, StaticRam } from "../../codegen/index.ts";
import type { FractionUse, GameScript } from "../../common/game.ts";
import type { Firmware } from "./firmware/protocol.ts";

/** One compilation, as the server sends it and a bundle holds it. */
export interface Build {
  /** Equal for equal builds. */
  id: string;
  diagnostics: Diagnostic[];
  /** Absent when any diagnostic is an error. */
  game?: BuiltGame;
}

export interface BuiltGame {
  script: GameScript;
  /** The desktop hook, as a CommonJS module. */
  hook?: string;
  staticRam: StaticRam;
  poolBytes?: number;
  fractions: FractionUse[];
  /** The static bytes past which the compiler warns. */
  ramBudget: number;
}

/** The C++ of the latest build that had no errors. It follows that build, which plays without it. */
export interface Sketch {
  /** The `.ino`. */
  text: string;
  /** The support code that it includes. */
  header: string;
  /** What the last edit that changed the sketch did to it. */
  hunks: Hunk[];
}

export interface Hunk {
  /** The first line's number in the new sketch. */
  start: number;
  /** Each begins with "+", "-" or a space. */
  lines: string[];
}

/** A number, or a new one at each start. */
export type SeedChoice = number | "random";

/** What the HTML file tells the page's code. */
export interface PageData {
  name: string;
  seed: SeedChoice;
  build: Build;
  sketch?: Sketch;
  /** The code of the worker that runs the game. */
  worker: string;
  /** The code of the worker that runs a firmware. */
  firmwareWorker: string;
  /** If there is one, the page plays it, and there is no game. */
  firmware?: Firmware;
  /** Absent in a bundle. It differs when another game or release answers at the address. */
  serverId?: string;
}

export interface ServerEvent {
  serverId: string;
  build?: Build;
  sketch?: Sketch;
}

/** A line of the answer to a recording posted to /cycles. All but the last tell the progress. */
export type CyclesAnswer = { framesDone: number } | Cycles | { error: string };

export interface Cycles {
  meanCycles: number;
  worstCycles: number;
  worstFrame: number;
  frameCycles: number[];
  staticRam: number;
  stack: number;
  flash: number;
  functions: { name: string; cycles: number }[];
}
