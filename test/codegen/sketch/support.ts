import { expect } from "vitest";
import { formatDiagnostic } from "../../../codegen/index.ts";
import { compileFiles } from "../../support/compile-files.ts";

export function gameOf(files: string | Record<string, string>) {
  const { game, diagnostics } = compileFiles(
    typeof files === "string" ? { "main.ts": files } : files,
  );
  expect(diagnostics.map(formatDiagnostic)).toEqual([]);
  return game!;
}

/** The part of a sketch that comes from the game's files. */
export function gamePart(files: string | Record<string, string>) {
  const { ino } = gameOf(files).sketch;
  return ino.slice(ino.indexOf("// === "), ino.indexOf("}  // namespace game")).trim();
}
