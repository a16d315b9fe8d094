// `Map`, `Set` and `Record`.
import { introduce } from "../declarations.ts";
import { lambda } from "../functions.ts";
import { fitted, make } from "../integers.ts";
import { pathTo, purely } from "../paths.ts";
import type { Family, Scope } from "../scope.ts";
import { block, labelled } from "../statements.ts";
import { copied, isInt, upTo, VOID, type Type } from "../types.ts";
import { anyType, braced, fallback, given, show, value } from "../values.ts";
import { FRACTION } from "./fractions.ts";
import { LONGEST } from "./lists.ts";
import { anyText, TEXT } from "./strings.ts";

interface Keyed extends Type {
  kind: "map" | "set" | "record";
  key: Type;
  /** A set's is its key. */
  item: Type;
}

const KINDS = ["map", "set", "record"];
/** An object keeps the keys that are indexes first, and in order. */
const NAMES = ["a", "b", "2", "10", "-1", "01", "é"];

function keyFor(s: Scope, depth: number, { key }: Keyed): string {
  if (key !== TEXT) return value(s, depth, key);
  return s.dice.oneOf(
    [5, () => JSON.stringify(s.dice.pick(NAMES))],
    [2, () => `String(${fitted(s, depth, { min: 0, max: 3 }).text})`],
    [2, () => s.has("strings") && anyText(s, depth)],
  );
}

const entriesOf = (text: string, { kind }: Keyed) =>
  kind === "record" ? `Object.entries(${text})` : kind === "map" ? text : `${text}.entries()`;
const sizeOf = (text: string, { kind }: Keyed) =>
  kind === "record" ? `Object.keys(${text}).length` : `${text}.size`;

function fresh(s: Scope, depth: number, type: Keyed): string {
  const { kind, name, item } = type;
  const other =
    depth >= 0 && s.types.includes(type) && s.dice.chance(0.4) && value(s, depth - 1, type);
  if (kind === "record") {
    const keys = NAMES.filter(() => s.dice.chance(0.25));
    const properties = keys.map((key) => `"${key}": ${given(s, depth, item)}`);
    return s.cast(`{ ${[...(other ? [`...${other}`] : []), ...properties].join(", ")} }`, type);
  }
  const entries = () =>
    s.dice.several(0, 2, () => {
      const key = keyFor(s, depth, type);
      return kind === "set" ? key : `[${key}, ${given(s, depth, item)}]`;
    });
  return `new ${name}(${other || (s.dice.chance(0.3) ? "" : `[${entries().join(", ")}]`)})`;
}

function keyedType(s: Scope): Keyed {
  const { dice } = s;
  const kind = dice.pick(KINDS) as Keyed["kind"];
  const key =
    kind === "record"
      ? TEXT
      : dice.oneOf<Type>(
          [4, () => upTo(7)],
          [3, () => TEXT],
          [3, () => s.has("fractions") && FRACTION],
          [3, () => dice.pick(s.types.filter((each) => each.kind === "object"))],
        );
  const item = kind === "set" ? key : anyType(s);
  const names = {
    map: `Map<${key.name}, ${item.name}>`,
    set: `Set<${key.name}>`,
    record: `Record<string, ${item.name}>`,
  };
  const reach = (s: Scope, depth: number, holder: string) => {
    const [at, otherwise] = [keyFor(s, Math.min(depth, 0), type), fallback(s, depth, item)];
    const read = {
      map: `${holder}.get(${at})`,
      record: `${holder}[${at}]`,
      set: `[...${holder}][0]`,
    };
    return `(${read[kind]} ?? ${otherwise})`;
  };
  const type: Keyed = {
    ...{ kind, name: names[kind], key, item, rank: s.nextRank(), isReference: true },
    members: [{ name: "", type: item, reach, needsFallback: true }],
    make: (s, depth) => fresh(s, depth, type),
    show(s, text) {
      const [k, v] = [s.name(), s.name()];
      if (kind === "set") return braced(`for (const ${k} of ${text})`, show(s, k, key));
      const shown = [...show(s, k, key), ...show(s, v, item)];
      return braced(`for (const [${k}, ${v}] of ${entriesOf(text, type)})`, shown);
    },
  };
  return type;
}

function change(s: Scope, depth: number): string | undefined {
  const found = purely(s, () => pathTo<Keyed>(s, 0, ...KINDS));
  if (!found) return undefined;
  const { name, type } = found;
  const key = keyFor(s, depth, type);
  const added = () => {
    if (type.kind === "set") return `${name}.add(${key})`;
    const item = given(s, depth, type.item);
    return type.kind === "map" ? `${name}.set(${key}, ${item})` : `(${name}[${key}] = ${item})`;
  };
  return s.dice.oneOf(
    [12, () => `${sizeOf(name, type)} < ${LONGEST} && ${added()}`],
    [5, () => (type.kind === "record" ? `delete ${name}[${key}]` : `${name}.delete(${key})`)],
    [1, () => type.kind !== "record" && `${name}.clear()`],
  );
}

/** A loop that deletes and adds would never end, so it counts its turns. */
function loop(s: Scope, room: number): string[] | undefined {
  const found = pathTo<Keyed>(s, 1, ...KINDS);
  if (!found) return undefined;
  const { name, type } = found;
  const turns = s.name();
  const limit = (exit: string) => `if (++${turns} > 6) ${exit};`;
  const bound = (each: Type) => s.declare({ type: copied(each) }, s.name());
  const isRecord = type.kind === "record";
  const view = (which: string) => (isRecord ? `Object.${which}(${name})` : `${name}.${which}()`);
  const head = () =>
    s.dice.oneOf(
      [3, () => `[${bound(type.key)}, ${bound(type.item)}] of ${entriesOf(name, type)}`],
      [1, () => `${bound(type.key)} of ${view("keys")}`],
      [1, () => `${bound(type.item)} of ${view("values")}`],
      [1, () => isRecord && `${bound(type.key)} in ${name}`],
    );
  const lines =
    !isRecord && s.dice.chance(0.3)
      ? [
          `${name}.forEach(${lambda(s, 1, [type.item, type.key], VOID, { first: limit("return") })});`,
        ]
      : labelled(s, "loop", () =>
          braced(`for (const ${head()})`, [limit("break"), ...block(s, room)]),
        );
  return [`let ${turns} = 0;`, ...lines];
}

function onKeyed<T>(s: Scope, depth: number, write: (name: string, type: Keyed) => T) {
  return (found = pathTo<Keyed>(s, depth, ...KINDS)) => found && write(found.name, found.type);
}

export const maps: Family = {
  needsPool: true,
  declarations: (s) => [[8, () => introduce(s, keyedType(s))]],
  statements: (s, room) => [
    [4, () => room > 0 && loop(s, room - 1)],
    [10, (text = change(s, s.depth - 1)) => !!text && [`${text};`]],
  ],
  effects: (s, depth) => [[8, () => change(s, depth)]],
  integers: (s, depth) => [
    [4, onKeyed(s, depth, (name, type) => make(sizeOf(name, type), upTo(999).range))],
  ],
  booleans: (s, depth) => [
    [
      5,
      onKeyed(s, depth, (name, type) => {
        const key = keyFor(s, depth, type);
        if (type.kind === "record") return `(${key} in ${s.cast(name, type)})`;
        return `${name}.${s.isPure || s.dice.chance(0.7) ? "has" : "delete"}(${key})`;
      }),
    ],
  ],
  printables: (s, depth) => [
    [
      3,
      onKeyed(s, depth, (name, { kind, key }) =>
        kind === "record"
          ? `Object.keys(${name}).join()`
          : (isInt(key) || key === TEXT) && `[...${name}.keys()].join()`,
      ),
    ],
  ],
};
