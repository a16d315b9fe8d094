import type { SourceLine } from "./sketch.ts";

import type { POOL, PoolView } from "./pool.ts";

/** The key under which a script adds its variables to a game's exports. */
export const VARIABLES = Symbol.for("gamebuino-ts.variables");
/** The key of a method that gives an object's `#fields`, or a class's static ones, by name. */
export const PRIVATE_FIELDS = Symbol.for("gamebuino-ts.privateFields");

/** A module-level variable, or a class that has static fields. */
export interface GameVariable {
  /** The file's path from the entry's folder. */
  module: string;
  name: string;
  isConstant: boolean;
  read(): unknown;
}

/** What a game's entry file exports. */
export interface GameExports {
  setup?(): void;
  loop(): void;
  /** Takes the words that the desktop sends, just before the frame's `loop`. */
  receive?(word: number): void;
  /** Every module's variables, exported or not, in the order in which they come to be. */
  [VARIABLES]?(): GameVariable[];
  [POOL]?: PoolView;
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
  /** Works out the map from `code` to the game's files. A copy of the script does not have it. */
  sourceMap?(): ScriptSourceMap;
}

/** A standard source map. It is exact to the line, and its sources are absolute paths. */
export interface ScriptSourceMap {
  version: 3;
  sources: string[];
  sourcesContent: string[];
  names: string[];
  mappings: string;
}

/** What the typed IR can ask the emulator to make sure of. */
export type Assumption =
  | ("present" | "defined" | "noDefault" | "oldValue" | "unreachable")
  | ("oneZero" | "whole" | "cut" | "length")
  | ("index" | "noGap" | "gaps" | "allPresent" | "character")
  | ("has" | "keyed" | "keyExists" | "ownKey" | "allowedKey" | "noUndefined" | "hasKeys");

/** The functions that a script calls. emulator/checks/ has them. */
export type CheckName =
  | Exclude<Assumption, "noDefault">
  | ("int32" | "exact" | "within" | "allWithin" | "divisor" | "math" | "noResult")
  | ("charCodeAt" | "charAt" | "wellFormed" | "changeCase")
  | ("fill" | "subarray" | "set" | "shorter" | "visit" | "mapFrom" | "sort" | "toSorted")
  | ("step" | "enter" | "leave" | "calling" | "mark" | "blame" | "entrance" | "unchecked")
  | ("withElementBytes" | "newPool" | "first");

/** A variable, a field or an array that is a double, and a line whose fraction can reach it. */
export interface FractionUse {
  name: string;
  cause?: SourceLine;
}

/** The names under each `file:line`, in the order of the source. */
export function byCause(uses: readonly FractionUse[]): [cause: string, names: string[]][] {
  const groups = new Map<string, string[]>();
  for (const { name, cause } of uses) {
    const key = cause ? `${cause.file}:${cause.line}` : "elsewhere";
    groups.set(key, [...(groups.get(key) ?? []), name]);
  }
  return [...groups].sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }));
}
