import { ts } from "ts-morph";
import { nameOf } from "../lower/syntax.ts";
import type { Plan, Render } from "./plan.ts";

// A pattern has no room for a check, so it is spelt out as one read after another.

/** The declarators that give a name, or each name in a pattern, its part of a value. */
export function declarators(
  plan: Plan,
  name: ts.BindingName,
  value: string,
  render: Render,
): string {
  if (ts.isIdentifier(name)) return `${render(name)} = ${value}`;
  const whole = plan.temporary();
  const parts = name.elements.flatMap((part, index) => {
    if (ts.isOmittedExpression(part)) return [];
    const read = ts.isArrayBindingPattern(name)
      ? elementOf(plan, whole, index, part)
      : `${whole}[${JSON.stringify(nameOf(part.propertyName ?? part.name))}]`;
    return declarators(plan, part.name, plan.wrapped(part, read, render), render);
  });
  return [`${whole} = ${plan.check("notNull", name, value)}`, ...parts].join(", ");
}

/** `[a, b.c] = array` */
export function assignments(
  plan: Plan,
  pattern: ts.ArrayLiteralExpression,
  array: ts.Expression,
  render: Render,
  renderTarget: Render,
): string {
  const whole = plan.temporary();
  const stores = pattern.elements.flatMap((part, index) => {
    if (ts.isOmittedExpression(part)) return [];
    const value = plan.wrapped(part, elementOf(plan, whole, index, part), render);
    return `${renderTarget(part)} = ${value};`;
  });
  const source = plan.check("notNull", array, render(array));
  return plan.call("first", `((${whole}) => { ${stores.join(" ")} })(${source})`);
}

function elementOf(plan: Plan, array: string, index: number, part: ts.Node): string {
  return `${array}[${plan.check("index", part, `${array}.length`, index)}]`;
}
