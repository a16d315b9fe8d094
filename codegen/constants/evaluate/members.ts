import { applyPure } from "../operations.ts";
import type { Class, Fn, Key, Missing, NewRecord } from "../../hir/nodes.ts";
import type { Machine } from "./machine.ts";
import { as, conforming, giveUp, isCompound, number, primitive } from "./values.ts";
import type { ObjectValue, Value } from "./values.ts";

type Behaviour = "methods" | "getters" | "setters";

export function classAt(machine: Machine, key: Key): Class {
  const declared = machine.surroundings.find(key);
  return declared.kind === "class" ? declared.class : giveUp();
}

/** A class, then its base, and so on. */
export function lineageOf(machine: Machine, own: Class | undefined): Class[] {
  return own ? [own, ...lineageOf(machine, own.base && classAt(machine, own.base.key))] : [];
}

/** An object's method or accessor. `from` is the class at which `super` starts to look. */
export function behaviourOf(
  machine: Machine,
  object: ObjectValue,
  kind: Behaviour,
  name: string,
  from?: Key,
): Fn | undefined {
  if (!from && name in object.fields) return undefined;
  const own = object.source?.properties.findLast(
    (each) => each.kind === kind && each.name === name,
  );
  if (own && "fn" in own) return own.fn;
  const nearest = lineageOf(machine, from ? classAt(machine, from) : object.class).find(
    (each) => each.methods.has(name) || each.getters.has(name) || each.setters.has(name),
  );
  return nearest?.[kind].get(name);
}

export function hasBehaviour({ class: own, source }: ObjectValue): boolean {
  return !!own || !!source?.properties.some((each) => "fn" in each);
}

/** JavaScript finds some keys on every object, and the console on none. */
export function keyIn(value: Value): string {
  const key = String(primitive(value) ?? giveUp());
  return key in Object.prototype ? giveUp() : key;
}

export function read(
  machine: Machine,
  whole: Value,
  key: Value,
  missing: Missing,
  from?: Key,
): Value {
  const none = (): undefined => (missing === "undefined" ? undefined : giveUp());
  if (typeof whole === "string") {
    if (key === "length") return whole.length;
    const character: string | undefined = whole[Number.isInteger(key) ? number(key) : giveUp()];
    return character === undefined
      ? none()
      : (applyPure("repeat", [character, 1]) ?? giveUp()).value;
  }
  if (isCompound(whole) && whole.kind === "array") {
    const { items } = whole;
    if (key === "length") return items.length;
    const at = Number.isInteger(key) ? (key as number) : giveUp();
    return at >= 0 && at < items.length ? items[at] : none();
  }
  const [object, name] = [as("object", whole), keyIn(key)];
  const getter = behaviourOf(machine, object, "getters", name, from);
  if (getter) return machine.call(getter, object.scope, [], object);
  if (!from && name in object.fields) return object.fields[name];
  if (behaviourOf(machine, object, "methods", name, from)) giveUp();
  return missing === "fault" ? giveUp() : undefined;
}

export function write(machine: Machine, whole: Value, key: Value, value: Value, from?: Key): void {
  if (isCompound(whole) && whole.kind === "array") {
    const { items, storage, elementHint } = machine.own(whole);
    const at = number(key === "length" ? value : key);
    if (!Number.isInteger(at) || at < 0 || at >= items.length + Number(key === "length")) giveUp();
    if (key === "length") items.length = at;
    else items[at] = storage ? number(value) : conforming(value, elementHint);
    return;
  }
  const [object, name] = [machine.own(as("object", whole)), keyIn(key)];
  const setter = behaviourOf(machine, object, "setters", name, from);
  if (setter) return void machine.call(setter, object.scope, [value], object);
  if (behaviourOf(machine, object, "getters", name, from)) giveUp();
  const fields =
    object.source?.type.fields ?? lineageOf(machine, object.class).flatMap((each) => each.fields);
  object.fields[name] = conforming(value, fields.find((each) => each.name === name)?.hint);
}

export function newObject(
  machine: Machine,
  traits: Pick<ObjectValue, "class" | "source" | "scope">,
): ObjectValue {
  machine.spend(20);
  return { kind: "object", owner: machine.owner, fields: Object.create(null), ...traits };
}

export function newRecord(machine: Machine, source: NewRecord): ObjectValue {
  const object = newObject(machine, { source, scope: machine.scope });
  let next = 0;
  const operand = (): Value => machine.value(source.operands[next++]);
  for (const property of source.properties) {
    if (property.kind === "named") write(machine, object, property.name, operand());
    if (property.kind === "computed") write(machine, object, operand(), operand());
    if (property.kind !== "spread") continue;
    const given = operand();
    for (const [name, value] of given == null ? [] : entriesOf(machine, given))
      if (!property.without.includes(name)) write(machine, object, name, value);
  }
  return object;
}

export function entriesOf(machine: Machine, value: Value): [string, Value][] {
  const object = as("object", value);
  const entries = hasBehaviour(object) ? giveUp() : Object.entries(object.fields);
  machine.spend(entries.length);
  return entries;
}
