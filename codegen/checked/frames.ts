import { ts } from "ts-morph";
import type { Analysed } from "../analysis/index.ts";
import type { Fn } from "../ir/nodes.ts";
import { isStatic } from "../source/syntax.ts";
import type { Plan } from "./plan.ts";

/** Charges each call its share of the console's stack: of a generic function, the largest. */
export function planFrames(plan: Plan, analysed: Analysed): void {
  const { program, sizes } = analysed;
  const callers = unseenCallers(analysed);
  const frameOf = (fn: Fn, above: readonly Fn[] = []): number => {
    const others = (callers.get(fn) ?? []).filter((each) => !above.includes(each));
    return sizes.frameOf(fn) + Math.max(0, ...others.map((each) => frameOf(each, [...above, fn])));
  };
  for (const fn of program.bodies.keys()) {
    if (!fn.node) continue;
    const known = plan.frames.get(fn.node);
    const mustReturn = !!fn.mustReturn && fn.signature.result.type.kind !== "void";
    plan.frames.set(fn.node, {
      bytes: Math.max(frameOf(fn), known?.bytes ?? 0),
      mustReturn: mustReturn || !!known?.mustReturn,
    });
  }
  for (const [node, { bytes }] of plan.frames) {
    for (const value of fieldValuesOf(node).filter((each) => !ts.isLiteralExpression(each))) {
      plan.wrap(value, "frame", (text) =>
        plan.inOrder(plan.check("enter", value, bytes), plan.call("leave", bytes, text)),
      );
    }
  }
}

/** For each function, its callers that the compiler made up. The emulator has no call of those. */
function unseenCallers({ program, calls }: Analysed): Map<Fn, Fn[]> {
  const callers = new Map<Fn, Fn[]>();
  for (const fn of program.bodies.keys()) {
    const isImplicit = !fn.node || !(ts.isFunctionLike(fn.node) || ts.isSourceFile(fn.node));
    for (const callee of isImplicit ? calls.calleesOf(fn) : [])
      callers.set(callee, [...(callers.get(callee) ?? []), fn]);
  }
  return callers;
}

/** What a constructor evaluates outside its body. */
function fieldValuesOf(node: ts.Node): ts.Expression[] {
  const owner = ts.isConstructorDeclaration(node) ? node.parent : node;
  const fields = ts.isClassDeclaration(owner) ? owner.members.filter(ts.isPropertyDeclaration) : [];
  return fields.filter((field) => !isStatic(field)).flatMap(({ initializer }) => initializer ?? []);
}
