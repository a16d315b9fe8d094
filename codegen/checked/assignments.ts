import { ts } from "ts-morph";
import { isAssignmentPattern, withoutCasts } from "../source/syntax.ts";
import { writeUnpacking } from "./patterns.ts";
import { settledTarget, writeStore } from "./targets.ts";
import { lineBreaksIn, type Writer } from "./writer.ts";

// `a.b += c` has no room for a check of the old value or of the new one. Where one is needed, it is
// written out: `t = a, t.b = check(check(t.b) + c)`.

function isChecked({ plan }: Writer, target: ts.Node): boolean {
  return plan.values.has(target) || plan.stores.has(target);
}

export function writeAssignment(writer: Writer, node: ts.BinaryExpression): string {
  const { plan, file } = writer;
  const { left, right, operatorToken } = node;
  const value = (): string =>
    lineBreaksIn(file, left.end, right.getStart(file)) + writer.render(right);
  if (isAssignmentPattern(left)) return writeUnpacking(writer, left, right, value());
  const target = withoutCasts(left);
  const operator = ts.tokenToString(operatorToken.kind)!.slice(0, -1);
  if (operator === "") return writeStore(writer, target, value);
  if (operator !== "**" && !isChecked(writer, target) && !plan.values.has(operatorToken))
    return `${writer.plain(target)} ${operator}= ${value()}`;
  const { setup, text, store } = settledTarget(writer, target);
  const old = writer.wrapped(operatorToken, writer.wrapped(target, text));
  if (operator === "&&" || operator === "||" || operator === "??")
    return plan.inOrder(...setup, `${old} ${operator} (${store(value())})`);
  const next =
    operator === "**"
      ? `${plan.helper("math")}.pow(${old}, ${value()})`
      : `${old} ${operator} (${value()})`;
  return plan.inOrder(...setup, store(next));
}

export function writeStep(
  writer: Writer,
  node: ts.PrefixUnaryExpression | ts.PostfixUnaryExpression,
): string {
  const { plan } = writer;
  const [target, token] = [withoutCasts(node.operand), ts.tokenToString(node.operator)!];
  const isPrefix = ts.isPrefixUnaryExpression(node);
  if (!isChecked(writer, target))
    return isPrefix ? token + writer.plain(target) : writer.plain(target) + token;
  const { setup, text, store } = settledTarget(writer, target);
  const old = writer.wrapped(target, text);
  if (isPrefix) return plan.inOrder(...setup, store(`${old} ${token[0]} 1`));
  const held = plan.local();
  return plan.inOrder(...setup, store(`(${held} = ${old}) ${token[0]} 1`), held);
}
