import { PRIVATE_FIELDS } from "../../common/game.ts";
import { unwatched } from "../checks/gaps.ts";
import type { Entry, Reader } from "./entry.ts";
import { Stamp } from "./stamp.ts";

export function valueOf(read: Reader): unknown {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** What an object refers to. No getter runs. */
export function partsOf(value: object): Iterable<unknown> {
  if (Array.isArray(value)) return unwatched(value);
  if (value instanceof Set) return value;
  if (value instanceof Map) return [...value.keys(), ...value.values()];
  if (ArrayBuffer.isView(value)) return [];
  const parts: unknown[] = Object.keys(value).map(
    (key) => Object.getOwnPropertyDescriptor(value, key)!.value,
  );
  const hidden = (value as { [PRIVATE_FIELDS]?(): object })[PRIVATE_FIELDS]?.();
  return hidden ? [...parts, ...Object.values(hidden)] : parts;
}

let traces = 0;

/**
 * Finds the entries that can be reached. Only the pool's cells and variables refer to cells, so it
 * follows nothing else. Strings have no identity in JavaScript: of the entries with one text, as
 * many are taken to be alive as there are references to that text.
 */
export class Trace {
  private readonly number = ++traces;
  private readonly references = new Map<string, number>();
  private readonly pending: Entry[] = [];

  /** The value of a variable. A class stands for its static fields. */
  addVariable(value: unknown): void {
    if (typeof value !== "function" || Stamp.entryOf(value)) this.add(value);
    else for (const part of partsOf(value)) this.add(part);
    this.follow();
  }

  addRoot(entry: Entry): void {
    this.reach(entry);
    this.follow();
  }

  /** Ask once for each entry: a text uses up a reference. */
  claims(entry: Entry): boolean {
    const { value, owner } = entry;
    if (owner) return owner.elements === entry && owner.trace === this.number;
    if (typeof value !== "string") return entry.trace === this.number;
    const left = this.references.get(value) ?? 0;
    if (left > 0) this.references.set(value, left - 1);
    return left > 0;
  }

  private add(value: unknown): void {
    if (typeof value === "string")
      this.references.set(value, (this.references.get(value) ?? 0) + 1);
    const isObject = typeof value === "function" || typeof value === "object";
    const entry = isObject && value && Stamp.entryOf(value);
    if (entry) this.reach(entry);
  }

  private reach(entry: Entry): void {
    if (entry.trace === this.number) return;
    entry.trace = this.number;
    if (!entry.account.isLeaf) this.pending.push(entry);
  }

  private follow(): void {
    for (let entry; (entry = this.pending.pop());) {
      const { value, readers = [], account } = entry;
      for (const read of readers) this.add(valueOf(read));
      if (typeof value !== "object") continue;
      for (const part of partsOf(value)) this.add(part);
      // The keys of a record are strings in the pool too.
      const isRecord = account.grows && Object.getPrototypeOf(value) === Object.prototype;
      if (isRecord) for (const key of Object.keys(value)) this.add(key);
    }
  }
}
