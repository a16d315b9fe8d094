import type { Diagnostics } from "../../diagnostics/diagnostic.ts";
import type { Program } from "../../ir/nodes.ts";
import type { CallGraph } from "../calls.ts";
import { flowsOf, type Flow } from "../flows.ts";
import { Decisions } from "./decisions.ts";
import { findHomes } from "./homes.ts";
import { Lending } from "./lending.ts";
import { Lifetimes } from "./lifetimes.ts";
import { findPointers } from "./ownership.ts";
import { applyPoolRules, breakEndlessObjects } from "./pooling.ts";
import { chooseHoldings } from "./references.ts";
import { refuseUnplaceable } from "./refusals.ts";
import { MemoryDraft, type Memory } from "./table.ts";

export interface MemoryPlan {
  /** With the memory that calls lend. */
  readonly program: Program;
  readonly flows: readonly Flow[];
  readonly memory: Memory;
}

/**
 * Finds every array and object a home that outlasts its references. Each round starts from the
 * cheapest homes that earlier rounds have not ruled out, until one rules out nothing more.
 */
export function planMemory(typed: Program, calls: CallGraph, found: Diagnostics): MemoryPlan {
  const decisions = new Decisions();
  const lending = new Lending(typed, calls, decisions);
  const typedFlows = flowsOf(typed, calls);
  findPointers(typed, decisions);
  for (;;) {
    const before = decisions.count;
    const program = lending.lentProgram();
    const flows = program === typed ? typedFlows : flowsOf(program, calls);
    const memory = new MemoryDraft();
    const demands = chooseHoldings(program, calls, flows, decisions, memory);
    const homes = findHomes(program, demands, decisions, memory);
    const lifetimes = new Lifetimes(program, homes, calls, memory, flows);
    // Escapes that are found while a slot wrongly owns may be false.
    if (decisions.count === before) lifetimes.escapes.forEach((escape) => lending.move(escape));
    applyPoolRules(homes, flows, memory, decisions);
    breakEndlessObjects(program, homes, memory, decisions);
    if (decisions.count > before) continue;
    if (lifetimes.escapes.length > 0)
      throw new Error("Something outlives its memory, and has no other home.");
    refuseUnplaceable({ program, flows, demands, lifetimes, memory }, found);
    return { program, flows, memory };
  }
}
