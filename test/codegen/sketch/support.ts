import { join } from "node:path";
import { expect } from "vitest";
import { compile, formatDiagnostic } from "../../../codegen/index.ts";
import { temporaryFolder } from "../../support/workspace.ts";

export function gameOf(files: string | Record<string, string>) {
  const folder = temporaryFolder(typeof files === "string" ? { "main.ts": files } : files);
  const { game, diagnostics } = compile(join(folder, "main.ts"));
  expect(diagnostics.map(formatDiagnostic)).toEqual([]);
  return game!;
}

/** The part of a sketch that comes from the game's files. */
export function gamePart(files: string | Record<string, string>) {
  const { sketch } = gameOf(files);
  const start = sketch.indexOf("}  // namespace gbts\n") + "}  // namespace gbts\n".length;
  return sketch.slice(start, sketch.indexOf("}  // namespace game")).trim();
}
