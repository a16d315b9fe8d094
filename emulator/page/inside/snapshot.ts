import { isList, isReference, partsOf, type Parts } from "./values.ts";

/** The parts that everything within reach of the roots had at one moment. Cycles do no harm. */
export class Snapshot {
  private readonly parts = new Map<object, Parts | undefined>();
  private readonly holders = new Map<object, object[]>();

  constructor(roots: object[]) {
    for (const root of roots) this.holders.set(root, []);
    // A map's iterator also visits what is added on the way.
    for (const holder of this.holders.keys()) {
      const parts = isList(holder) ? { values: holder.slice() } : partsOf(holder);
      this.parts.set(holder, parts);
      if (!parts || ArrayBuffer.isView(holder)) continue;
      for (const part of (parts.values as unknown[]).filter(isReference)) {
        if (!this.holders.has(part)) this.holders.set(part, []);
        this.holders.get(part)!.push(holder);
      }
    }
  }

  partsOf(value: unknown): Parts | undefined {
    return this.parts.get(value as object);
  }

  /** What has other parts than it had `before`, and whatever holds that, however deep. */
  changedSince(before: Snapshot): Set<unknown> {
    const changed = new Set<object>();
    for (const [value, parts] of this.parts) {
      if (parts && !haveSameParts(parts, before.partsOf(value))) changed.add(value);
    }
    for (const value of changed) for (const holder of this.holders.get(value)!) changed.add(holder);
    return changed;
  }
}

function haveSameParts(now: Parts, then?: Parts): boolean {
  if (now.values.length !== then?.values.length) return false;
  for (let index = 0; index < now.values.length; index++) {
    const isSame = Object.is(now.values[index], then.values[index]);
    if (!isSame || now.keys?.[index] !== then.keys?.[index]) return false;
  }
  return true;
}
