import type { Call, Class, Expr, Fn, MethodCall, New } from "../hir/nodes.ts";
import { Cell, type Atom, type CallSite, type Instance, type Shape } from "./cells.ts";
import { readMember } from "./members.ts";
import { meaningOf } from "./shapes.ts";
import type { Solver } from "./solver.ts";

function siteOf(solver: Solver, within: Instance, call: Call | MethodCall | New): CallSite {
  const values = call.operands.slice(1).map((each) => solver.cellOf(within, each));
  return { values, restAt: call.restAt, node: call.node };
}

/** The function that an expression names, if it captures nothing. */
export function namedFunction(
  solver: Solver,
  within: Instance,
  name: Expr,
  types?: readonly string[],
): Instance | undefined {
  if (name.kind === "global") {
    const declared = solver.declarations.find(name.key);
    return declared?.kind === "function"
      ? solver.instanceOf(declared.fn, undefined, types, within)
      : undefined;
  }
  if (name.kind === "closure")
    return solver.captures.isClosure(name.fn)
      ? undefined
      : solver.instanceOf(name.fn, within, types, within);
  const fn = name.kind === "local" && solver.captures.plainFunctionIn(name.variable);
  return fn
    ? solver.instanceOf(fn, solver.homeOf(within, name.variable), types, within)
    : undefined;
}

export function inferCall(solver: Solver, within: Instance, call: Call, isUsed: boolean): Cell {
  const callee = namedFunction(solver, within, call.operands[0], call.typeArguments);
  if (!callee)
    return callValue(
      solver,
      solver.cellOf(within, call.operands[0]),
      siteOf(solver, within, call),
      isUsed,
    );
  within.callees.set(call, callee);
  solver.callDirectly(within, callee, siteOf(solver, within, call));
  return callee.result;
}

function callValue(
  solver: Solver,
  callee: Cell,
  site: CallSite,
  isUsed: boolean,
  result = new Cell(site.node),
): Cell {
  solver.graph.watch(callee, (atom) => {
    if (atom.kind !== "functions") return;
    const given = solver.callThrough(atom, site, isUsed);
    if (isUsed) solver.graph.flow(given, result);
  });
  return result;
}

/** The read that a call makes, where the name is a field that holds a function. */
export function memberCalled(call: MethodCall): Expr & { kind: "member" } {
  let member = members.get(call);
  if (!member)
    members.set(call, (member = { kind: "member", name: call.name, operands: [call.operands[0]] }));
  return member;
}
const members = new WeakMap<MethodCall, Expr & { kind: "member" }>();

export function inferMethodCall(
  solver: Solver,
  within: Instance,
  call: MethodCall,
  isUsed: boolean,
): Cell {
  const { graph } = solver;
  const receiver = solver.cellOf(within, call.operands[0]);
  const site = siteOf(solver, within, call);
  const result = new Cell(call.node);
  const held = new Cell(call.node);
  within.cells.set(memberCalled(call), held);
  callValue(solver, held, site, isUsed, result);
  const read = readMember(solver, memberCalled(call), held);
  let first: Instance | undefined;
  graph.watch(receiver, (atom: Atom) => {
    const meaning = atom.kind === "shape" && meaningOf(atom, call.name, call.from);
    if (!meaning || meaning.kind !== "method") return read(atom);
    const callee = solver.instanceOf(meaning.fn, meaning.owner, call.typeArguments, within);
    graph.add(solver.variable(callee, meaning.fn.self!), atom);
    solver.callDirectly(within, callee, site);
    if (isUsed) graph.flow(callee.result, result);
    const isAlike =
      callee.fn.name === within.fn.name &&
      callee.fn.parameters.length === within.fn.parameters.length;
    if (call.from && isAlike && within.fn.role === "method") {
      within.overrides = callee;
      joinOverridden(solver, within);
    }
    if ((first ??= callee) === callee) return;
    graph.joinFunctions(solver.groupOf(first), solver.groupOf(callee));
    for (const each of [first, callee]) joinOverridden(solver, each);
    solver.callThrough(solver.groupOf(first), site, isUsed);
  });
  return result;
}

/** The method that a virtual one reaches through `super` is another version of it. */
function joinOverridden(solver: Solver, { group, overrides }: Instance): void {
  if (!group || !overrides) return;
  solver.graph.joinFunctions(group, solver.groupOf(overrides));
  joinOverridden(solver, overrides);
}

function construct(solver: Solver, within: Instance, shape: Shape, site: CallSite): Instance {
  const { init } = shape.traits.class!;
  const callee = solver.instanceOf(init, shape);
  solver.graph.add(solver.variable(callee, init.self!), shape);
  solver.callDirectly(within, callee, site);
  return callee;
}

export function inferNew(solver: Solver, within: Instance, made: New): Cell {
  const [name] = made.operands;
  const declared = name.kind === "global" && solver.declarations.classAt(name.key);
  const site = siteOf(solver, within, made);
  if (!declared) return callValue(solver, solver.cellOf(within, name), site, true);
  const shape = solver.shapeOfClass(declared, made.typeArguments, within.typeArguments);
  within.made.set(made, shape);
  within.callees.set(made, construct(solver, within, shape, site));
  return solver.graph.constant(shape);
}

const factories = new WeakMap<Class, Fn>();

/** A class that is used as a value is a function that makes one of its objects. */
export function factoryOf(solver: Solver, declared: Class): Instance {
  if (!factories.has(declared)) {
    const { parameters } = declared.init;
    const fresh = parameters.map(({ variable, isRest }) => ({
      variable: { ...variable, node: undefined },
      isRest,
    }));
    const { name, node } = declared;
    const traits = { role: "function", mustReturn: true, typeParameters: [], body: [] } as const;
    factories.set(declared, { name: `make${name}`, parameters: fresh, node, ...traits });
  }
  const factory = solver.instanceOf(factories.get(declared)!);
  if (factory.constructs) return factory;
  const shape = (factory.constructs = solver.shapeOfClass(declared, []));
  const restAt = factory.fn.parameters.findIndex(({ isRest }) => isRest);
  const site = { values: solver.parametersOf(factory), restAt: restAt < 0 ? undefined : restAt };
  construct(solver, factory, shape, site);
  solver.graph.add(factory.result, shape);
  return factory;
}
