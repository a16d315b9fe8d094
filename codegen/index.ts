import type { GameScript, SourceLocation } from "../emulator/game.ts";

export interface Diagnostic {
  code: string;
  severity: "error" | "warning";
  message: string;
  remedy: string;
  location?: SourceLocation;
}

export interface StaticRam {
  bytes: number;
  /** Largest first. */
  items: { name: string; bytes: number }[];
}

export interface CompiledGame {
  sketch: string;
  staticRam: StaticRam;
  script(): GameScript;
}

export interface Compilation {
  /** Absent when any diagnostic is an error. */
  game?: CompiledGame;
  diagnostics: Diagnostic[];
  /** Absolute paths of the game's source files, for a watcher. */
  files: string[];
}

/** Later calls in one process reuse the parsed library and facade, so they are quick. */
export function compile(entry: string): Compilation {
  throw new Error(`not written yet: ${entry}`);
}

export function formatDiagnostic(diagnostic: Diagnostic): string {
  return diagnostic.message;
}
