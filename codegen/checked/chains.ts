import { ts } from "ts-morph";
import { chainToken, optionalLinks } from "../source/syntax.ts";
import type { Writer } from "./writer.ts";

/**
 * A check around `a?.b` in `a?.b.c` would end the chain there. So each `?.` is written as the test
 * that it stands for: `(t = a) == null ? undefined : check(t.b).c`.
 */
export function writeChain(writer: Writer, node: ts.Node): string {
  const { plan, standIns, render } = writer;
  const links = optionalLinks(node);
  const tests = links.map((link) => {
    const { expression } = link;
    const isMethod =
      ts.isCallExpression(link) &&
      ts.isPropertyAccessExpression(expression) &&
      !writer.names.isModuleMember(expression);
    const head = isMethod ? expression.expression : expression;
    const member = isMethod ? `.${expression.name.text}` : "";
    if (head.kind === ts.SyntaxKind.SuperKeyword) return `super${member} == null`;
    const held = plan.local();
    const test = `(${held} = ${render(head)})${member} == null`;
    standIns.set(head, held);
    return test;
  });
  const rest = writer.wrapped(node, writer.plain(node));
  for (const { expression } of links) {
    standIns.delete(expression);
    if (ts.isPropertyAccessExpression(expression)) standIns.delete(expression.expression);
  }
  const whole = plan.call("first", `${tests.join(" || ")} ? void 0 : ${rest}`);
  return writer.wrapped(chainToken(node), whole);
}
