import { ts } from "ts-morph";
import * as problems from "../diagnostics/catalog.ts";
import { call, declare, evaluate, read } from "../ir/build.ts";
import { constantValue } from "../ir/constants.ts";
import type { Expr, Fn, Variable } from "../ir/nodes.ts";
import { isReference, root } from "../ir/types.ts";
import { walkExpression } from "../ir/walk.ts";
import type { Context } from "./context.ts";
import { lowerAs } from "./expressions.ts";

// A default runs on each call that omits it and may read earlier parameters, which C++ forbids.
// A constant one is written at the call. Any other gets a small function that takes the earlier
// parameters, works out this one, and calls on.

export function lowerDefaults(
  cx: Context,
  fn: Fn,
  nodes: readonly ts.ParameterDeclaration[],
): void {
  const offset = fn.parameters.length - nodes.length;
  nodes.forEach((node, index) => {
    if (node.initializer) lowerDefault(cx, fn, nodes, index + offset, node.initializer);
  });
  nodes.forEach((node, index) => cx.variables.set(node, fn.parameters[index + offset]));
}

function lowerDefault(
  cx: Context,
  fn: Fn,
  nodes: readonly ts.ParameterDeclaration[],
  position: number,
  initializer: ts.Expression,
): void {
  const offset = fn.parameters.length - nodes.length;
  const earlier = fn.parameters.slice(0, position);
  // What a reference points into is worked out for each function by itself.
  const { type } = fn.signature.result;
  const result = isReference(type) ? { type } : fn.signature.result;
  const helper: Fn = {
    name: `${fn.name}WithDefault${position - offset + 1}`,
    role: "defaults",
    parameters: [],
    signature: { parameters: earlier.map(({ slot }) => slot), result },
    body: [],
    struct: fn.struct,
    defaults: new Map(),
  };
  helper.parameters = earlier.map((parameter) => ({ ...parameter, owner: helper }));
  if (fn.keeper) helper.keeper = helper.parameters[0];
  nodes
    .slice(0, position - offset)
    .forEach((node, index) => cx.variables.set(node, helper.parameters[index + offset]));

  const parameter = fn.parameters[position];
  const value = cx.inside(helper, () => lowerAs(cx, initializer, parameter.slot.type));
  if (constantValue(value) !== undefined || (value.kind === "facade" && value.binding.isConstant)) {
    fn.defaults.set(position, value);
    return;
  }
  const variable: Variable = { ...parameter, owner: helper, isConst: true };
  const onward = call(
    fn,
    [...helper.parameters, variable].map((each) => read(each)),
  );
  const isVoid = onward.type.kind === "void";
  helper.body = [
    declare(variable, value),
    isVoid ? evaluate(onward) : { kind: "return", value: onward },
  ];
  cx.afterwards.push(() =>
    Object.assign(onward, { fn: completeArguments(fn, onward.operands, 0) }),
  );
  if (fn.role === "constructor") cx.afterwards.push(() => refuseRace(cx, fn, value, initializer));
  fn.defaults.set(position, helper);
  if (fn.struct) root(fn.struct).methods.push(helper);
  cx.allFunctions.push(helper);
}

/** Appends constant defaults to a call's operands, and returns the function to call with them. */
export function completeArguments(fn: Fn, operands: Expr[], implicit: number): Fn {
  for (;;) {
    const next = fn.defaults.get(operands.length + implicit);
    if (!next) return fn;
    if (!("kind" in next)) return next;
    operands.push(next);
  }
}

/** JavaScript runs field initialisers before a constructor's defaults; the C++ runs them after. */
function refuseRace(cx: Context, constructor: Fn, value: Expr, node: ts.Node): void {
  const initialisers = constructor.body.flatMap((statement) => {
    const store = statement.kind === "evaluate" ? statement.value : undefined;
    const isInitialiser = store?.node && ts.isPropertyDeclaration(store.node);
    return isInitialiser ? [store.operands[1]] : [];
  });
  const [mine, theirs] = [traitsOf([value]), traitsOf(initialisers)];
  const races = mine.usesThis || (mine.acts && theirs.looks) || (theirs.acts && mine.looks);
  if (!races) return;
  const what = "A constructor's default that depends on the order of the field initialisers";
  cx.found.report(problems.unsupportedSyntax(what, "Pass the argument instead."), node);
}

function traitsOf(values: Expr[]): { acts: boolean; looks: boolean; usesThis: boolean } {
  const traits = { acts: false, looks: false, usesThis: false };
  const expression = (each: Expr): void => {
    const isInstance = each.kind === "allocate" && each.form === "instance";
    const isConsole = each.kind === "facade" && each.binding.effect !== "pure";
    const variable = each.kind === "variable" ? each.variable : undefined;
    traits.acts ||= isInstance || isConsole || ["call", "callValue", "assign"].includes(each.kind);
    traits.looks ||= traits.acts || each.kind === "field" || each.kind === "element";
    traits.looks ||= !!variable && !variable.owner && !variable.isConst;
    traits.usesThis ||= variable?.name === "this";
  };
  for (const value of values) walkExpression(value, { expression });
  return traits;
}
