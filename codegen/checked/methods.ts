import { ts } from "ts-morph";
import type { CheckName } from "../../common/game.ts";
import type { Program } from "../ir/nodes.ts";
import { isNarrowing } from "../lower/array-loops.ts";
import { hasResult } from "../lower/functions.ts";
import type { Questions } from "../lower/questions.ts";
import { kindAt, type Kind } from "../lower/types.ts";
import { missingAt } from "../lower/usage.ts";
import { NodeCache } from "../source/contexts.ts";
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

/** A call of one of JavaScript's methods, with the kind of its receiver. */
interface MethodUse {
  node: ts.CallExpression;
  name: string;
  kind: Kind | undefined;
  /** It is a `filter` that takes out null and undefined. */
  narrows: boolean;
}

/** What the type checker says of one file. */
interface Findings {
  methods: MethodUse[];
  /** The element accesses whose index must be in range. */
  elements: ts.Node[];
  callbacks: [node: ts.Node, mustReturn: boolean][];
}

const findings = new NodeCache<Findings>();

function planMethod(plan: Plan, { node, name, kind, narrows }: MethodUse): void {
  if ((kind === "string" && CUTS_TEXT.test(name)) || name === "fromCharCode")
    plan.wrap(node, "well formed", (text) => plan.check("wellFormed", node, text));
  if (kind === "string") {
    if (name === "charCodeAt") replaceMethod(plan, node, name);
    if (/^to(Upper|Lower)Case$/.test(name)) replaceMethod(plan, node, "changeCase", `"${name}"`);
  } else if (kind === "array") {
    if (/^(set|subarray|sort|toSorted)$/.test(name)) replaceMethod(plan, node, name as CheckName);
    if (narrows) plan.wrap(node, "narrowed", (text) => plan.check("allPresent", node, text));
    if (VISITS_GAPS.test(name)) replaceMethod(plan, node, "visit", `"${name}"`);
  } else if (name === "from" && node.arguments.length > 1) replaceMethod(plan, node, "mapFrom");
}

function mustBeInRange(ask: Questions, node: ts.ElementAccessExpression): boolean {
  if (ts.isStringLiteralLike(node.argumentExpression)) return false;
  const kind = kindAt(ask, node.expression);
  if ((kind !== "array" && kind !== "string") || missingAt(ask, node) !== "fault") return false;
  // A tuple's optional element may be missing.
  return !ask.checker.isTupleType(ask.typeOf(node.expression).getNonNullableType());
}

function findingsIn(ask: Questions): Findings {
  const found: Findings = { methods: [], elements: [], callbacks: [] };
  ts.forEachChild(ask.file, function visit(node): void {
    if (ts.isCallExpression(node)) {
      const callee = withoutParentheses(node.expression);
      if (ts.isPropertyAccessExpression(callee) && ask.isJavaScripts(callee.name))
        found.methods.push({
          node,
          name: callee.name.text,
          kind: kindAt(ask, callee.expression),
          narrows: callee.name.text === "filter" && isNarrowing(ask, node),
        });
    } else if (ts.isElementAccessExpression(node)) {
      if (mustBeInRange(ask, node)) found.elements.push(node);
    } else if ((ts.isArrowFunction(node) || ts.isFunctionExpression(node)) && ts.isBlock(node.body))
      found.callbacks.push([node, hasResult(ask, node)]);
    ts.forEachChild(node, visit);
  });
  return found;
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
  const { file, sources } = ask;
  const { methods, elements, callbacks } = findings.get(sources.contextOf(file), file, () =>
    findingsIn(ask),
  );
  for (const method of methods) planMethod(plan, method);
  for (const node of elements) if (!plan.stores.has(node)) plan.indexed.add(node);
  // A callback that becomes the body of a loop is no function of the IR.
  for (const [node, mustReturn] of callbacks)
    if (!plan.frames.has(node)) plan.frames.set(node, { bytes: 0, mustReturn });
}
