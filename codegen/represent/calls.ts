import type { ts } from "ts-morph";
import * as problems from "../diagnostics/catalog.ts";
import { madeAt } from "../hir/build.ts";
import { capitalised } from "../hir/build.ts";
import type * as hir from "../hir/nodes.ts";
import { memberCalled } from "../infer/calls.ts";
import type { Cell, Functions, Instance, Shape } from "../infer/cells.ts";
import { meaningOf } from "../infer/shapes.ts";
import { allocate, call, literal, sequence, UNREACHED, zeroOf } from "../ir/build.ts";
import type { Expr, Stmt } from "../ir/nodes.ts";
import { evaluate, walkExpression } from "../ir/statements.ts";
import { describe, VOID, type Slot } from "../ir/types.ts";
import { after, present } from "./absence.ts";
import type { Context } from "./context.ts";
import { convert, narrowedTo } from "./conversions.ts";
import { dispatchOf, functionOf, targetsOf } from "./functions.ts";
import { plainName, readMember, wayToRead } from "./members.ts";
import { byShape, callVirtual, type Way } from "./polymorphism.ts";

type Node = Expr["node"];

function isIdle(value: Expr): boolean {
  let idle = true;
  walkExpression(value, {
    expression({ kind, checks }) {
      idle &&= !checks && /^(literal|variable|field|element|function|length|cast)$/.test(kind);
    },
  });
  return idle;
}

/**
 * Builds a call from its leading operands and its arguments. An argument with no parameter is still
 * evaluated, and in its turn.
 */
function withArguments(
  cx: Context,
  leading: Expr[],
  given: Expr[],
  slots: readonly Slot[],
  omitted: (at: number) => Expr | undefined,
  build: (operands: Expr[]) => Expr,
): Expr {
  const values = slots.map((slot, at) => {
    const value = given[at] ?? omitted(at);
    return value ? convert(cx, value, slot.type) : zeroOf(slot.type);
  });
  const extra = given.slice(slots.length).filter((each) => !isIdle(each));
  if (extra.length === 0) return build([...leading, ...values]);
  const out: Stmt[] = [];
  const operands = [...leading, ...values].map((each) => cx.keep(each, "argument", out));
  return sequence([...out, ...extra.map(evaluate)], build(operands));
}

function callInstance(
  cx: Context,
  callee: Instance,
  leading: Expr[],
  given: Expr[],
  build: (operands: Expr[]) => Expr,
): Expr {
  const fn = functionOf(cx.out, callee);
  const { parameters } = callee.fn;
  const omitted = (at: number): Expr => {
    const { fixedDefault } = parameters[at];
    return fixedDefault ? cx.value(fixedDefault) : literal(undefined);
  };
  // A signature that it shares with other functions may have more parameters, which it ignores.
  const slots = fn.signature.parameters.slice(fn.struct ? 1 : 0);
  const ignored = slots.slice(parameters.length).map(({ type }) => zeroOf(type));
  return withArguments(cx, leading, given, slots.slice(0, parameters.length), omitted, (operands) =>
    build([...operands, ...ignored]),
  );
}

export function callMethod(
  cx: Context,
  callee: Instance,
  object: Expr,
  given: Expr[],
  node?: Node,
  isSuper = false,
): Expr {
  const fn = functionOf(cx.out, callee);
  const build = (operands: Expr[]): Expr => ({ ...call(fn, operands, node), isSuper }) as Expr;
  return callInstance(cx, callee, [narrowedTo(object, fn.struct!)], given, build);
}

function callGroup(cx: Context, group: Functions, callee: Expr, given: Expr[], node: Node): Expr {
  const [first] = targetsOf(cx, group);
  const signature = cx.types.signatureOf(group);
  const dispatch = first.struct && dispatchOf(cx.out, group);
  return withArguments(
    cx,
    [callee],
    given,
    signature.parameters,
    () => literal(undefined),
    (operands) => {
      if (dispatch) return callVirtual(dispatch, operands, node);
      if (first.struct) return call(first, operands, node);
      return { kind: "callValue", type: signature.result.type, signature, operands, node };
    },
  );
}

function callValue(cx: Context, callee: Expr, cell: Cell, given: Expr[], node: Node): Expr {
  const group = cell.find("functions");
  const sure = present(cx, callee);
  if (group && sure.type.kind !== "never") return callGroup(cx, group, sure, given, node);
  if (sure.type.kind !== "never")
    cx.report(problems.wrongOperand("a function", describe(sure.type)), node);
  return [sure, ...given].reduceRight((rest, each) => after(each, rest), UNREACHED);
}

const valuesOf = (cx: Context, { operands }: hir.Expr): Expr[] =>
  operands.slice(1).map((each) => cx.value(each));

export function representCall(cx: Context, use: hir.Call): Expr {
  const callee = cx.instance.callees.get(use);
  const [name] = use.operands;
  if (!callee) return callValue(cx, cx.value(name), cx.cellOf(name), valuesOf(cx, use), use.node);
  const fn = functionOf(cx.out, callee);
  return callInstance(cx, callee, [], valuesOf(cx, use), (operands) =>
    call(fn, operands, use.node),
  );
}

export function representNew(cx: Context, use: hir.New): Expr {
  const {
    node,
    operands: [name],
  } = use;
  const callee = cx.instance.callees.get(use);
  if (!callee) return callValue(cx, cx.value(name), cx.cellOf(name), valuesOf(cx, use), node);
  const init = functionOf(cx.out, callee);
  return callInstance(cx, callee, [], valuesOf(cx, use), (operands) =>
    allocate(init.parameters[0].slot.type, { form: "instance", init }, operands, {
      node,
      origin: node && madeAt(node),
    }),
  );
}

export function representMethodCall(cx: Context, use: hir.MethodCall, isUsed: boolean): Expr {
  const { name, from, node, typeArguments } = use;
  const [receiver] = use.operands;
  const [object, cell] = [cx.value(receiver), cx.cellOf(receiver)];
  const member = memberCalled(use);
  const held = cx.cellOf(member);
  const calleeOn = (shape: Shape): Instance | undefined => {
    const meaning = meaningOf(shape, name, from);
    return meaning?.kind === "method"
      ? cx.solver.instanceOf(meaning.fn, meaning.owner, typeArguments, cx.instance)
      : undefined;
  };
  const callees = new Set(cell.shapes.flatMap((shape) => calleeOn(shape) ?? []));
  if (callees.size === 0)
    return callValue(
      cx,
      readMember(cx, { ...member, node: calleeNode(use) }, object, cell, held),
      held,
      valuesOf(cx, use),
      node,
    );
  const areMethods = cell.shapes.every((shape) => calleeOn(shape) || !meaningOf(shape, name, from));
  const given = valuesOf(cx, use);
  const result = (): Expr["type"] => (isUsed ? cx.typeOf(use) : VOID);
  const mayChange = (shape: Shape): boolean => {
    const meaning = meaningOf(shape, name, from);
    if (meaning?.kind !== "field") return meaning?.kind === "accessor";
    return cx.out.inference.storages.of(meaning.field.cell).isAssigned;
  };
  // JavaScript takes a function from its field before the arguments run, and they may replace it.
  const isTakenFirst = cell.shapes.some(mayChange) && !given.every(isIdle);
  const wayFor = (shape: Shape): Way | undefined => {
    const callee = calleeOn(shape);
    if (callee && areMethods && callees.size > 1)
      return {
        key: undefined,
        apply: (inner, self, values) => callGroup(inner, callee.group!, self, values, node),
      };
    if (callee)
      return {
        key: callee,
        apply: (inner, self, values) =>
          callMethod(inner, callee, self, values.slice(0, given.length), node, !!from),
      };
    const way = wayToRead(cx, shape, member);
    return (
      way && {
        key: way.key,
        apply(inner, self, values) {
          // JavaScript has thrown by now if the field holds no function.
          const value = isTakenFirst ? values.at(-1)! : way.apply(inner, self, []);
          return callValue(
            inner,
            { ...value, type: { ...value.type, absent: undefined } },
            held,
            values.slice(0, given.length),
            undefined,
          );
        },
      }
    );
  };
  const out: Stmt[] = [];
  const self = isTakenFirst ? cx.keep(present(cx, object), "object", out) : object;
  const taken = isTakenFirst ? [cx.keep(heldFunction(cx, member, self, cell), name, out)] : [];
  const values = [...given, ...taken];
  return sequence(out, {
    ...byShape(cx, { name, object: self, cell, values, result, wayFor }),
    node,
  });
}

/** What an object's field holds. An object that has a method in its place gives zero. */
function heldFunction(cx: Context, member: hir.Member, object: Expr, cell: Cell): Expr {
  const type = cx.typeOf(member);
  return byShape(cx, {
    name: `get${capitalised(plainName(member.name))}`,
    object,
    cell,
    values: [],
    result: () => type,
    wayFor: (shape) =>
      wayToRead(cx, shape, member) ?? { key: undefined, apply: () => zeroOf(type) },
  });
}

/** The source of `object.name`, in a call of it. */
function calleeNode({ node }: hir.MethodCall): Node {
  return node && (node as ts.CallExpression).expression;
}
