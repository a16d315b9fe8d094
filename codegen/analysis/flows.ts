import { element, elementSlot, literal } from "../ir/build.ts";
import type { Allocation, Assignment, Expr, Fn, Program } from "../ir/nodes.ts";
import { root, type Slot } from "../ir/types.ts";
import { codeOf, isPlace, isTypedElement, slotOf, walk } from "../ir/walk.ts";

/** One way in which a value reaches a slot. The analyses are fixed points over these. */
export interface Flow {
  slot: Slot;
  value: Expr;
  fn: Fn;
  how: "declare" | "argument" | "return" | "assign" | "part" | "fill";
  /** The store cuts the value to the slot's storage. */
  wraps?: boolean;
  assignment?: Assignment;
  /** The new array or object that the value is put in. */
  container?: Allocation;
  /** The existing array or object that the value is put in. */
  holder?: Expr;
}

export function flowsOf(program: Program): Flow[] {
  const flows: Flow[] = [];
  for (const { fn, body } of codeOf(program)) {
    const add: AddFlow = (slot, value, how, more) => {
      if (slot) flows.push({ slot: root(slot), value, fn, how, ...more });
    };
    walk(body, {
      statement(each) {
        if (each.kind === "declare" && each.value) add(each.variable.slot, each.value, "declare");
        if (each.kind === "return" && each.value) add(fn.signature.result, each.value, "return");
      },
      expression: (each) => addFlowsIn(each, add),
    });
  }
  return flows;
}

type AddFlow = (
  slot: Slot | undefined,
  value: Expr,
  how: Flow["how"],
  more?: Partial<Flow>,
) => void;

function addFlowsIn(expression: Expr, add: AddFlow): void {
  const { operands } = expression;
  const [first, second] = operands;
  switch (expression.kind) {
    case "assign": {
      if (!isPlace(first)) return;
      const more = {
        assignment: expression,
        holder: first.operands[0],
        wraps: isTypedElement(first),
      };
      return add(slotOf(first), second, "assign", more);
    }
    case "call":
      return addArguments(expression.fn.signature.parameters, operands, add);
    case "callValue":
      return addArguments(root(expression.signature).parameters, operands.slice(1), add);
    case "fill":
      return add(elementSlot(first), second, "fill", { holder: first, wraps: isTyped(first) });
    case "copy":
      return add(elementSlot(first), element(second, literal(0)), "fill", { wraps: true });
    case "allocate":
      return addParts(expression, add);
  }
}

function isTyped({ type }: Expr): boolean {
  return type.kind === "array" && type.typed !== undefined;
}

function addArguments(slots: Slot[], values: Expr[], add: AddFlow): void {
  values.forEach((value, index) => add(slots[index], value, "argument"));
}

function addParts(container: Allocation, add: AddFlow): void {
  const { operands, type } = container;
  if (container.form === "instance") {
    addArguments(container.init.signature.parameters, [container, ...operands], add);
  } else if (container.form === "record" && type.kind === "object") {
    const { fields } = root(type.struct);
    container.names.forEach((name, at) =>
      add(fields.get(name), operands[at], "part", { container }),
    );
  } else if (container.form === "copied") {
    add(elementSlot(container), element(operands[0], literal(0)), "part", {
      container,
      wraps: true,
    });
  } else if (type.kind === "array") {
    const more = { container, wraps: isTyped(container) };
    for (const value of operands) add(type.element, value, "part", more);
  }
}

export function bySlot(flows: Flow[]): Map<Slot, Flow[]> {
  const groups = new Map<Slot, Flow[]>();
  for (const flow of flows) {
    if (!groups.has(flow.slot)) groups.set(flow.slot, []);
    groups.get(flow.slot)!.push(flow);
  }
  return groups;
}
