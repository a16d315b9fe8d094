import { ts } from "ts-morph";
import type { Writer } from "./writer.ts";

/** The left side of an assignment, with its object and key evaluated once. */
export interface Target {
  /** What evaluates them. */
  setup: string[];
  text: string;
  store(value: string): string;
}

export function settledTarget(writer: Writer, node: ts.Expression): Target {
  const { plan, render } = writer;
  const setup: string[] = [];
  const keep = (value: string): string => {
    const held = plan.local();
    setup.push(`${held} = (${value})`);
    return held;
  };
  let [object, key, text] = ["", "", ""];
  const isMember = ts.isPropertyAccessExpression(node) && !writer.names.isModuleMember(node);
  if (isMember || ts.isElementAccessExpression(node)) {
    object = render(node.expression);
    if (object !== "this" && object !== "super") object = keep(object);
  }
  if (isMember) text = `${object}.${node.name.text}`;
  else if (!ts.isElementAccessExpression(node)) text = writer.plain(node);
  else {
    const given = `(${render(node.argumentExpression)})`;
    key = keep(
      plan.indexed.has(node) ? plan.check("index", node, given, `${object}.length`) : given,
    );
    text = `${object}[${key}]`;
  }
  const check = plan.stores.get(node);
  return {
    setup,
    text,
    store: (value) => `${text} = ${check ? check(value, object, key) : value}`,
  };
}

/** `target = value`. The value is written after the target, as JavaScript evaluates it. */
export function writeStore(writer: Writer, node: ts.Expression, value: () => string): string {
  if (!writer.plan.stores.has(node)) return `${writer.plain(node)} = ${value()}`;
  const { setup, store } = settledTarget(writer, node);
  return writer.plan.inOrder(...setup, store(value()));
}
