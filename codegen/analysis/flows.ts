import type { Role } from "../hir/builtins.ts";
import { builtin, element, elementSlot, literal } from "../ir/build.ts";
import type { Allocation, Assignment, BuiltinCall, Expr, Fn, Place, Program } from "../ir/nodes.ts";
import { walk } from "../ir/statements.ts";
import { STRING, type Slot, type TypeOf } from "../ir/types.ts";
import { builtinOf, codeOf, isTyped, isTypedElement, parameterSlots, slotOf } from "../ir/walk.ts";
import type { CallGraph } from "./calls.ts";

/** One way in which a value reaches a slot. The analyses are fixed points over these. */
export interface Flow {
  readonly slot: Slot;
  readonly value: Expr;
  readonly fn: Fn;
  /**
   * A `part` goes into something new. `fill` is a store by a builtin, and `copy` one of another
   * array's elements, for which `value` stands. A `probe` is a key that is only looked up. `wrap`
   * makes a number optional.
   */
  readonly how:
    ("declare" | "argument" | "return" | "assign") | ("part" | "fill" | "copy" | "probe" | "wrap");
  /** The store cuts the value to the slot's storage. */
  readonly wraps?: boolean;
  readonly assignment?: Assignment;
  /** The variable that is declared has no function: it is at the top level of a module. */
  readonly isGlobal?: boolean;
  /** The new array or object that the value is put in. */
  readonly container?: Allocation;
  /** The existing array, object, list or map that the value is put in, or the builtin that makes it. */
  readonly holder?: Expr;
}

type AddFlow = (slot: Slot, value: Expr, how: Flow["how"], more?: Partial<Flow>) => void;

export function flowsOf(program: Program, calls: CallGraph): Flow[] {
  const flows: Flow[] = [];
  for (const [fn, body] of codeOf(program)) {
    const add: AddFlow = (slot, value, how, more) => flows.push({ slot, value, fn, how, ...more });
    walk(body, {
      statement(each) {
        if (each.kind === "declare" && each.value)
          add(each.variable.slot, each.value, "declare", { isGlobal: !each.variable.owner });
        if (each.kind === "return" && each.value) add(fn.signature.result, each.value, "return");
      },
      expression: (each) => addFlowsIn(program, calls, each, add),
    });
  }
  return flows;
}

function addFlowsIn(program: Program, calls: CallGraph, expression: Expr, add: AddFlow): void {
  const { operands, type } = expression;
  const [first] = operands;
  switch (expression.kind) {
    case "assign": {
      const [holder, wraps] = [first.operands[0], isTypedElement(first)];
      const more = { assignment: expression, holder, wraps };
      return add(slotOf(first as Place), operands[1], "assign", more);
    }
    case "call":
      return addArguments(parameterSlots(program, expression.fn), operands, add);
    case "callValue":
      return addArguments(expression.signature.parameters, operands.slice(1), add);
    case "callVirtual":
      for (const version of calls.targetsOf(expression.dispatch))
        add(version.signature.parameters[0], first, "argument");
      return addArguments(expression.dispatch.signature.parameters, operands.slice(1), add);
    case "operation":
      if (expression.operator === "wrap" && type.kind === "optional")
        add(type.value, first, "wrap");
      return;
    case "builtin":
      return addStores(expression, add);
    case "allocate":
      return addParts(expression, add);
    case "literal":
    case "variable":
    case "field":
    case "element":
    case "current":
    case "function":
    case "facade":
    case "sequence":
    case "view":
    case "cast":
    case "conditional":
    case "length":
      return;
  }
}

function addArguments(slots: readonly Slot[], values: readonly Expr[], add: AddFlow): void {
  values.forEach((value, index) => add(slots[index], value, "argument"));
}

/** Stands for every element of an array. */
export const anyElement = (array: Expr): Expr => element(array, literal(0));

export function roleOf(call: BuiltinCall, operand: number): Role {
  const { takes } = builtinOf(call);
  if (call.spreads) return call.spreads[operand] ? "items" : "element";
  return takes[Math.min(operand, takes.length - 1)];
}

function addStores(call: BuiltinCall, add: AddFlow): void {
  const { name, operands } = call;
  const { gives, grows } = builtinOf(call);
  const isNew = gives === "newArray" || gives === "texts" || gives === "list";
  const holder = isNew ? call : operands[0];
  const store = (value: Expr, how: Flow["how"]): void =>
    add(elementSlot(holder), value, how, { holder, wraps: isTyped(holder) });
  if (gives === "texts") return store(builtin("concat", [], STRING), "copy");
  if (name === "flat") return store(anyElement(anyElement(operands[0])), "copy");
  operands.forEach((value, at) => {
    const role = roleOf(call, at);
    const map = holder.type as TypeOf<"map">;
    if (role === "element") store(value, "fill");
    else if (role === "items" || (role === "array" && isNew)) store(anyElement(value), "copy");
    else if (role === "key") add(map.key, value, grows ? "fill" : "probe", { holder });
    else if (role === "value") add(map.value!, value, "fill", { holder });
  });
}

function addParts(container: Allocation, add: AddFlow): void {
  const { operands } = container;
  const item = (value: Expr, how: Flow["how"] = "part"): void =>
    add(elementSlot(container), value, how, { container, wraps: isTyped(container) });
  switch (container.form) {
    case "instance":
      return addArguments(container.init.signature.parameters, [container, ...operands], add);
    case "record":
      return container.fields.forEach(({ slot }, at) =>
        add(slot, operands[at], "part", { container }),
      );
    case "copied":
      return item(anyElement(operands[0]), "copy");
    case "table":
      return extremesOf(container.values).forEach((value) => item(literal(value)));
    case "elements":
    case "filled":
    case "generated":
      return operands.forEach((value) => item(value));
    case "zeros":
    case "libraryObject":
      return;
  }
}

const extremes = new WeakMap<readonly number[], number[]>();

function extremesOf(values: readonly number[]): number[] {
  if (values.length === 0) return [];
  if (!extremes.has(values))
    extremes.set(
      values,
      [Math.min, Math.max].map((pick) => values.reduce((a, b) => pick(a, b))),
    );
  return extremes.get(values)!;
}

export function bySlot(flows: readonly Flow[]): Map<Slot, Flow[]> {
  const groups = new Map<Slot, Flow[]>();
  for (const flow of flows) {
    if (!groups.has(flow.slot)) groups.set(flow.slot, []);
    groups.get(flow.slot)!.push(flow);
  }
  return groups;
}
