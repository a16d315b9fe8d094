import * as problems from "../diagnostics/catalog.ts";
import type { Diagnostics } from "../diagnostics/diagnostic.ts";
import { elementSlot } from "../ir/build.ts";
import type { Expr, Fn, Program } from "../ir/nodes.ts";
import { root, type Struct, type Type } from "../ir/types.ts";
import { walk } from "../ir/walk.ts";
import type { CallGraph } from "./calls.ts";
import { isConstant } from "./constancy.ts";
import { flowsOf } from "./flows.ts";
import type { Homes } from "./homes.ts";
import { Lending } from "./lending.ts";
import { Lifetimes, type Escape } from "./lifetimes.ts";
import { analyseReferences } from "./references.ts";

/** Finds every array and object a place that outlasts its references, or refuses it. */
export function planMemory(program: Program, calls: CallGraph, found: Diagnostics): void {
  const lending = new Lending(program, calls);
  let lifetimes: Lifetimes;
  do {
    const flows = flowsOf(program);
    lifetimes = new Lifetimes(analyseReferences(program, flows), calls, flows);
  } while (lifetimes.escapes.filter((escape) => lending.move(escape)).length > 0);

  const onePerFlow = new Map(lifetimes.escapes.map((escape) => [escape.flow, escape]));
  for (const escape of onePerFlow.values()) reportEscape(escape, found);
  for (const fn of program.functions)
    walk(fn.body, { expression: (each) => checkLibraryUse(each, fn, lifetimes, found) });
  refuseEndlessObjects(lifetimes.homes, found);
}

function reportEscape({ made, region, flow, how }: Escape, found: Diagnostics): void {
  const { value, assignment } = flow;
  const lifetime = region.outer ? "one turn of its loop" : `one call of \`${region.fn.name}\``;
  const name = value.kind === "variable" ? value.variable.node : undefined;
  const node = value.node ?? name ?? assignment?.node ?? made.node ?? flow.fn.node;
  found.report(problems.outlives(lifetime, how), node);
}

function checkLibraryUse(use: Expr, fn: Fn, lifetimes: Lifetimes, found: Diagnostics): void {
  const { operands, node } = use;
  const library = libraryOf(use.kind === "field" ? operands[0] : use);
  const isRecord = use.kind === "allocate" && use.form === "record";
  const isFixed = (part: Expr): boolean =>
    part.kind === "allocate" ? part.home === "flash" : isConstant(part);
  if (library && (use.kind === "field" || (isRecord && !operands.every(isFixed)))) {
    found.report(problems.libraryRecord(library.name), node ?? operands[0].node);
  }
  if (!("binding" in use)) return;
  for (const table of operands) checkLibraryTable(table, found);
  const kept = use.arguments
    .filter(({ isKept }) => isKept)
    .map((each) => operands[each.operands[0]]);
  const stray = (use.kind === "allocate" ? [use, ...kept] : kept).find((value) =>
    lifetimes.mayBeOnStack(value, fn),
  );
  if (stray) found.report(problems.mustBeStatic(use.binding.name), stray.node ?? node);
}

/** The library reads records that lie side by side, not pointers to them. */
function checkLibraryTable(table: Expr, found: Diagnostics): void {
  const element = elementSlot(table);
  const library = libraryOf(element);
  if (!library) return;
  const isAlwaysEmpty = element.lengths === undefined;
  if (isAlwaysEmpty) element.owns = true;
  if (!element.owns) found.report(problems.libraryRecord(library.name), table.node);
}

function libraryOf({ type }: { type: Type }): Struct | undefined {
  return type.kind === "object" && root(type.struct).library ? root(type.struct) : undefined;
}

/** Memory that lies inside an object must not hold another of that object's type. */
function refuseEndlessObjects({ sites }: Homes, found: Diagnostics): void {
  const kept = [...sites].flatMap(([made, { region, whole }]) => {
    const keeper = made.home === "object" && !whole && region.fn.keeper!.slot.type;
    return keeper && keeper.kind === "object" ? [{ made, struct: root(keeper.struct) }] : [];
  });
  const typesIn = new Map<Struct, Type[]>(kept.map(({ struct }) => [struct, []]));
  for (const { made, struct } of kept) typesIn.get(struct)!.push(made.type);
  const partsOf = (type: Type): Type[] => {
    const struct = type.kind === "object" ? root(type.struct) : undefined;
    const slots = type.kind === "array" ? [type.element] : [...(struct?.fields.values() ?? [])];
    const owned = slots.map(root).filter(({ owns }) => owns);
    return [...owned.map((slot) => slot.type), ...(typesIn.get(struct!) ?? [])];
  };
  for (const { made, struct } of kept.filter((each) => each.struct.class)) {
    const reached = new Set([made.type]);
    for (const type of reached) partsOf(type).forEach((part) => reached.add(part));
    const isEndless = [...reached].some(
      (type) => type.kind === "object" && root(type.struct) === struct,
    );
    const node = made.node ?? sites.get(made)!.region.fn.node;
    if (isEndless) found.report(problems.containsItself(struct.name), node);
  }
}
