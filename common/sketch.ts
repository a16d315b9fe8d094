/** The file beside a generated `.ino` that holds its support code. */
export const SUPPORT_HEADER = "gbts.h";
export const INCLUDE_SUPPORT = `#include "${SUPPORT_HEADER}"`;

/** The C++ of a sketch folder. One that was written by hand may have no header. */
export interface SketchFiles {
  ino: string;
  header?: string;
}

/** A line of a game's TypeScript, from 1. The path is relative to the entry's folder. */
export interface SourceLine {
  file: string;
  line: number;
}

/** A function, struct, enum or variable at the top level of the `.ino`. */
export interface DefinitionRange {
  /** As the C++ spells it inside `namespace game`, such as `Frog::jump`. */
  name: string;
  /** Lines of the `.ino`, from 1. Both belong to the definition. */
  first: number;
  last: number;
  at?: SourceLine;
}

export interface GeneratedSketch extends SketchFiles {
  header: string;
  /** Where line `n` of the `.ino` comes from, at index `n - 1`. */
  lines: (SourceLine | undefined)[];
  /** In the order of the `.ino`. */
  definitions: DefinitionRange[];
}

/** The sketch as one file, which needs no folder around it. */
export function standalone({ ino, header = "" }: SketchFiles): string {
  return ino.replace(INCLUDE_SUPPORT, () => header.replace("#pragma once\n", "").trim());
}
