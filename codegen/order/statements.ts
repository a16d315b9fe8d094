import { ts } from "ts-morph";
import { isCompileTime, isConstant } from "../analysis/memory/constancy.ts";
import { assign, read, test } from "../ir/build.ts";
import type { Clause, Declaration, Expr, Loop, Stmt, Variable } from "../ir/nodes.ts";
import { declare, evaluate, walk, when } from "../ir/statements.ts";
import { withoutCopies } from "./copies.ts";
import type { Sequencer } from "./sequencer.ts";
import { declareOwner, named } from "./storage.ts";

export function orderStatements(s: Sequencer, statements: readonly Stmt[], result?: Expr): void {
  for (const statement of withoutCopies(s, statements, result)) orderStatement(s, statement);
}

function nested(s: Sequencer, statements: readonly Stmt[]): Stmt[] {
  return s.capture(() => orderStatements(s, statements))[0];
}

function orderStatement(s: Sequencer, statement: Stmt): void {
  // What a statement needs to have run comes before it.
  const emit = (ordered: Stmt): void => void s.out.push(ordered);
  switch (statement.kind) {
    case "declare":
      return statement.variable.owner ? orderDeclaration(s, statement) : orderGlobal(s, statement);
    case "evaluate":
      return s.discard(statement.value);
    case "return":
      return emit({ ...statement, value: statement.value && s.order(statement.value) });
    case "if":
      return emit(
        when(s.order(statement.test), nested(s, statement.then), nested(s, statement.otherwise)),
      );
    case "block":
      return emit({ ...statement, body: nested(s, statement.body) });
    case "switch":
      return emit({
        ...statement,
        value: s.order(statement.value),
        clauses: orderClauses(s, statement.clauses),
      });
    case "loop":
      return emit(orderLoop(s, statement));
    case "blank":
    case "comment":
    case "break":
    case "continue":
      return emit(statement);
  }
}

function orderLoop(s: Sequencer, loop: Loop): Loop {
  const [init, condition] = s.capture(
    () => (loop.init.forEach((each) => orderStatement(s, each)), withFixedLength(s, loop)),
  );
  const [prelude, ordered] = s.region(() => condition && s.order(condition));
  const [body] = s.region(() => orderStatements(s, loop.body));
  const [update] = s.region(() => orderStatements(s, loop.update));
  return { ...loop, init, prelude, test: ordered, body, update };
}

/** `forEach` and its kin do not visit what the callback adds. */
function withFixedLength(s: Sequencer, loop: Loop): Expr | undefined {
  const [index, length] = loop.test?.operands ?? [];
  if (!loop.fixesLength || length?.kind !== "length") return loop.test;
  const isResized =
    (s.effects.ofStatements(loop.body).writes & s.effects.lengthOf(length.operands[0])) !== 0n;
  return isResized
    ? test("&&", test("<", index, s.spill(s.order(length), "count")), loop.test!)
    : loop.test;
}

/** A top-level variable is declared apart, with its value if that is constant. */
function orderGlobal(s: Sequencer, { variable, value }: Declaration): void {
  const outer = s.storage;
  const storage: Declaration[] = (s.storage = []);
  s.globals.set(variable, storage);
  if (value?.kind === "allocate" && s.memory.holdingOf(variable.slot).owns) {
    declareOwner(s, variable, value, variable.name);
  } else {
    const rest = value && s.order(named(s, value, variable.name));
    const isGivenAtOnce = !rest || (isConstant(s.memory, rest) && !mayBeSetEarly(s, variable));
    storage.push(declare(variable, isGivenAtOnce ? rest : undefined));
    if (!isGivenAtOnce) s.out.push(evaluate(assign(read(variable), rest)));
  }
  s.storage = outer;
}

/** A class's static field, unlike a `let`, can be assigned before its initialiser runs. */
function mayBeSetEarly({ effects, out }: Sequencer, variable: Variable): boolean {
  if (!variable.node || !ts.findAncestor(variable.node, ts.isPropertyDeclaration)) return false;
  return (effects.ofStatements(out).writes & effects.locationOf(read(variable))) !== 0n;
}

function orderDeclaration(s: Sequencer, { variable, value }: Declaration): void {
  const { memory } = s;
  const beforeSwitch = s.shared.get(variable);
  if (beforeSwitch && (memory.sectionOf(variable) === "flash" || isCompileTime(memory, variable))) {
    s.shared.delete(variable);
    beforeSwitch.push(...nested(s, [declare(variable, value)]));
  } else if (value?.kind === "allocate" && memory.holdingOf(variable.slot).owns) {
    declareOwner(s, variable, value, variable.name);
  } else {
    const rest = value && s.order(named(s, value, variable.name));
    if (!beforeSwitch) return void s.out.push(declare(variable, rest));
    s.regionTop.push(declare(variable));
    if (rest) s.out.push(evaluate(assign(read(variable), rest)));
  }
}

/** JavaScript's clauses share one scope. If any variable needs that, all are declared outside. */
function orderClauses(s: Sequencer, clauses: readonly Clause[]): Clause[] {
  const declaredIn = new Map<Variable, Clause>();
  let isShared = false;
  for (const clause of clauses) {
    for (const each of clause.body)
      if (each.kind === "declare" && each.variable.slot.type.kind !== "cursor")
        declaredIn.set(each.variable, clause);
    const isFromElsewhere = (each: Expr): boolean =>
      each.kind === "variable" && (declaredIn.get(each.variable) ?? clause) !== clause;
    // A label is outside every clause's own block.
    const isLabelled = (each: Expr): boolean =>
      each.kind === "variable" && declaredIn.has(each.variable);
    walk(clause.test ? [evaluate(clause.test)] : [], {
      expression: (each: Expr) => void (isShared ||= isLabelled(each)),
    });
    walk(clause.body, { expression: (each) => void (isShared ||= isFromElsewhere(each)) });
  }
  if (!isShared) return clauses.map((each) => ({ ...each, body: nested(s, each.body) }));
  for (const variable of declaredIn.keys()) s.shared.set(variable, s.out);
  return clauses.map((each) => ({
    ...each,
    body: s.branch(() => orderStatements(s, each.body))[0],
  }));
}
