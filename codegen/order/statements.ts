import { isConstant } from "../analysis/constancy.ts";
import type { Effects } from "../analysis/effects.ts";
import { isCompileTime } from "../analysis/sizes.ts";
import { assign, declare, evaluate, read } from "../ir/build.ts";
import type { Clause, Declaration, Item, Module, Program, Stmt, Variable } from "../ir/nodes.ts";
import { root } from "../ir/types.ts";
import { walk } from "../ir/walk.ts";
import { discard, order } from "./expressions.ts";
import { Sequencer } from "./sequencer.ts";
import { declareOwner, named } from "./storage.ts";

/** Rewrites every function so that C++ evaluates it in JavaScript's order, with no heap. */
export function orderProgram(program: Program, effects: Effects): void {
  const moduleOf = new Map(program.modules.map((module) => [module.start, module]));
  for (const fn of program.functions) {
    const s = new Sequencer(fn, effects);
    const module = moduleOf.get(fn);
    [fn.body] = s.region(() => (module ? orderModule(s, module) : orderStatements(s, fn.body)));
  }
}

/** Moves each top-level declaration, with its value if that is constant, to the module's items. */
function orderModule(s: Sequencer, module: Module): void {
  const itemOf = new Map(
    module.items.flatMap((item) => (item.kind === "declare" ? [[item.variable, item]] : [])),
  );
  const storageFor = new Map<Item, Item[]>();
  for (const statement of module.start.body) {
    const item = statement.kind === "declare" && itemOf.get(statement.variable);
    if (!item) {
      orderStatement(s, statement);
      continue;
    }
    const storage: Item[] = [];
    s.addGlobal = (each) => storage.push(each);
    orderGlobal(s, statement, item);
    s.addGlobal = undefined;
    storageFor.set(item, storage);
  }
  module.items = module.items.flatMap((item) => {
    const [first, ...rest] = storageFor.get(item) ?? [];
    return first ? [{ ...first, before: item.before }, ...rest, { ...item, before: [] }] : [item];
  });
}

function orderGlobal(s: Sequencer, { variable, value }: Declaration, item: Declaration): void {
  if (!value) return;
  if (value.kind === "allocate" && root(variable.slot).owns)
    return declareOwner(s, variable, value, variable.name, item);
  const rest = order(s, named(s, value, variable.name));
  if (isConstant(rest)) item.value = rest;
  else s.out.push(evaluate(assign(read(variable), rest)));
}

export function orderStatements(s: Sequencer, statements: Stmt[]): void {
  for (const statement of statements) orderStatement(s, statement);
}

function nested(s: Sequencer, statements: Stmt[]): Stmt[] {
  return s.capture(() => orderStatements(s, statements))[0];
}

function orderStatement(s: Sequencer, statement: Stmt): void {
  if (statement.kind === "declare") return orderDeclaration(s, statement);
  if (statement.kind === "evaluate") return discard(s, statement.value);
  const ordered = rewritten(s, statement);
  s.out.push(ordered);
}

function rewritten(s: Sequencer, statement: Stmt): Stmt {
  switch (statement.kind) {
    case "return":
      return { ...statement, value: statement.value && order(s, statement.value) };
    case "if": {
      const test = order(s, statement.test);
      return {
        ...statement,
        test,
        then: nested(s, statement.then),
        otherwise: nested(s, statement.otherwise),
      };
    }
    case "block":
      return { ...statement, body: nested(s, statement.body) };
    case "switch":
      return {
        ...statement,
        value: order(s, statement.value),
        clauses: orderClauses(s, statement.clauses),
      };
    case "loop": {
      const init = nested(s, statement.init);
      const [prelude, test] = s.region(() => statement.test && order(s, statement.test));
      const [body] = s.region(() => orderStatements(s, statement.body));
      const [update] = s.region(() => orderStatements(s, statement.update));
      return { ...statement, init, prelude, test, body, update };
    }
    default:
      return statement;
  }
}

function orderDeclaration(s: Sequencer, { variable, value }: Declaration): void {
  const beforeSwitch = s.shared.get(variable);
  if (beforeSwitch && (variable.memory === "flash" || isCompileTime(variable))) {
    s.shared.delete(variable);
    beforeSwitch.push(...nested(s, [declare(variable, value)]));
  } else if (
    value?.kind === "allocate" &&
    root(variable.slot).owns &&
    !s.dimensions.length &&
    value.home !== "object"
  ) {
    declareOwner(s, variable, value, variable.name);
  } else {
    const rest = value && order(s, named(s, value, variable.name));
    if (value && root(variable.slot).owns)
      Object.assign(root(variable.slot), s.variableFor(value).slot, { owns: false });
    if (!beforeSwitch) return void s.out.push(declare(variable, rest));
    variable.isConst = false;
    s.regionTop.push(declare(variable));
    if (rest) s.out.push(evaluate(assign(read(variable), rest)));
  }
}

/** JavaScript's clauses share one scope. If any variable needs that, all are declared outside. */
function orderClauses(s: Sequencer, clauses: Clause[]): Clause[] {
  const declaredIn = new Map<Variable, Clause>();
  let isShared = false;
  for (const clause of clauses) {
    for (const each of clause.body)
      if (each.kind === "declare") declaredIn.set(each.variable, clause);
    walk(clause.body, {
      expression: (each) =>
        void (isShared ||=
          each.kind === "variable" && (declaredIn.get(each.variable) ?? clause) !== clause),
    });
  }
  if (!isShared) return clauses.map(({ test, body }) => ({ test, body: nested(s, body) }));
  for (const variable of declaredIn.keys()) s.shared.set(variable, s.out);
  return clauses.map(({ test, body }) => ({
    test,
    body: s.branch(() => orderStatements(s, body))[0],
  }));
}
