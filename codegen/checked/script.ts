import type { GameScript } from "../../emulator/game.ts";
import type { StaticRam } from "../analysis/sizes.ts";
import type { Fn, Program, Stmt } from "../ir/nodes.ts";
import type { Sources } from "../source/check.ts";

export interface AnalysedGame {
  sources: Sources;
  program: Program;
  /** Each function's body in the source's order of evaluation. */
  bodies: Map<Fn, Stmt[]>;
  staticRam: StaticRam;
}

export function checkedScript(game: AnalysedGame): GameScript {
  throw new Error(`not written yet: ${game.sources.entry.fileName}`);
}
