import { ts } from "ts-morph";
import { frameOf } from "../analysis/sizes.ts";
import type { Fn, Program } from "../ir/nodes.ts";
import { isStatic } from "../lower/syntax.ts";
import type { Plan } from "./plan.ts";

/** Charges each call its share of the console's stack. `program` is the one that becomes C++. */
export function planFrames(plan: Plan, { functions }: Program): void {
  for (const fn of functions) {
    if (!fn.node) continue;
    // The functions that work out defaults stay on the stack while they call on.
    const helpers = [...fn.defaults.values()].filter((each): each is Fn => !("kind" in each));
    const bytes = [fn, ...helpers].reduce((sum, each) => sum + frameOf(each), 0);
    plan.frames.set(fn.node, { bytes, hasResult: fn.signature.result.type.kind !== "void" });
    for (const value of initialisersOf(fn.node).filter((each) => !ts.isLiteralExpression(each))) {
      plan.wrap(value, "frame", (text) =>
        plan.call("second", plan.check("enter", value, bytes), plan.call("leave", bytes, text)),
      );
    }
  }
}

/** What a call evaluates before it reaches the function's body. */
function initialisersOf(node: ts.Node): ts.Expression[] {
  const owner = ts.isConstructorDeclaration(node) ? node.parent : node;
  const fields = ts.isClassDeclaration(owner) ? owner.members.filter(ts.isPropertyDeclaration) : [];
  const parameters = ts.isFunctionLike(node) ? node.parameters : [];
  return [...fields.filter((field) => !isStatic(field)), ...parameters].flatMap(
    ({ initializer }) => initializer ?? [],
  );
}
