import { ts } from "ts-morph";
import type { Folding } from "../constants/folding.ts";
import * as problems from "../diagnostics/catalog.ts";
import type { Declarations } from "../hir/declarations.ts";
import type { Fn, Key, Module, Program } from "../hir/nodes.ts";
import { Captures } from "./captures.ts";
import type { Instance } from "./cells.ts";
import { inferExpression, inferStatement } from "./expressions.ts";
import { needArray } from "./members.ts";
import { joinTwins } from "./shapes.ts";
import { Solver, type Choices } from "./solver.ts";
import { spreadFractions, Storages } from "./storage.ts";

/** What can reach each variable, field and expression of the code that a game runs. */
export interface Inference {
  readonly solver: Solver;
  readonly storages: Storages;
  readonly starts: ReadonlyMap<Module, Instance>;
  readonly entry: { readonly [Role in keyof Program["entry"]]?: Instance };
}

export function infer(program: Program, declarations: Declarations, folding: Folding): Inference {
  const choices: Choices = { dictionaries: new Set(), arrays: new Set(), distinct: new Set() };
  const count = (): number =>
    choices.dictionaries.size + choices.arrays.size + choices.distinct.size;
  for (;;) {
    const before = count();
    const captures = new Captures(declarations, folding, choices.distinct);
    const visitors = { expression: inferExpression, statement: inferStatement };
    const solver = new Solver(declarations, folding, captures, choices, visitors);
    const roots = solve(program, solver);
    chooseFromMeetings(solver);
    if (count() > before) continue;
    const storages = new Storages(solver.graph.cells);
    spreadFractions(solver.fractions, solver.graph.cells, storages);
    return { solver, storages, ...roots };
  }
}

function solve(program: Program, solver: Solver): Pick<Inference, "starts" | "entry"> {
  const { graph } = solver;
  const running = program.modules.filter((each) => !program.typesOnly.has(each));
  const starts = new Map(running.map((module) => [module, solver.instanceOf(module.start)]));
  const entryAt = (key: Key | undefined): Instance | undefined => {
    const declared = key && solver.declarations.find(key);
    if (!declared || declared.kind !== "function") return undefined;
    const instance = solver.instanceOf(declared.fn);
    solver.callDirectly(instance, instance, { values: [solver.integer] });
    return instance;
  };
  const { setup, loop, receive } = program.entry;
  const entry = { setup: entryAt(setup), loop: entryAt(loop), receive: entryAt(receive) };
  for (let before = -1; before < graph.additions;) {
    solver.settle();
    before = graph.additions;
    for (const finish of solver.afterwards) finish();
    joinTwins(graph, solver.shapes);
  }
  solver.settle();
  return { starts, entry };
}

/** A tuple that meets an array is one, and likewise an object that meets a dictionary. */
function chooseFromMeetings(solver: Solver): void {
  const { choices } = solver;
  for (const cell of solver.graph.cells) {
    if (cell.atoms.size < 2) continue;
    const [hasArrays, hasRecords] = [!!cell.find("arrays"), cell.find("maps")?.form === "Record"];
    for (const shape of hasArrays || hasRecords ? cell.shapes : []) {
      if (hasArrays && shape.traits.isTuple) needArray(solver, shape);
      else if (hasRecords && !shape.traits.outer)
        shape.literals.forEach((each) => choices.dictionaries.add(each));
    }
  }
  for (const { fn, group, outer } of solver.instances) {
    // JavaScript has one `Math.abs`, and the sketch one for each place that names it.
    if (group?.root.isCompared && ts.isPropertyAccessExpression(fn.node))
      solver.report(problems.comparedBuiltin(), fn.node);
    if (outer && !fn.self && group?.root.isCompared && isMadeRepeatedly(fn))
      choices.distinct.add(fn);
  }
}

function isMadeRepeatedly({ node }: Fn): boolean {
  const repeats = (each: ts.Node): boolean =>
    ts.isFunctionLike(each) ||
    ts.isIterationStatement(each, false) ||
    ts.isPropertyDeclaration(each);
  return !!ts.findAncestor(node.parent, repeats);
}
