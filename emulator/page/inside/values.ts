import { PRIVATE_FIELDS, type GameVariable } from "../../../common/game.ts";
import { unwatched } from "../../checks/gaps.ts";

/** A module, as a value whose parts are its variables. */
export class Scope {
  constructor(readonly variables: GameVariable[]) {}
}

/** A value's parts. Without `keys` they go by index. */
export interface Parts {
  keys?: string[];
  values: ArrayLike<unknown>;
}

const PREVIEW_PARTS = 8;
const MAX_TEXT = 200;

export function isReference(value: unknown): value is object {
  return (typeof value === "object" && value !== null) || typeof value === "function";
}

export function isList(value: unknown): value is unknown[] {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

/** For a list they are the list itself, and no copy. None of the game's code runs. */
export function partsOf(value: unknown): Parts | undefined {
  if (!isReference(value)) return undefined;
  if (isList(value)) return { values: unwatched(value) };
  if (value instanceof Set) return { values: [...value] };
  const entries = entriesOf(value);
  if (typeof value === "function" && entries.length === 0) return undefined;
  return { keys: entries.map(([key]) => key), values: entries.map(([, part]) => part) };
}

function entriesOf(value: object): [string, unknown][] {
  if (value instanceof Scope) return value.variables.map(({ name, read }) => [name, valueOf(read)]);
  if (value instanceof Map) {
    return [...value].flatMap(([key, part], index): [string, unknown][] =>
      isReference(key)
        ? [
            [`key ${index}`, key],
            [`value ${index}`, part],
          ]
        : [[typeof key === "string" ? JSON.stringify(key) : String(key), part]],
    );
  }
  const fields = Object.entries(Object.getOwnPropertyDescriptors(value))
    .filter(([, field]) => field.enumerable && "value" in field)
    .map(([key, field]): [string, unknown] => [key, field.value]);
  const hidden = (value as { [PRIVATE_FIELDS]?(): object })[PRIVATE_FIELDS];
  return [...fields, ...Object.entries(valueOf(() => hidden?.call(value)) ?? {})];
}

/** A fault can leave a variable or a private field that has not come to be. */
function valueOf<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

export function indexOfKey({ keys, values }: Parts, key: string): number {
  return keys ? keys.indexOf(key) : Number(key) < values.length ? Number(key) : -1;
}

/** One line, with the first few parts. */
export function describe(value: unknown): string {
  const parts = partsOf(value);
  if (!parts) return nameOf(value);
  const { keys, values } = parts;
  const shown = Array.from({ length: Math.min(values.length, PREVIEW_PARTS) }, (_, index) => {
    const text = nameOf(values[index]) || "{…}";
    return keys ? `${keys[index]}: ${text}` : text;
  });
  const inner = [...shown, ...(values.length > shown.length ? ["…"] : [])].join(", ");
  return `${nameOf(value)} ${keys ? `{${inner}}` : `[${inner}]`}`.trim();
}

/** All of a simple value, and the kind of any other. A plain object's is empty. */
function nameOf(value: unknown): string {
  if (typeof value === "string")
    return JSON.stringify(value.length > MAX_TEXT ? `${value.slice(0, MAX_TEXT)}…` : value);
  if (!isReference(value)) return Object.is(value, -0) ? "-0" : String(value);
  if (typeof value === "function") {
    const isClass = Object.getOwnPropertyDescriptor(value, "prototype")?.writable === false;
    return `${isClass ? "class" : "function"} ${sourceName(value.name)}`.trim();
  }
  const kind = sourceName(Object.getPrototypeOf(value)?.constructor?.name ?? "Object");
  if (isList(value)) return `${kind}(${value.length})`;
  if (value instanceof Map || value instanceof Set) return `${kind}(${value.size})`;
  return kind === "Object" ? "" : kind;
}

/** The script numbers each top-level name, and esbuild puts "_" before a class that names itself. */
function sourceName(name: unknown): string {
  return String(name).replace(/^_?(.+?)\$+\d+$/, "$1");
}
