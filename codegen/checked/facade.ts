import { ts } from "ts-morph";
import { elementSlot } from "../ir/build.ts";
import { STORAGES } from "../ir/integers.ts";
import type { BoundArgument } from "../ir/library.ts";
import type { Expr, Program } from "../ir/nodes.ts";
import { walkProgram } from "../ir/walk.ts";
import type { Places } from "./places.ts";
import type { Plan } from "./plan.ts";

/** Tells the facade what it cannot see: where it is called, and how wide an array's elements are. */
export function planFacadeCalls(plan: Plan, places: Places, program: Program): void {
  function planCall({ node, operands }: Expr, bound: readonly BoundArgument[]): void {
    for (const each of bound.filter(({ type }) => type?.kind === "anyWidth")) {
      const array = operands[each.operands[0]];
      const [{ declared }, place] = [elementSlot(array), places.of(array)];
      if (!declared || !place) continue;
      const { bytes } = STORAGES[declared];
      plan.wrap(place.node, "width", (text) => plan.call("withElementBytes", text, bytes));
    }
    if (!node || !ts.isCallOrNewExpression(node)) return;
    const receiver = bound[0]?.name === "this" ? operands[0].node : undefined;
    const last = node.arguments?.at(-1) ?? receiver;
    if (last && ts.findAncestor(last, (each) => each === node) && !ts.isOptionalChain(last))
      plan.wrap(last, "calling", (text) => plan.check("calling", node, text));
    else plan.wrap(node, "call", (text) => plan.inOrder(plan.check("calling", node), text));
  }

  walkProgram(program, {
    expression: (each) => "binding" in each && planCall(each, each.arguments),
  });
}
