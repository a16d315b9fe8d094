import { posix } from "node:path";
import type { ts } from "ts-morph";
import type { Diagnostics } from "../diagnostics/diagnostic.ts";
import type * as hir from "../hir/nodes.ts";
import type { Instance } from "../infer/cells.ts";
import type { Inference } from "../infer/program.ts";

import type { Dispatch, Expr, Fn, Item, Module, Program, Stmt, Variable } from "../ir/nodes.ts";
import { declare, isTrivia, walk } from "../ir/statements.ts";
import type { Commented } from "../ir/trivia.ts";
import { INT, type Slot } from "../ir/types.ts";
import { Context, Output } from "./context.ts";
import { representEffect, representValue } from "./expressions.ts";
import { functionOf, madeUp } from "./functions.ts";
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
  if (types.unplaced && !found.hasErrors) found.report(types.unplaced, source.entryFile);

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

function itemsOf(out: Output, module: hir.Module): Item[] {
  const { shapes } = out.solver;
  const globals = localsOf(out, undefined);
  const instances = [...out.functions].filter(
    ([{ fn }]) => fn.node.getSourceFile() === module.file,
  );
  /** A function comes after those that are written inside it. */
  const functionsIn = (outermost: hir.Fn): Item[] => {
    const isWithin = (each: Instance): boolean =>
      each.outer ? isWithin(each.outer) : each.fn === outermost;
    const own = instances.filter(([each]) => isWithin(each) && each.fn.role !== "module");
    return own
      .toSorted(([a], [b]) => Number(!a.outer) - Number(!b.outer))
      .map(([, fn]) => ({ kind: "function", fn, before: [] }));
  };
  const itemsFor = (item: hir.Item): Item[] => {
    switch (item.kind) {
      case "variable": {
        const variable = globals.get(item.variable);
        return variable && !("kind" in variable) && out.declared.has(item.variable)
          ? [{ kind: "declare", variable, before: [] }]
          : [];
      }
      case "function":
        return functionsIn(item.fn);
      case "class":
      case "type": {
        const own = shapes.filter(
          ({ traits }) => (traits.class?.key ?? traits.record?.key) === item.key,
        );
        return [...new Set(own.map((each) => out.types.layouts.structOf(each)))]
          .filter(({ library }) => !library)
          .map((struct) => ({ kind: "struct", struct, before: [] }));
      }
      case "enum":
        return enumItems(out, item, globals);
      case "note":
        return [{ kind: "note", before: [] }];
    }
  };
  const items = module.items.flatMap((item) =>
    withComments(itemsFor(item), item, item.kind === "function" ? item.fn.node : undefined),
  );
  return [...items.slice(0, -1), ...functionsIn(module.start), ...items.slice(-1)];
}

/** What leaves no trace loses its own comments, but not those that stand apart before it. */
function withComments(
  items: Item[],
  { before, after }: Commented,
  node: ts.Node | undefined,
): Item[] {
  const apart = before.findLastIndex(({ kind }) => kind === "blank") + 1;
  const at = items.findIndex(
    (each) => !node || (each.kind === "function" && each.fn.node === node),
  );
  if (at < 0) return [{ kind: "note", before: before.slice(0, apart) }, ...items];
  if (at === 0) return items.with(0, { ...items[0], before, after });
  return [
    { kind: "note", before: before.slice(0, apart) },
    ...items.with(at, { ...items[at], before: before.slice(apart), after }),
  ];
}

function enumItems(
  out: Output,
  item: hir.Item & { kind: "enum" },
  globals: ReturnType<typeof localsOf>,
): Item[] {
  const members = item.members.flatMap((each): Stmt[] => {
    if (isTrivia(each)) return [each];
    const variable =
      each.kind === "declare" && (globals.get(each.variable) as Variable | undefined);
    return variable ? [declare(variable, variable.value)] : [];
  });
  const enumeration = out.types.enumerationAt(item.key);
  if (enumeration) return [{ kind: "enum", enumeration, members, before: [] }];
  return members.flatMap((each) => (each.kind === "declare" ? [{ ...each, before: [] }] : []));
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
