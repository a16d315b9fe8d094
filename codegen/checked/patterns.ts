import { ts } from "ts-morph";
import { isAssignment, isAssignmentPattern, nameOf, withoutCasts } from "../source/syntax.ts";
import { writeStore } from "./targets.ts";
import type { Writer } from "./writer.ts";

// A pattern has no room for a check. So each of its parts becomes a pattern of its own, which binds
// a temporary, and the checks come between that and the name:
// `[a, b = a] = c` becomes `w = c, { 0: t } = w, a = check(t), { 1: u = a } = w, b = check(u)`.

function onePart(
  writer: Writer,
  key: string,
  held: string,
  initial: ts.Expression | undefined,
): string {
  return `{ ${key}: ${held}${initial ? ` = ${writer.render(initial)}` : ""} }`;
}

function checkedIndex({ plan }: Writer, part: ts.Node, array: string, index: number): string {
  return `[${plan.check("index", part, index, `${array}.length`)}]`;
}

const keyOf = (name: ts.Node): string => JSON.stringify(nameOf(name));

/** The declarators that give a name, or each name in a pattern, its part of a value. */
export function declarators(writer: Writer, name: ts.BindingName, value: string): string {
  const { plan } = writer;
  if (ts.isIdentifier(name)) return `${writer.plain(name)} = ${value}`;
  const whole = plan.temporary();
  const isArray = ts.isArrayBindingPattern(name);
  const taken: string[] = [];
  const binding = (part: ts.BindingElement, index: number, held: string): string => {
    if (part.dotDotDotToken && isArray) return `[${",".repeat(index)} ...${held}] = ${whole}`;
    // The copy keeps a class's getters from running again.
    if (part.dotDotDotToken) return `{ ${[...taken, `...${held}`].join(", ")} } = { ...${whole} }`;
    const position = plan.indexed.has(part) ? checkedIndex(writer, part, whole, index) : `${index}`;
    const key = isArray ? position : keyOf(part.propertyName ?? part.name);
    taken.push(`${key}: ${plan.temporary()}`);
    return `${onePart(writer, key, held, part.initializer)} = ${whole}`;
  };
  const parts = name.elements.flatMap((part, index) => {
    if (ts.isOmittedExpression(part)) return [];
    const held = plan.temporary();
    return [binding(part, index, held), declarators(writer, part.name, writer.wrapped(part, held))];
  });
  return [`${whole} = ${plan.check("present", name, value)}`, ...parts].join(", ");
}

/** `[a, b.c] = array` or `({ a, b: c.d } = object)`. `value` is the text of `source`. */
export function writeUnpacking(
  writer: Writer,
  pattern: ts.AssignmentPattern,
  source: ts.Node,
  value: string,
): string {
  const { plan } = writer;
  const whole = plan.local();
  const split = (part: ts.Expression): [ts.Expression, ts.Expression?] =>
    isAssignment(part) ? [part.left, part.right] : [part];
  const store = (
    part: ts.Node,
    key: string,
    target: ts.Expression,
    initial?: ts.Expression,
  ): string => {
    const read = (): string => {
      const held = plan.local();
      const bound = plan.inOrder(`(${onePart(writer, key, held, initial)} = ${whole})`, held);
      return writer.wrapped(part, bound);
    };
    return isAssignmentPattern(target)
      ? writeUnpacking(writer, target, target, read())
      : writeStore(writer, withoutCasts(target), read);
  };
  const stores = ts.isArrayLiteralExpression(pattern)
    ? pattern.elements.flatMap((part, index) => {
        if (ts.isOmittedExpression(part)) return [];
        const [target, initial] = split(part);
        const key = initial ? `${index}` : checkedIndex(writer, part, whole, index);
        return store(part, key, target, initial);
      })
    : pattern.properties.map((each) => {
        const part = each as ts.PropertyAssignment | ts.ShorthandPropertyAssignment;
        const [target, initial] = ts.isPropertyAssignment(part)
          ? split(part.initializer)
          : [part.name, part.objectAssignmentInitializer];
        return store(part, keyOf(part.name), target, initial);
      });
  return plan.inOrder(`${whole} = ${plan.check("present", source, value)}`, ...stores, whole);
}
