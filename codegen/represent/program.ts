import { posix } from "node:path";
import type { ts } from "ts-morph";
import type { Diagnostics } from "../diagnostics/diagnostic.ts";
import type * as hir from "../hir/nodes.ts";
import type { Instance } from "../infer/cells.ts";
import type { Inference } from "../infer/program.ts";
import type { Dispatch, Expr, Fn, Item, Module, Program } from "../ir/nodes.ts";
import { declare, walk } from "../ir/statements.ts";
import { INT, type Slot } from "../ir/types.ts";
import { Context, Output } from "./context.ts";
import { representEffect, representValue } from "./expressions.ts";
import { functionOf, madeUp } from "./functions.ts";
import { itemsOf } from "./items.ts";
import { constantOf } from "./operations.ts";
import { representStatements } from "./statements.ts";
import { Types } from "./types.ts";
import { localsOf, newVariable } from "./variables.ts";

export interface Represented {
  readonly program: Program;
  /** The slots that are doubles, with the place that makes each so. */
  readonly fractions: ReadonlyMap<Slot, ts.Node | undefined>;
  /** The initialisers that were worked out when compiling. The console never runs them. */
  readonly precomputed: ReadonlySet<ts.Node>;
}

/** Writes the code that the game can reach in the typed IR. */
export function represent(
  source: hir.Program,
  inference: Inference,
  found: Diagnostics,
): Omit<Represented, "precomputed"> {
  for (const [problem, node] of inference.solver.problems) found.report(problem, node);
  const types = new Types(source, inference, found);
  const visitors = {
    value: representValue,
    effect: representEffect,
    statements: representStatements,
  };
  const out = new Output(inference, types, found, visitors);
  for (const item of source.modules.flatMap(({ items }) => items))
    if (item.kind === "enum") declareMembers(out, item);
  const starts = new Map(
    [...inference.starts].map(([module, instance]) => [module, functionOf(out, instance)]),
  );
  const entryFor = (instance?: Instance): Fn | undefined => instance && functionOf(out, instance);
  const { setup, loop, receive } = inference.entry;
  const entry = { setup: entryFor(setup), loop: entryFor(loop), receive: entryFor(receive) };
  for (const write of out.pending) write();
  const [[firstStart, firstInstance]] = [...inference.starts].map(
    ([module, instance]) => [starts.get(module)!, instance] as const,
  );
  addDefaults(new Context(out, firstStart, firstInstance));
  const singletons = [...out.singletons.values()].map((each) => declare(each, each.value));
  out.bodies.set(firstStart, [...singletons, ...out.bodies.get(firstStart)!]);
  const { unplaced } = types.conflicts;
  if (unplaced && !found.hasErrors) found.report(unplaced, source.entryFile);

  const modules = source.modules.map((module): Module => {
    const { file } = module;
    const start = starts.get(module) ?? {
      name: "start",
      role: "module",
      parameters: [],
      signature: firstStart.signature,
    };
    const own: Item[] =
      start === firstStart
        ? singletons.map(({ variable }) => ({ kind: "declare", variable, before: [] }))
        : [];
    const path = posix.relative(posix.dirname(source.entryFile.fileName), file.fileName);
    return { path, file, start, items: [...itemsOf(out, module), ...own] };
  });
  const wideCharacters = out.takesCharacters ? wideCharactersIn(out) : "";
  const { bodies, internedTexts } = out;
  const program = {
    modules,
    bodies,
    entry,
    internedTexts,
    wideCharacters,
    lent: new Map(),
    keptFields: new Map(),
  };
  return { program, fractions: types.fractions };
}

function declareMembers(out: Output, { key, name, members }: hir.Item & { kind: "enum" }): void {
  const enumeration = out.types.enumerationAt(key);
  for (const each of members) {
    const constant = each.kind === "declare" && out.solver.folding.ofVariable(each.variable);
    if (!constant) continue;
    const spelling = each.value?.kind === "literal" ? each.value.spelling : undefined;
    const value = { ...constantOf(constant, undefined), spelling };
    const slot = { type: enumeration ? { ...INT, enumeration } : value.type, unchecked: true };
    const traits = enumeration ? { group: enumeration } : { name: `${name}_${each.variable.name}` };
    localsOf(out, undefined).set(
      each.variable,
      newVariable(each.variable, slot, undefined, { value, ...traits }),
    );
  }
}

/** A root that has no version of its own of a virtual method gets one that does nothing. */
function addDefaults(cx: Context): void {
  const { bodies, pending } = cx.out;
  const dispatches = new Set<Dispatch>(
    [...bodies.keys()].flatMap(({ dispatch }) => dispatch ?? []),
  );
  for (const { dispatch, struct } of bodies.keys())
    if (dispatch && struct === dispatch.root) dispatches.delete(dispatch);
  const written = pending.length;
  for (const dispatch of dispatches)
    madeUp(
      cx,
      { name: dispatch.name, struct: dispatch.root, dispatch },
      dispatch.signature,
      () => [],
    );
  pending.slice(written).forEach((write) => write());
}

function wideCharactersIn({ bodies, locals }: Output): string {
  const found = new Set<string>();
  const note = (each: Expr): void => {
    const text = each.kind === "literal" && typeof each.value === "string" ? each.value : "";
    for (const [character] of text.matchAll(/[\u0100-\uffff]/gu)) found.add(character);
  };
  for (const body of bodies.values()) walk(body, { expression: note });
  for (const each of locals.get(undefined)?.values() ?? [])
    if (!("kind" in each) && each.value) note(each.value);
  return [...found].sort().join("");
}
