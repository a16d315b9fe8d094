import type { Effects } from "../analysis/effects.ts";
import { MemoryDraft, type Memory } from "../analysis/memory/table.ts";
import type { Signedness } from "../analysis/signedness.ts";
import type { Declaration, Fn, Item, Module, Program, Stmt, Variable } from "../ir/nodes.ts";
import { assignedVariables } from "./copies.ts";
import { discard, order } from "./expressions.ts";
import { Sequencer, type Ordering } from "./sequencer.ts";
import { orderStatements } from "./statements.ts";

interface Tables {
  readonly effects: Effects;
  readonly signedness: Signedness;
  readonly memory: Memory;
}

/**
 * Rewrites every function so that C++ evaluates it in JavaScript's order, and gives each array and
 * object its memory. The table that comes back also covers the variables that this adds.
 */
export function orderProgram(
  program: Program,
  { effects, signedness, memory: planned }: Tables,
): { program: Program; memory: Memory } {
  const memory = new MemoryDraft(planned);
  const visitors = { order, discard, statements: orderStatements };
  const assigned = assignedVariables(program);
  const whole: Ordering = {
    program,
    effects,
    signedness,
    assigned,
    memory,
    keptFields: new Map(),
    visitors,
  };
  const bodies = new Map<Fn, readonly Stmt[]>();
  const globals = new Map<Fn, Map<Variable, Declaration[]>>();
  for (const [fn, body] of program.bodies) {
    const s = new Sequencer(whole, fn);
    bodies.set(fn, s.region(() => s.statements(body))[0]);
    globals.set(fn, s.globals);
  }
  const modules = program.modules.map((module) =>
    withDeclarations(module, globals.get(module.start) ?? new Map()),
  );
  return { program: { ...program, modules, bodies, keptFields: whole.keptFields }, memory };
}

/** The comments on a variable go before the storage that its value needs. */
function withDeclarations(module: Module, globals: ReadonlyMap<Variable, Declaration[]>): Module {
  const unlisted = new Map(globals);
  const items = module.items.flatMap((item): Item[] => {
    const declarations = item.kind === "declare" && globals.get(item.variable);
    if (!declarations) return [item];
    unlisted.delete(item.variable);
    return declarations.map((each, at) => ({
      ...each,
      before: at === 0 ? item.before : [],
      after: each.variable === item.variable ? item.after : undefined,
    }));
  });
  const others = [...unlisted.values()].flat().map((each): Item => ({ ...each, before: [] }));
  return { ...module, items: [...items, ...others] };
}
