import type { FractionUse, GameScript } from "../common/game.ts";
import type { GeneratedSketch } from "../common/sketch.ts";
import { listFractions } from "./analysis/fractions.ts";
import { analyse } from "./analysis/index.ts";
import type { StaticRam } from "./analysis/statics.ts";
import { atImports, type Asset } from "./assets/listing.ts";
import { checkedScript } from "./checked/script.ts";
import { lineFinder } from "./cpp/positions.ts";
import { writeSketch } from "./cpp/sketch.ts";
import { chainTooLong } from "./diagnostics/catalog.ts";
import { Diagnostics, type Diagnostic } from "./diagnostics/diagnostic.ts";
import { typedProgram } from "./front.ts";
import { planPool } from "./pool/index.ts";
import { checkSources, type Sources } from "./source/check.ts";

export { formatDiagnostic, type Diagnostic } from "./diagnostics/diagnostic.ts";
export type { StaticRam } from "./analysis/statics.ts";

export interface CompiledGame {
  readonly sketch: GeneratedSketch;
  staticRam: StaticRam;
  /** Absent for a game that needs no pool. */
  poolBytes?: number;
  /** What inference made a double. */
  fractions: FractionUse[];
  script(): GameScript;
}

export interface Compilation {
  /** Absent when any diagnostic is an error. */
  game?: CompiledGame;
  diagnostics: Diagnostic[];
  /** Absolute paths of the game's source files, for a watcher. */
  files: string[];
  /** The pictures, sounds, data and music, with what each takes of flash. */
  assets: Asset[];
}

export interface CompileOptions {
  /** Writes the sketch only when it is first read, for a caller that needs the script sooner. */
  defersSketch?: boolean;
  /** The size of the pool, if the game needs one. By default it is all the RAM that is left. */
  poolBytes?: number;
}

/** Later calls in one process reuse the parsed library and facade, so they are quick. */
export function compile(entry: string, options: CompileOptions = {}): Compilation {
  const found = new Diagnostics();
  let files = [entry];
  let assets: Asset[] = [];
  let game: CompiledGame | undefined;
  try {
    const checked = checkSources(entry, found);
    [files, assets] = [checked.paths, checked.assets];
    game = checked.sources && translate(checked.sources, found, options);
  } catch (error) {
    // The limit on nesting cannot see a long chain of files, types or constants.
    if (error instanceof RangeError && error.message.includes("call stack"))
      found.add(chainTooLong());
    // A program with errors has gaps. The passes go on while they can, to report more of them.
    else if (!found.hasErrors) throw error;
  }
  return { game, diagnostics: atImports(found.inSourceOrder(), assets), files, assets };
}

function translate(
  sources: Sources,
  found: Diagnostics,
  { defersSketch, poolBytes }: CompileOptions,
): CompiledGame | undefined {
  const { program, precomputed, fractions } = typedProgram(sources, found);
  const analysed = analyse(program, found);
  const pool = analysed && planPool(analysed, poolBytes, found);
  if (!analysed || found.hasErrors) return undefined;

  const lineOf = lineFinder(sources.entry);
  const write = (): GeneratedSketch => writeSketch(analysed, pool, lineOf);
  let sketch = defersSketch ? undefined : write();
  let script: GameScript | undefined;
  return {
    get sketch() {
      return (sketch ??= write());
    },
    staticRam: analysed.staticRam,
    poolBytes: pool?.bytes,
    fractions:
      fractions.size > 0
        ? listFractions(program, fractions).map(({ name, cause }) => ({
            name,
            cause: lineOf(cause),
          }))
        : [],
    script: () => (script ??= checkedScript({ sources, analysed, pool, precomputed })),
  };
}
