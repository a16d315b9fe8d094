import type { Diagnostic } from "../../codegen/index.ts";
import type { SeedChoice } from "../page/page-data.ts";
import { aboutGame } from "./about.ts";
import { bundlePageCode } from "./browser-code.ts";
import { Builder, type GameSource } from "./builder.ts";
import { renderPage } from "./html.ts";

export interface Bundle {
  /** Absent when any diagnostic is an error. */
  html?: string;
  diagnostics: Diagnostic[];
}

/** The emulator and a game as one HTML file that needs no server. */
export async function bundleGame(source: GameSource, seed: SeedChoice): Promise<Bundle> {
  const builder = new Builder(source);
  const [code, build] = await Promise.all([bundlePageCode(), builder.build()]);
  const { sketch } = builder;
  const html =
    build.game && renderPage(code, { name: source.name, seed, build, sketch }, aboutGame(source));
  return { html, diagnostics: build.diagnostics };
}
