import type { Diagnostics } from "../diagnostics/diagnostic.ts";
import type { Program } from "../ir/nodes.ts";
import { orderProgram } from "../order/program.ts";
import { CallGraph } from "./calls.ts";
import { Effects } from "./effects.ts";
import { flowsOf, type Flow } from "./flows.ts";
import { withLoopsForGarbage } from "./memory/generated.ts";
import { planMemory } from "./memory/plan.ts";
import type { Memory } from "./memory/table.ts";
import { Ranges } from "./ranges.ts";
import { Signedness } from "./signedness.ts";
import { Sizes } from "./sizes.ts";
import { measureStatics, type StaticRam } from "./statics.ts";
import { checkTables } from "./tables.ts";
import { Widths } from "./widths.ts";

/** A program and its side tables: all that the two outputs are written from. */
export interface Analysed {
  /** In the source's order of evaluation, which the emulator's checks follow. */
  readonly program: Program;
  /** Those of `program`. */
  readonly flows: readonly Flow[];
  /** The same program as C++ must evaluate it. The tables below cover both. */
  readonly ordered: Program;
  readonly calls: CallGraph;
  readonly effects: Effects;
  readonly signedness: Signedness;
  readonly memory: Memory;
  readonly ranges: Ranges;
  readonly widths: Widths;
  readonly sizes: Sizes;
  readonly staticRam: StaticRam;
}

/** Nothing, if the program is refused. */
export function analyse(typed: Program, found: Diagnostics): Analysed | undefined {
  const calls = new CallGraph(typed);
  const {
    program,
    flows,
    memory: planned,
  } = planMemory(withLoopsForGarbage(typed, calls), calls, found);
  const meant = new Signedness(flows);
  checkTables(flows, meant, found);
  if (found.hasErrors) return undefined;

  const effects = new Effects(program, calls, planned);
  const { program: ordered, memory } = orderProgram(program, {
    effects,
    signedness: meant,
    memory: planned,
  });
  const orderedFlows = flowsOf(ordered, calls);
  const signedness = new Signedness(orderedFlows, meant);
  const ranges = new Ranges(ordered, orderedFlows, signedness, memory);
  const widths = new Widths(ordered, orderedFlows, { ranges, signedness, memory });
  const sizes = new Sizes(ordered, memory, widths);
  const staticRam = measureStatics(ordered, memory, sizes, found);
  if (found.hasErrors) return undefined;
  const tables = { calls, effects, signedness, memory, ranges, widths, sizes, staticRam };
  return { program, flows, ordered, ...tables };
}
