import { capacityFor, cellWords, type PoolSite } from "../../common/pool.ts";
import type { Run } from "../checks/run.ts";
import { Entry, type Account, type Reader } from "./entry.ts";
import type { Ledger } from "./ledger.ts";
import { Stamp } from "./stamp.ts";
import { partsOf } from "./trace.ts";

type Callback = (...values: unknown[]) => unknown;

/** As UTF-8, with two bytes for NUL and one for the end. */
function textBytes(text: string): number {
  let bytes = text.length + 1;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === 0 || code > 0x7f) bytes += code > 0x7ff && code >> 11 !== 0xd800 >> 11 ? 2 : 1;
  }
  return bytes;
}

/** How many elements an array has, or would have if it were made from this. */
function countOf(value: unknown): number {
  if (typeof value === "number") return value > 0 ? Math.floor(value) : 0;
  if (value instanceof Map || value instanceof Set) return value.size;
  const hasLength = typeof value === "string" || Array.isArray(value) || ArrayBuffer.isView(value);
  return hasLength ? (value as string).length : Object.keys(value ?? {}).length;
}

/** An iterator does not tell its length. */
function countable(value: unknown): unknown {
  const isIterator = / Iterator\]$/.test(Object.prototype.toString.call(value));
  return isIterator ? [...(value as Iterable<unknown>)] : value;
}

const wordsOf = ({ elementBytes = [] }: PoolSite, count: number): number =>
  elementBytes.reduce((sum, bytes) => sum + cellWords(bytes * count), 0);

/**
 * What a script calls where the console makes something. Each passes its value on. A thing is
 * charged before any game code runs that the console runs after making it, so most are first
 * reserved and then bound to their value.
 */
export function allocations(ledger: Ledger, accounts: readonly Account[], run: Run) {
  /** The call that has made an array for a rest parameter, until the callee takes it. */
  let restSite: number | undefined;

  function newElements(owner: Entry, account: Account, capacity: number): void {
    owner.elements = ledger.open(account, wordsOf(account, capacity));
    owner.elements.owner = owner;
    owner.capacity = capacity;
  }

  /** Makes room for this many elements in an array that is being made. */
  function makeRoom(entry: Entry, count: number): void {
    const { account, elements } = entry;
    if (!account.elementBytes) return;
    if (account.grows) {
      while (entry.capacity < count) newElements(entry, account, capacityFor(entry.capacity + 1));
    } else if (!elements) newElements(entry, account, count);
    else if (count > entry.capacity) {
      ledger.charge(elements, wordsOf(account, count) - elements.words);
      entry.capacity = count;
    }
  }

  function growTo(site: number, holder: object, count: number): void {
    if (run.isUnchecked) return;
    // A test may hand the game a list of its own.
    const entry = Stamp.entryOf(holder) ?? adopt(new Entry(accounts[site]), holder);
    if (count <= entry.capacity) return;
    accounts[site].count++;
    newElements(entry, accounts[site], capacityFor(count));
  }

  function adopt(entry: Entry, value: object): Entry {
    entry.value = value;
    Stamp.put(value, entry);
    return entry;
  }

  function text<T>(site: number, value: T): T {
    if (!run.isUnchecked) addText(accounts[site], String(value));
    return value;
  }

  function addText(account: Account, value: string): void {
    account.count++;
    ledger.open(account, cellWords(textBytes(value))).value = value;
  }

  function reserve(site: number): Entry | undefined {
    if (run.isUnchecked) return undefined;
    const account = accounts[site];
    const entry = ledger.open(account, account.words);
    account.count++;
    entry.outer = account.unfinished;
    account.unfinished = entry;
    if (account.length !== undefined) makeRoom(entry, account.length);
    return entry;
  }

  function bind<T>(entry: Entry | undefined, value: T, readers?: Reader[]): T {
    if (!entry) return value;
    const { account } = entry;
    account.unfinished = entry.outer;
    entry.outer = undefined;
    if (account.isHidden || Object(value) !== value) return value;
    if (account.elementBytes || Array.isArray(value)) {
      const count = countOf(value);
      makeRoom(entry, count);
      if (!account.keepsRoom)
        entry.capacity = account.grows && count > 0 ? capacityFor(count) : count;
    }
    if (account.hasNewTexts) for (const piece of value as string[]) addText(account, piece);
    adopt(entry, value as object).readers = readers;
    return value;
  }

  return {
    text,
    reserve,
    bind,

    /** Goes around what tells the length of the array that is being made, or of a part of it. */
    sized(site: number, given: unknown): unknown {
      const entry = accounts[site].unfinished;
      if (!entry || run.isUnchecked) return given;
      const value = countable(given);
      makeRoom(entry, entry.capacity + countOf(value));
      return value;
    },

    /** Goes around the callback of `flatMap`. */
    flattening(site: number, callback: Callback): Callback {
      const entry = accounts[site].unfinished;
      let count = 0;
      return (...values) => {
        const result = callback(...values);
        count += Array.isArray(result) ? result.length : 1;
        if (entry && count > entry.capacity) newElements(entry, entry.account, capacityFor(count));
        return result;
      };
    },

    /** The console makes an array of this value's items or keys, to be read at once. */
    listed(site: number, given: unknown): unknown {
      if (run.isUnchecked) return given;
      const [value, account] = [countable(given), accounts[site]];
      account.count++;
      ledger.open(account, account.words + wordsOf(account, countOf(value)));
      if (account.hasNewTexts) for (const character of value as string) text(site, character);
      return value;
    },

    /** Each item is a new pair, or a new string. */
    each(site: number, given: Iterable<unknown> | undefined): unknown {
      const items = Array.isArray(given) || !given ? given : [...given];
      for (const item of items ?? [])
        if (typeof item === "string") text(site, item);
        else bind(reserve(site), item);
      return items;
    },

    /** The first of each pair becomes a new string. */
    names(site: number, given: Iterable<unknown[]>): unknown {
      const pairs = Array.isArray(given) ? given : [...given];
      for (const [name] of pairs) text(site, name);
      return pairs;
    },

    box(site: number, read: Reader): void {
      if (run.isUnchecked) return;
      accounts[site].count++;
      ledger.open(accounts[site], accounts[site].words).readers = [read];
    },

    /** An object holds on to what it is given while its constructor runs. */
    constructing(site: number, object: object): void {
      if (!run.isUnchecked) ledger.open(accounts[site], 0).value = object;
    },

    passingRest<T>(site: number, lastArgument?: T): T | undefined {
      restSite = site;
      return lastArgument;
    },

    takingRest(array: unknown[]): void {
      if (restSite !== undefined) bind(reserve(restSite), array);
      restSite = undefined;
    },

    /** Goes around a call that may have lengthened a list, a map or a set. */
    grown<T>(site: number, result: T, holder: object): T {
      growTo(site, holder, countOf(holder));
      return result;
    },

    /** Goes around a value that is about to be stored in a record. */
    property<T>(site: number, record: object, key: PropertyKey, value: T): T {
      if (!Object.hasOwn(record, key)) growTo(site, record, countOf(record) + 1);
      return value;
    },

    /** A constant that the compiler worked out. `whole` has the words of all but its maps' entries. */
    precomputed<T>(whole: number, maps: number, value: T): T {
      const parts = new Set<unknown>([value]);
      for (const part of parts) {
        if (typeof part !== "object" || !part || Stamp.entryOf(part)) continue;
        for (const inner of partsOf(part)) parts.add(inner);
        const isArray = Array.isArray(part) || ArrayBuffer.isView(part);
        const entry = adopt(ledger.open(accounts[isArray ? whole : maps], 0), part);
        if (isArray) entry.capacity = countOf(part);
        else makeRoom(entry, countOf(part));
      }
      // A constant keeps its outermost part for good.
      const outermost = Object(value) === value && Stamp.entryOf(value as object);
      if (outermost) ledger.charge(outermost, accounts[whole].words);
      return value;
    },
  };
}
