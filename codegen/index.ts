import type { GameScript } from "../common/game.ts";
import type { GeneratedSketch } from "../common/sketch.ts";
import { CallGraph } from "./analysis/calls.ts";
import { checkDispatch } from "./analysis/dispatch.ts";
import { Effects } from "./analysis/effects.ts";
import { flowsOf } from "./analysis/flows.ts";
import { planMemory } from "./analysis/memory.ts";
import { Ranges } from "./analysis/ranges.ts";
import { findUnsigned } from "./analysis/signedness.ts";
import { measureStatics, type StaticRam } from "./analysis/sizes.ts";
import { checkTables } from "./analysis/tables.ts";
import { refuseComparedViews } from "./analysis/views.ts";
import { findWideSlots } from "./analysis/widths.ts";
import { atImports, type Asset } from "./assets/listing.ts";
import { checkedScript } from "./checked/script.ts";
import { lineFinder } from "./cpp/positions.ts";
import { writeSketch } from "./cpp/sketch.ts";
import { chainTooLong } from "./diagnostics/catalog.ts";
import { Diagnostics, type Diagnostic } from "./diagnostics/diagnostic.ts";
import type { Program } from "./ir/nodes.ts";
import { lowerProgram } from "./lower/program.ts";
import { orderProgram } from "./order/statements.ts";
import { checkSources, type Sources } from "./source/check.ts";

export { formatDiagnostic, type Diagnostic } from "./diagnostics/diagnostic.ts";
export type { StaticRam } from "./analysis/sizes.ts";

export interface CompiledGame {
  readonly sketch: GeneratedSketch;
  staticRam: StaticRam;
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
    if (!(error instanceof RangeError && error.message.includes("call stack"))) throw error;
    found.add(chainTooLong());
  }
  return { game, diagnostics: atImports(found.inSourceOrder(), assets), files, assets };
}

function translate(
  sources: Sources,
  found: Diagnostics,
  { defersSketch }: CompileOptions,
): CompiledGame | undefined {
  const program = lowerProgram(sources, found);
  const calls = new CallGraph(program);
  analyse(program, calls, found);
  if (found.hasErrors) return undefined;

  // The emulator's checks follow the source's order, which the next pass replaces.
  const bodies = new Map(program.functions.map((fn) => [fn, fn.body]));
  orderProgram(program, new Effects(program, calls));
  const flows = flowsOf(program);
  const ranges = new Ranges(program, flows);
  findWideSlots(program, flows, ranges);
  const staticRam = measureStatics(program, found);
  if (found.hasErrors) return undefined;

  const write = (): GeneratedSketch =>
    writeSketch(program, ranges, calls, lineFinder(sources.entry));
  let sketch = defersSketch ? undefined : write();
  let script: GameScript | undefined;
  return {
    get sketch() {
      return (sketch ??= write());
    },
    staticRam,
    script: () => (script ??= checkedScript({ sources, program, bodies, staticRam })),
  };
}

/** Runs on a program with errors too, so that one run reports all of them. */
function analyse(program: Program, calls: CallGraph, found: Diagnostics): void {
  const isWhole = !found.hasErrors;
  try {
    const flows = flowsOf(program);
    findUnsigned(program, flows);
    checkTables(flows, found);
    checkDispatch(program, flows, found);
    planMemory(program, calls, found);
    refuseComparedViews(program, found);
  } catch (error) {
    if (isWhole) throw error;
  }
}
