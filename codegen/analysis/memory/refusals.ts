import * as problems from "../../diagnostics/catalog.ts";
import type { Diagnostics } from "../../diagnostics/diagnostic.ts";
import { elementSlot } from "../../ir/build.ts";
import type { Expr, Fn, Program } from "../../ir/nodes.ts";
import { walk } from "../../ir/statements.ts";
import type { Struct, Type } from "../../ir/types.ts";
import { nodeOf } from "../../ir/walk.ts";
import type { Flow } from "../flows.ts";
import { isConstant } from "./constancy.ts";
import type { Demands } from "./demands.ts";
import type { Lifetimes } from "./lifetimes.ts";
import type { MemoryDraft } from "./table.ts";

export interface Planned {
  readonly program: Program;
  readonly flows: readonly Flow[];
  readonly demands: Demands;
  readonly lifetimes: Lifetimes;
  readonly memory: MemoryDraft;
}

/** Reports the uses of memory that no home makes right. */
export function refuseUnplaceable(planned: Planned, found: Diagnostics): void {
  for (const [fn, body] of planned.program.bodies)
    walk(body, { expression: (each) => checkLibraryUse(planned, each, fn, found) });
  checkViews(planned, found);
}

function checkViews({ demands, flows, lifetimes }: Planned, found: Diagnostics): void {
  // Each `subarray` is a new object in JavaScript, and only an address in C++.
  const problem = problems.unsupportedSyntax(
    "Comparing a `subarray`",
    "Compare the offsets instead.",
  );
  for (const view of demands.compared.views)
    if (view.kind === "view" && !view.isFromStart) found.report(problem, view.node);
  for (const { slot, value, how, isGlobal, fn } of flows) {
    const isPassing = how === "argument" || how === "return" || (how === "declare" && !isGlobal);
    if (
      slot.type.kind === "array" &&
      !isPassing &&
      lifetimes.targetsOf(value, fn).includes("insidePool")
    )
      found.report(problems.viewOfPool(), nodeOf(value) ?? fn.node);
  }
}

function checkLibraryUse(
  { memory, lifetimes }: Planned,
  use: Expr,
  fn: Fn,
  found: Diagnostics,
): void {
  const { operands, node } = use;
  const library = libraryOf(use.kind === "field" ? operands[0] : use);
  const isRecord = use.kind === "allocate" && use.form === "record";
  const isFixed = (part: Expr): boolean =>
    part.kind === "allocate" ? memory.homeOf(part) === "flash" : isConstant(memory, part);
  if (library && (use.kind === "field" || (isRecord && !operands.every(isFixed))))
    found.report(problems.libraryRecord(library.name), node ?? operands[0].node);
  if (!("binding" in use)) return;
  for (const table of operands) checkLibraryTable(memory, table, found);
  const stray = use.arguments
    .flatMap((each) => (each.isKept ? each.operands.map((index) => operands[index]) : []))
    .find((value) => lifetimes.targetsOf(value, fn).some((target) => target !== "lasting"));
  if (stray) found.report(problems.mustBeStatic(use.binding.name), stray.node ?? node);
}

/** The library reads records that lie side by side, not pointers to them. */
function checkLibraryTable(memory: MemoryDraft, table: Expr, found: Diagnostics): void {
  const element = elementSlot(table);
  const library = libraryOf(element);
  if (!library) return;
  if (memory.fixedLength(table) === 0) memory.hold(element, { owns: true });
  if (!memory.holdingOf(element).owns)
    found.report(problems.libraryRecord(library.name), table.node);
}

function libraryOf({ type }: { type: Type }): Struct | undefined {
  return type.kind === "object" && type.struct.library ? type.struct : undefined;
}
