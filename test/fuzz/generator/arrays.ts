// Arrays whose length never changes.
import { fitted, integer } from "./integers.ts";
import { path, pathTo, placeOf } from "./paths.ts";
import { INT32, STORAGES } from "./ranges.ts";
import type { Scope } from "./scope.ts";
import { anyMember, introduce } from "./declarations.ts";
import { lambda } from "./functions.ts";
import { objectType } from "./objects.ts";
import { INTS, isInt, number, upTo } from "./types.ts";
import type { FixedArray, Member, Sequence, Type } from "./types.ts";
import { braced, fresh, part, show, value } from "./values.ts";

/** An index may read a grid, which takes two more, and so on without end. */
const LEAST_DEPTH = -4;

export function showEach(s: Scope, text: string, element: Type): string[] {
  const item = s.name(["item"]);
  return braced(`for (const ${item} of ${text})`, show(s, item, element));
}

export function fixedArray(s: Scope, name: string, element: Member, length: number): FixedArray {
  const isTyped = /\dArray$/.test(name);
  const reach = (s: Scope, depth: number, array: string) =>
    isTyped && s.dice.chance(0.05)
      ? `${array}.subarray(1)[0]`
      : `${array}[${index(s, depth, array, length)}]`;
  const type: FixedArray = {
    ...{ kind: "array", name, rank: s.nextRank(), isReference: true, length, isTyped },
    element: element.type,
    members: [{ ...element, reach }],
    make: (s, depth) => freshArray(s, depth, type),
    show: (s, text) => showEach(s, text, element.type),
  };
  return type;
}

function index(s: Scope, depth: number, array: string, length: number): string {
  const constant = () => String(s.dice.between(0, length - 1));
  if (depth < LEAST_DEPTH) return constant();
  return s.dice.oneOf(
    [4, constant],
    [5, () => fitted(s, depth, { min: 0, max: length - 1 }).text],
    [1, () => !array.includes("(") && `${array}.length - 1`],
    [1, () => !array.includes("(") && `(${integer(s, depth).text} >>> 0) % ${array}.length`],
  );
}

function freshArray(s: Scope, depth: number, type: FixedArray): string {
  const { dice } = s;
  const { name, element, isTyped } = type;
  const length = type.length + (dice.chance(0.6) ? 0 : dice.between(1, 2));
  const one = () => part(s, depth, type.members![0]);
  const listed = () => `[${Array.from({ length }, one).join(", ")}]`;
  const generated = (maker: string) =>
    s.nested(() => {
      const [unused, at] = [s.name(), s.declare({ type: upTo(length - 1) })];
      return `${maker}.from({ length: ${length} }, (${unused}, ${at}): ${element.name} => ${one()})`;
    });
  const hasLocals = s.has("calls") && depth >= 0 && !element.isReference;
  const withLocals = (first?: Type) =>
    lambda(s, depth, [first, upTo(length - 1)], element, { capturesLocals: true });
  if (isTyped) {
    return dice.oneOf(
      [3, () => `new ${name}(${length})`],
      [4, () => `new ${name}(${listed()})`],
      [1, () => `new ${name}(${length}).fill(${one()})`],
      [1, () => `new ${name}(${listed()}).fill(${one()}, 1)`],
      [1, () => generated(name)],
      [2, () => hasLocals && `${name}.from({ length: ${length} }, ${withLocals()})`],
    );
  }
  const filled = () => `new Array<${element.name}>(${length}).fill(${one()})`;
  return dice.oneOf(
    [4, () => s.cast(listed(), type)],
    [1, () => !element.isReference && filled()],
    [2, () => generated("Array")],
    [2, () => hasLocals && `Array.from({ length: ${length} }, ${withLocals()})`],
    [2, () => hasLocals && `${filled()}.map(${withLocals(element)})`],
  );
}

export function arrayType(s: Scope, isTyped = s.dice.chance(0.5)): string[] {
  const length = s.dice.pick([2, 2, 3, 4]);
  if (isTyped) {
    const { array, range } = s.dice.pick(STORAGES);
    const element = { name: "", type: { ...number(range), wraps: true }, writable: true };
    return introduce(s, fixedArray(s, array, element, length));
  }
  const element = anyMember(s, "");
  const { name, isReference } = element.type;
  return introduce(s, fixedArray(s, `(${name})[]`, element, isReference ? 2 : length));
}

/** Constants, which go to flash. */
export function table(s: Scope): string[] {
  const { dice } = s;
  const arrayOf = (type: Type, length: number) =>
    fixedArray(s, `readonly (${type.name})[]`, { name: "", type }, length);
  const cell = dice.pick(INTS);
  const row = dice.oneOf<Type>(
    [3, () => cell],
    [1, () => arrayOf(cell, 2)],
    [1, () => objectType(s, `{ readonly v: ${cell.name} }`, [{ name: "v", type: cell }])],
  );
  const type = arrayOf(row, isInt(row) ? dice.pick([2, 4, 9]) : 2);
  const initial = fresh(s, -1, type);
  s.types.push(type);
  return [`const ${s.declare({ type, lasts: true }, s.name())}: ${type.name} = ${initial};`];
}

/** Rebinds a reference, and looks at what it then refers to. */
export function measuring(s: Scope): string[] | undefined {
  const place = placeOf(s, 0, (type) => type.kind === "array");
  if (!place) return undefined;
  const store = `${place.name} = ${value(s, 1, place.type, true)};`;
  return [store, `console.log(${s.logLabel()}, ${place.name}.length);`];
}

export function bulk(s: Scope): string[] | undefined {
  const array = path(s, 1, ({ type }) => type.kind === "array" && !!type.members![0].writable);
  if (!array) return undefined;
  const { element, length, isTyped } = array.type as FixedArray;
  const set = () => {
    // No array is more than two elements longer than its type promises.
    const isShort = (type: FixedArray) =>
      type.kind === "array" && isInt(type.element) && type.length + 2 <= length;
    const source = path(s, 1, ({ type }) => isShort(type as FixedArray));
    const text = source?.name ?? `[${fitted(s, 1, INT32).text}]`;
    const offset = source ? "" : `, ${fitted(s, 1, { min: 0, max: length - 1 }).text}`;
    return [`${array.name}.set(${text}${offset});`];
  };
  const bound = () => fitted(s, 1, { min: 0, max: 1 }).text;
  const overlap = (other = value(s, 0, array.type)) => [
    `${array.name}.subarray(${bound()}).set(${other}.subarray(${bound()}, ${length - 1}));`,
  ];
  if (isTyped && s.dice.chance(0.6)) return s.dice.chance(0.5) ? set() : overlap();
  const bounds = s.dice.several(0, 2, () => fitted(s, 1, { min: 0, max: length }).text);
  return [`${array.name}.fill(${[value(s, 1, element, true), ...bounds].join(", ")});`];
}

export const anySequence = (s: Scope, depth: number) =>
  pathTo<Sequence & Partial<FixedArray>>(s, depth, "array", "list");
