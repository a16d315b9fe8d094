import type { CardFiles } from "../../hardware/parts/fat.ts";

/** A firmware to play, as the page's data or the tab's storage holds it. Bytes are in base 64. */
export interface Firmware {
  fileName: string;
  bin: string;
  powerOn?: boolean;
  /** What is on the card, under whatever the browser has kept. */
  files?: [path: string, bytes: string][];
  /** In the order of their addresses, if it came with symbols. */
  functions?: [address: number, name: string][];
}

export interface Start {
  bin: Uint8Array;
  card: CardFiles;
  powerOn: boolean;
  seed: number;
  functions: Firmware["functions"];
}

export interface Advance {
  millis: number;
  buttons: number;
}

/** What has happened in one `Advance`. */
export interface Report {
  /** 160x128 RGB565. */
  screen: Uint16Array;
  lights: Uint16Array;
  samples: Float32Array<ArrayBuffer>;
  /** How many pictures have been shown since the start. */
  pictures: number;
  /** The card's files that have changed. A deleted one has no bytes. */
  changes: [path: string, bytes?: Uint8Array][];
  /** The path of the file that the loader has flashed, if it has. */
  launched?: string;
  /** Why the console has stopped for good. */
  stop?: string;
}
