import { ts } from "ts-morph";
import { conditional, keep, literal, not, operation, present, sequence } from "../hir/build.ts";
import type { Expr, Stmt } from "../hir/nodes.ts";
import { chainToken, optionalLinks } from "../source/syntax.ts";
import type { Context } from "./context.ts";
import { memberName } from "./keys.ts";
import { isQualifiedName } from "./members.ts";

/**
 * `a?.b.c` becomes `a` kept in a variable, a test of it, and then `variable.b.c`. Nothing, if the
 * node has no `?.` left to pass. `plain` lowers the node once all are.
 */
export function lowerChain(cx: Context, node: ts.Expression, plain: () => Expr): Expr | undefined {
  const links = optionalLinks(node).filter((each) => !cx.passedLinks.has(each));
  if (links.length === 0) return undefined;
  const from = (at: number): Expr => {
    if (at === links.length) return plain();
    const out: Stmt[] = [];
    const [head, isEnd] = passLink(cx, links[at], out);
    const rest = from(at + 1);
    cx.standIns.delete(head);
    cx.passedLinks.delete(links[at]);
    return sequence(out, conditional(isEnd, literal(undefined), rest));
  };
  return sequence([], from(0), chainToken(node));
}

/** Evaluates what stands before a `?.`. Gives the node that it stands in for, and the test. */
function passLink(cx: Context, link: ts.OptionalChain, out: Stmt[]): [ts.Node, Expr] {
  const { expression } = link;
  const isMethod =
    ts.isCallExpression(link) &&
    ts.isPropertyAccessExpression(expression) &&
    !isQualifiedName(cx, expression);
  const head = isMethod ? expression.expression : expression;
  const value = keep(cx.expression(head), "value", out);
  cx.passedLinks.add(link);
  cx.standIns.set(head, isMethod ? value : present(value));
  if (!isMethod) return [head, operation("isAbsent", [value])];
  const name = memberName(expression.name);
  return [head, not({ kind: "ask", question: "callable", name, operands: [value] })];
}
