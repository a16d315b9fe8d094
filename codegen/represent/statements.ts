import { ts } from "ts-morph";
import * as problems from "../diagnostics/catalog.ts";
import type * as hir from "../hir/nodes.ts";
import { assign, conditional, literal, read, sequence } from "../ir/build.ts";
import { constantNumber } from "../ir/constants.ts";
import { includes, INT32 } from "../ir/integers.ts";
import type { Clause, Expr, Stmt, Variable } from "../ir/nodes.ts";
import { evaluate, when } from "../ir/statements.ts";
import { canBeUndefined, INT, type Type } from "../ir/types.ts";
import { absentLiteral } from "./absence.ts";
import { equality } from "./comparisons.ts";
import type { Context } from "./context.ts";
import { convert } from "./conversions.ts";
import { representCondition } from "./fallbacks.ts";
import { declareBox, declareVariable, localsOf, newBox, readVariable } from "./variables.ts";
import { slotOfVariable } from "./variables.ts";

export function representStatements(cx: Context, statements: readonly hir.Stmt[]): Stmt[] {
  const boxes = statements.flatMap((each) =>
    each.kind === "declare" && cx.solver.captures.isBoxedEarly(each.variable)
      ? [declareBox(cx, each.variable)]
      : [],
  );
  return [...boxes, ...statements.flatMap((each) => representStatement(cx, each))];
}

function representStatement(cx: Context, statement: hir.Stmt): Stmt[] {
  switch (statement.kind) {
    case "blank":
    case "comment":
    case "break":
    case "continue":
      return [statement];
    case "declare":
      return representDeclaration(cx, statement);
    case "evaluate":
      return cx.effect(statement.value);
    case "return":
      return representReturn(cx, statement.value);
    case "if":
      return [
        when(
          representCondition(cx, statement.test),
          cx.statements(statement.then),
          cx.statements(statement.otherwise),
        ),
      ];
    case "block":
      return [{ ...statement, body: cx.statements(statement.body) }];
    case "loop":
      return [representLoop(cx, statement)];
    case "switch":
      return representSwitch(cx, statement);
  }
}

function representDeclaration(cx: Context, { variable, value }: hir.Declaration): Stmt[] {
  const { captures, folding } = cx.solver;
  if (captures.plainFunctionIn(variable)) return [];
  const code = value?.kind === "closure" ? value.fn.node : undefined;
  if (code && ts.isFunctionDeclaration(code) && ts.isCaseOrDefaultClause(code.parent))
    cx.report(problems.closureInCase(), variable.node);
  if (value && isAlwaysGiven(cx, variable, value)) return [];
  const source = variable.isConst ? (folding.initialiserOf(variable) ?? value) : value;
  return declareVariable(cx, variable, source && cx.value(source));
}

function isSameType(a: Type, b: Type): boolean {
  const others = Object.values(b).filter((each) => each !== undefined);
  const own = Object.values(a).filter((each) => each !== undefined);
  return own.length === others.length && own.every((each, at) => each === others[at]);
}

/** A parameter with a default that no call leaves undefined is the source's variable itself. */
function isAlwaysGiven(cx: Context, variable: hir.Variable, value: hir.Expr): boolean {
  const given = value.kind === "fallback" && value.operator === "default" && value.operands[0];
  if (!given || given.kind !== "local" || cx.solver.captures.isBoxed(variable)) return false;
  if (!cx.instance.fn.parameters.some((each) => each.variable === given.variable)) return false;
  const locals = localsOf(cx.out, cx.instance);
  const parameter = locals.get(given.variable) as Variable;
  const own = slotOfVariable(cx.out, cx.instance, variable);
  const isAlike =
    isSameType(parameter.slot.type, own.type) && parameter.slot.declared === own.declared;
  if (!isAlike || canBeUndefined(own.type)) return false;
  locals.set(variable, parameter);
  return true;
}

function representReturn(cx: Context, value: hir.Expr | undefined): Stmt[] {
  const { type } = cx.fn.signature.result;
  if (type.kind === "void") return [...(value ? cx.effect(value) : []), { kind: "return" }];
  return [
    {
      kind: "return",
      value: value ? convert(cx, cx.value(value), type) : absentLiteral(undefined, type),
    },
  ];
}

function representLoop(cx: Context, loop: hir.Loop): Stmt {
  const init = cx.statements(loop.init);
  // Each turn of a `for` has variables of its own, which start with the last turn's values.
  const renewed = (): Stmt[] =>
    loop.init.flatMap((each) => {
      if (each.kind !== "declare" || !cx.solver.captures.isBoxed(each.variable)) return [];
      const box = localsOf(cx.out, cx.instance).get(each.variable) as Variable;
      return [
        evaluate(
          assign(read(box), newBox(cx, each.variable, readVariable(cx, each.variable, undefined))),
        ),
      ];
    });
  const test = loop.test && representCondition(cx, loop.test);
  const body = cx.statements(loop.body);
  const hasClosureInInit =
    loop.node &&
    ts.isForStatement(loop.node) &&
    /=>|function/.test(loop.node.initializer?.getText() ?? "");
  const update = [...renewed(), ...cx.statements(loop.update)];
  return {
    ...loop,
    init: hasClosureInInit ? [...init, ...renewed()] : init,
    prelude: [],
    test,
    body,
    update,
  };
}

function representSwitch(cx: Context, statement: hir.Stmt & { kind: "switch" }): Stmt[] {
  const { label, clauses } = statement;
  const given = cx.value(statement.value);
  // A test may name a constant that an earlier clause declares, so the bodies come between.
  const parts = clauses.map(({ test, body }) => ({
    test: test && cx.value(test),
    body: cx.statements(body),
  }));
  const labels = parts.flatMap(({ test }) =>
    test ? [test.type.kind === "int" ? constantNumber(test) : undefined] : [],
  );
  // C++ wants an integer, and labels that are distinct constants.
  const suitsCpp =
    given.type.kind === "int" &&
    labels.every((each) => each !== undefined && includes(INT32, each)) &&
    new Set(labels).size === labels.length;
  if (suitsCpp) return [{ kind: "switch", label, value: given, clauses: parts }];

  // Otherwise it compares in order, as JavaScript does, and switches on the position of the first match.
  const out: Stmt[] = [];
  const subject =
    given.type.kind === "void" ? sequence([evaluate(given)], literal(undefined)) : given;
  const kept = cx.keep(subject, "subject", out);
  const position = clauses.reduceRight<Expr>((rest, { test }, at) => {
    if (!test) return rest;
    const sides = [statement.value, test].map((each) => cx.cellOf(each));
    const matches = equality(cx, "===", kept, parts[at].test!, cx.instance.cases.get(test)!, sides);
    return conditional(matches, literal(at), rest, INT);
  }, literal(-1));
  const numbered = parts.map(({ test, body }, at): Clause => {
    const source = clauses[at].test?.node?.getText().replace(/\s+/g, " ");
    const remark: Stmt[] = source
      ? [{ kind: "comment", lines: [` ${source}`], trailing: false }]
      : [];
    return { test: test && literal(at), body: [...remark, ...body] };
  });
  return [...out, { kind: "switch", label, value: position, clauses: numbered }];
}
