import { ts } from "ts-morph";
import { isAssignmentPattern, nameOf } from "../lower/syntax.ts";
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

/** `[a, b.c] = array` or `({ a, b: c.d } = object)` */
export function assignments(
  plan: Plan,
  pattern: ts.AssignmentPattern,
  source: ts.Expression,
  render: Render,
  renderTarget: Render,
): string {
  const unpack = (from: ts.AssignmentPattern, value: string): string => {
    const whole = plan.temporary();
    const store = (part: ts.Node, target: ts.Node, read: string): string => {
      const checked = plan.wrapped(part, read, render);
      return isAssignmentPattern(target)
        ? unpack(target, plan.check("notNull", target, checked))
        : `${renderTarget(target)} = ${checked}`;
    };
    const stores = ts.isArrayLiteralExpression(from)
      ? from.elements.flatMap((part, index) =>
          ts.isOmittedExpression(part)
            ? []
            : store(part, part, elementOf(plan, whole, index, part)),
        )
      : from.properties.map((part) => {
          const target = ts.isPropertyAssignment(part) ? part.initializer : part.name!;
          return store(part, target, `${whole}[${JSON.stringify(nameOf(part.name!))}]`);
        });
    return plan.call("first", `((${whole}) => { ${stores.join("; ")} })(${value})`);
  };
  return unpack(pattern, plan.check("notNull", source, render(source)));
}

function elementOf(plan: Plan, array: string, index: number, part: ts.Node): string {
  return `${array}[${plan.check("index", part, `${array}.length`, index)}]`;
}
