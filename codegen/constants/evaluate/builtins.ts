import type { BuiltinName } from "../../hir/builtins.ts";
import { applyPure, LONGEST_TEXT, PURE_BUILTINS } from "../operations.ts";
import { isSame, MOST_ELEMENTS, type Machine } from "./machine.ts";
import { as, conforming, giveUp, isCompound, number, primitive, typedItemsOf } from "./values.ts";
import type { ArrayValue, MapValue, Value } from "./values.ts";

type Run = (machine: Machine, ...values: Value[]) => Value;

const position = (value: Value): number | undefined =>
  value === undefined ? value : number(value);

export function textOf(machine: Machine, pieces: Value[], between = ""): string {
  const texts = pieces.map((each) => String(primitive(each)));
  const length = texts.reduce((sum, each) => sum + each.length + between.length, 0);
  machine.spend(pieces.length);
  return length > LONGEST_TEXT ? giveUp() : texts.join(between);
}

/** An array that is about to be gone through. */
function whole(machine: Machine, value: Value): ArrayValue {
  const array = as("array", value);
  machine.spend(array.items.length / 16);
  return array;
}

/** `fill`, `set` and `subarray` fault on a bound outside the array. */
function bounds({ items }: ArrayValue, ...given: Value[]): (number | undefined)[] {
  return given
    .map(position)
    .map((at = undefined) => (at! < 0 || at! > items.length ? giveUp() : at));
}

function splice(machine: Machine, list: Value, start: Value, count: Value, added: Value[]): number {
  const { items, elementHint, storage } = machine.own(as("array", list));
  if (storage || items.length + added.length > MOST_ELEMENTS) giveUp();
  const tail = items.splice(number(start)).slice(Math.max(0, number(count)));
  for (const each of added) items.push(conforming(each, elementHint));
  for (const each of tail) items.push(each);
  machine.spend(added.length + tail.length / 16);
  return items.length;
}

function positionIn(machine: Machine, map: Value, key: Value): number {
  const { items } = whole(machine, as("map", map).keys);
  return items.findIndex((each) => isSame(each, key) || Object.is(each, key));
}

function set(machine: Machine, given: Value, key: Value, value: Value): undefined {
  const { keys, values } = machine.own(as("map", given));
  const found = positionIn(machine, given, key);
  // A Map or a Set keeps -0 as 0.
  const at = found < 0 ? keys.items.push(key === 0 ? 0 : key) - 1 : found;
  values.items[at] = value;
}

function remove({ keys, values, cursors }: MapValue, at: number, count: number): void {
  for (const { items } of [keys, values]) items.splice(at, count);
  for (const cursor of cursors)
    if (cursor.position >= at) cursor.position = Math.max(at - 1, cursor.position - count);
}

const copyOf = (machine: Machine, array: Value, items: Value[]): Value =>
  machine.newArray(Array.from(items), as("array", array));
const newCursor: Run = () => ({ kind: "cursor", position: -1 });

const RUNS: Partial<Record<BuiltinName, Run>> = {
  fromCharCodes(machine, codes) {
    const units = Array.from(whole(machine, codes).items, (each) =>
      String.fromCharCode(number(each)),
    );
    const text = textOf(machine, units);
    return /[\0\p{Surrogate}]/u.test(text) ? giveUp() : text;
  },
  split(machine, text, separator) {
    if (typeof text !== "string" || /[\ud800-\udfff]/.test(text)) giveUp();
    return machine.newArray(text.split(primitive(separator) as string));
  },
  join(machine, array, between = ",") {
    const pieces = Array.from(whole(machine, array).items, (each) => each ?? "");
    return textOf(machine, pieces, String(primitive(between)));
  },
  fill(machine, given, value, ...range) {
    const array = machine.own(whole(machine, given));
    const item = array.storage ? number(value) : conforming(value, array.elementHint);
    array.items.fill(item, ...bounds(array, ...range));
    return undefined;
  },
  copy(machine, given, source, start = 0) {
    const [array, { items }] = [machine.own(as("array", given)), whole(machine, source)];
    const [at] = bounds(array, start, number(start) + items.length);
    typedItemsOf(array).set(Array.from(items, number), at);
    return undefined;
  },
  subarray(_, given, ...range) {
    const array = as("array", given);
    const items = typedItemsOf(array).subarray(...bounds(array, ...range));
    return { ...array, source: undefined, items: items as unknown as Value[] };
  },
  reverse: (machine, array) => void machine.own(whole(machine, array)).items.reverse(),
  slice: (machine, array, ...range) =>
    copyOf(machine, array, as("array", array).items.slice(...range.map(position))),
  spliced: (machine, array, start, count) =>
    copyOf(
      machine,
      array,
      as("array", array)
        .items.slice(number(start))
        .slice(0, Math.max(0, number(count))),
    ),
  first: (machine, array, count) =>
    copyOf(machine, array, as("array", array).items.slice(0, number(count))),
  flat(machine, array) {
    const all = machine.newArray([]);
    for (const each of whole(machine, array).items) {
      const isRow = isCompound(each) && each.kind === "array" && !each.storage;
      splice(machine, all, Infinity, 0, isRow ? each.items : [each]);
    }
    return all;
  },
  push: (machine, list, item) => splice(machine, list, Infinity, 0, [item]),
  unshift: (machine, list, item) => splice(machine, list, 0, 0, [item]),
  pop: (machine, list) => machine.own(as("array", list)).items.pop(),
  shift: (machine, list) => machine.own(whole(machine, list)).items.shift(),
  remove: (machine, list, start, count) => void splice(machine, list, start, count, []),
  append: (machine, list, items) =>
    splice(machine, list, Infinity, 0, [...as("array", items).items]),
  insert: (machine, list, items, start, count) =>
    splice(machine, list, start, count, [...as("array", items).items]),
  find: positionIn,
  has: (machine, map, key) => positionIn(machine, map, key) >= 0,
  set,
  add: (machine, map, key) => set(machine, map, key, key),
  delete(machine, map, key) {
    const at = positionIn(machine, map, key);
    if (at >= 0) remove(machine.own(as("map", map)), at, 1);
    return at >= 0;
  },
  clear: (machine, map) => void remove(machine.own(as("map", map)), 0, Infinity),
  keys: (_, map) => as("map", map).keys,
  values: (_, map) => as("map", map).values,
  newCursor,
  newSorter: newCursor,
  advance(_, given, whole) {
    const [cursor, { cursors, keys }] = [as("cursor", given), as("map", whole)];
    if (!cursors.includes(cursor)) cursors.push(cursor);
    return ++cursor.position < keys.items.length;
  },
  position: (_, cursor) => as("cursor", cursor).position,
  answer: (_, sorter, isBefore) => void (as("cursor", sorter).answer = !!isBefore),
};

export function runBuiltin(machine: Machine, name: BuiltinName, values: Value[]): Value {
  if (!(name in PURE_BUILTINS)) return (RUNS[name] ?? giveUp)(machine, ...values);
  const { value } = applyPure(name, values.map(primitive)) ?? giveUp();
  const [subject] = values;
  machine.spend(typeof subject === "string" && name !== "charCodeAt" ? subject.length / 16 : 20);
  return value;
}
