import { ts } from "ts-morph";
import type { CheckName } from "../../common/game.ts";
import type { Program } from "../ir/nodes.ts";
import { hasResult } from "../lower/functions.ts";
import type { Questions } from "../lower/questions.ts";
import { kindAt } from "../lower/types.ts";
import { missingAt } from "../lower/usage.ts";
import { withoutParentheses } from "../source/syntax.ts";
import type { Plan } from "./plan.ts";
import { lineBreaksIn } from "./writer.ts";

// These checks need only the source. So they are also in code that the game never reaches, which a
// test may call.

/** Turns `receiver.method(values)` into `helper(constants, receiver, values)`. */
export function replaceMethod(
  plan: Plan,
  node: ts.CallExpression,
  helper: CheckName,
  ...constants: string[]
): void {
  const file = node.getSourceFile();
  const callee = withoutParentheses(node.expression) as ts.PropertyAccessExpression;
  const parts = [callee.expression, ...node.arguments];
  plan.replacements.set(node, (render) => {
    const values = parts.map(
      (each, at) =>
        (at > 0 ? lineBreaksIn(file, parts[at - 1].end, each.getStart(file)) : "") + render(each),
    );
    return plan.check(helper, node, ...constants, ...values);
  });
}

const CUTS_TEXT = /^(slice|substr|substring|padStart|padEnd|split|replaceAll)$/;
const VISITS_GAPS = /^(map|find|findIndex|findLast|findLastIndex|reduceRight)$/;

function planMethod(plan: Plan, ask: Questions, node: ts.CallExpression): void {
  const callee = withoutParentheses(node.expression);
  if (!ts.isPropertyAccessExpression(callee) || !ask.isJavaScripts(callee.name)) return;
  const name = callee.name.text;
  const kind = kindAt(ask, callee.expression);
  if ((kind === "string" && CUTS_TEXT.test(name)) || name === "fromCharCode")
    plan.wrap(node, "well formed", (text) => plan.check("wellFormed", node, text));
  if (kind === "string") {
    if (name === "charCodeAt") replaceMethod(plan, node, name);
    if (/^to(Upper|Lower)Case$/.test(name)) replaceMethod(plan, node, "changeCase", `"${name}"`);
  } else if (kind === "array") {
    if (/^(set|subarray|sort|toSorted)$/.test(name)) replaceMethod(plan, node, name as CheckName);
    if (VISITS_GAPS.test(name)) replaceMethod(plan, node, "visit", `"${name}"`);
  } else if (name === "from" && node.arguments.length > 1) replaceMethod(plan, node, "mapFrom");
}

function planElement(plan: Plan, ask: Questions, node: ts.ElementAccessExpression): void {
  if (plan.indexed.has(node) || plan.stores.has(node)) return;
  if (ts.isStringLiteralLike(node.argumentExpression)) return;
  const kind = kindAt(ask, node.expression);
  if ((kind !== "array" && kind !== "string") || missingAt(ask, node) !== "fault") return;
  // A tuple's optional element may be missing.
  const isTuple = ask.checker.isTupleType(ask.typeOf(node.expression).getNonNullableType());
  if (!isTuple) plan.indexed.add(node);
}

/** A function of `Math` that is used as a value has no body for its checks, so it is given one. */
export function planMathValues(plan: Plan, { bodies }: Program): void {
  for (const { node } of bodies.keys()) {
    if (!node || !ts.isPropertyAccessExpression(node)) continue;
    plan.replacements.set(node, (render) => {
      const given = plan.temporary();
      const call = `Math.${node.name.text}(${plan.values.apply(node.expression, given, render)})`;
      return plan.call("first", `(${given}) => ${plan.values.apply(node.name, call, render)}`);
    });
  }
}

export function planSourceChecks(plan: Plan, ask: Questions): void {
  ts.forEachChild(ask.file, function visit(node): void {
    if (ts.isCallExpression(node)) planMethod(plan, ask, node);
    else if (ts.isElementAccessExpression(node)) planElement(plan, ask, node);
    else if (isUnplannedCallback(plan, node))
      plan.frames.set(node, { bytes: 0, mustReturn: hasResult(ask, node) });
    ts.forEachChild(node, visit);
  });
}

/** A callback that becomes the body of a loop is no function of the IR. */
function isUnplannedCallback(plan: Plan, node: ts.Node): node is ts.FunctionLikeDeclaration {
  const isValue = ts.isArrowFunction(node) || ts.isFunctionExpression(node);
  return isValue && ts.isBlock(node.body) && !plan.frames.has(node);
}
