import * as reasons from "./reasons.ts";
import type { Run, Site } from "./run.ts";

type Key = string | number;

/** `kind` is from `soleKindOf` in codegen/lower/types.ts. An absent value is of every kind. */
function isOfKind(value: unknown, kind: string): boolean {
  if (value === undefined || value === null) return true;
  if (Array.isArray(value)) {
    const isPresent = (each: unknown): boolean => each !== undefined && each !== null;
    const [outer, ...inner] = kind.split(" of ");
    return (
      outer === "array" &&
      (inner.length === 0 || isOfKind(value.find(isPresent), inner.join(" of ")))
    );
  }
  const isNamed = ArrayBuffer.isView(value) || value instanceof Map || value instanceof Set;
  return kind === (isNamed ? value.constructor.name : typeof value);
}

/** A field's value, without running a getter. */
const fieldOf = (object: object, name: string): unknown =>
  Object.getOwnPropertyDescriptor(object, name)?.value;

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;

export function objectChecks(run: Run) {
  function absent<T>(site: Site, value: T, reason: (source: string, value: T) => string): T {
    run.fail(site, reason(run.sourceAt(site), value));
    return value;
  }

  return {
    present: <T>(site: Site, value: T): T => value ?? absent(site, value, reasons.isAbsent),

    defined: <T>(site: Site, value: T): T =>
      value !== undefined ? value : absent(site, value, reasons.unset),

    /** The target of `+=` and its like. */
    oldValue: <T>(site: Site, value: T): T =>
      value ?? absent(site, value, value === null ? reasons.isAbsent : reasons.unset),

    keyed: <T>(site: Site, value: T): T =>
      value !== undefined ? value : absent(site, value, reasons.noSuchKey),

    unreachable: <T>(site: Site, value: T): T => absent(site, value, reasons.ruledOut),

    noResult: (site: Site): void => absent(site, undefined, reasons.noResult),

    /** The object is one of the members of its union that the types have narrowed it to. */
    has<T>(site: Site, name: string, holds: string | undefined, isOptional: boolean, object: T): T {
      if (!isObject(object)) return object;
      const isOtherKind = !!holds && !isOfKind(fieldOf(object, name), holds);
      if (isOtherKind || !(isOptional || name in object))
        run.fail(site, reasons.otherVariant(run.sourceAt(site), name));
      return object;
    },

    ownKey(site: Site, key: Key): Key {
      if (key in Object.prototype) run.fail(site, reasons.inheritedKey(key));
      return key;
    },

    /** `others` is a list in JSON of the names that the key's type leaves out. */
    allowedKey: (site: Site, others: string, key: Key): Key =>
      others.includes(JSON.stringify(key)) ? absent(site, key, reasons.otherKey) : key,

    keyExists<T>(site: Site, value: T, object: object, key: Key): T {
      if (!Object.hasOwn(object, key)) run.fail(site, reasons.newKey(key));
      return value;
    },

    /** The console cannot tell a field that holds `undefined` from one that is missing. */
    noUndefined<T>(site: Site, name: string, object: T): T {
      const field = isObject(object) && Object.getOwnPropertyDescriptor(object, name);
      if (field && "value" in field && field.value === undefined)
        run.fail(site, reasons.undefinedField(name));
      return object;
    },

    hasKeys<T>(site: Site, keys: string, object: T): T {
      const found = isObject(object) ? Object.keys(object).join() : keys;
      if (found !== keys) run.fail(site, reasons.otherKeys(found, keys));
      return object;
    },
  };
}
