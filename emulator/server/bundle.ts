import type { Diagnostic } from "../../codegen/index.ts";
import type { SeedChoice } from "../page/page-data.ts";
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
  const [code, build] = await Promise.all([bundlePageCode(), new Builder(source).build()]);
  const html = build.game && renderPage(code, { name: source.name, seed, build });
  return { html, diagnostics: build.diagnostics };
}
