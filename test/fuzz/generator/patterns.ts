import { path, placeOf } from "./paths.ts";
import { fits } from "./ranges.ts";
import type { Scope } from "./scope.ts";
import { copied, fieldsOf, isInt } from "./types.ts";
import type { FixedArray, Int, Nullable, Sequence, Type } from "./types.ts";
import { value } from "./values.ts";

/** A pattern that takes a value of the type apart, if it has parts. Its names come into sight. */
export function pattern(s: Scope, type: Type, lasts?: boolean): string | undefined {
  const { dice } = s;
  const bind = (part: Type) =>
    (dice.chance(0.2) && pattern(s, part, lasts)) ||
    s.declare({ type: copied(part), lasts }, s.name());
  const orElse = (part: Type, initial = value(s, 1, part)) =>
    `${s.declare({ type: part }, s.name())} = ${initial}`;
  if (type.kind === "array") {
    const { element, length } = type as FixedArray;
    return `[${bind(element)}, ${length > 2 && dice.chance(0.3) ? ", " : ""}${bind(element)}]`;
  }
  if (type.kind === "list") {
    const first = orElse((type as Sequence).element);
    return `[${first}${dice.chance(0.6) ? `, ...${s.declare({ type }, s.name())}` : ""}]`;
  }
  const field = type.kind === "object" && dice.pick(fieldsOf(type));
  if (!field || (field.runsCode && s.isPure)) return undefined;
  const { absent, inner } = field.type as Nullable;
  return `{ ${field.name}: ${absent === "undefined" ? orElse(inner) : bind(field.type)} }`;
}

export function unpacking(s: Scope): string[] | undefined {
  const source = path(s, 1, ({ type }) => /^(array|list|object)$/.test(type.kind) && !!type.name);
  const names = source && pattern(s, source.type, source.lasts);
  return names ? [`const ${names} = ${source.name};`] : undefined;
}

/** A destructuring assignment. */
export function exchange(s: Scope): string[] | undefined {
  // A plain value would narrow a union.
  const a = placeOf(s, 1, ({ kind }) => kind !== "choice");
  if (!a) return undefined;
  const b = placeOf(s, 1, (type) => type === a.type)!;
  const holds = (type: Type) => isInt(type) && fits(type.range, (a.type as Int).range);
  const array = () =>
    path(s, 1, ({ type }) => type.kind === "array" && holds((type as FixedArray).element))?.name;
  const mayShare = !a.type.isReference || s.hasPool || (a.lasts && b.lasts);
  const right = s.dice.oneOf(
    [3, () => mayShare && `[${b.name}, ${a.name}]`],
    [2, () => `[${value(s, 1, a.type, true)}, ${value(s, 1, a.type, true)}]`],
    [2, () => isInt(a.type) && array()],
  );
  return [`[${a.name}, ${b.name}] = ${right};`];
}
