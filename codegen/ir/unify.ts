import { narrowestStorage, STORAGES, union } from "./integers.ts";
import { root, type Signature, type Slot, type Struct, type Type } from "./types.ts";

/**
 * Gives two types one C++ representation, since a value flows from one to the other. TypeScript's
 * types are structural; this is how they become nominal. Returns false if no representation fits.
 */
export function unify(a: Type, b: Type): boolean {
  if (a.kind === "refused" || b.kind === "refused") return true;
  if (a.kind === "null" || b.kind === "null") return canBeNull(a) && canBeNull(b);
  if (a.kind === "array" && b.kind === "array") return mergeSlots(a.element, b.element);
  if (a.kind === "object" && b.kind === "object") return mergeStructs(a.struct, b.struct);
  if (a.kind === "function" && b.kind === "function") {
    return mergeSignatures(a.signature, b.signature);
  }
  if (a.kind === "libraryEnum" && b.kind === "libraryEnum") return a.cpp === b.cpp;
  return a.kind === b.kind;
}

function canBeNull({ kind }: Type): boolean {
  return kind === "null" || kind === "array" || kind === "object" || kind === "function";
}

function mergeSlots(first: Slot, second: Slot): boolean {
  const [kept, merged] = [root(first), root(second)];
  if (kept === merged) return true;
  if (kept.imposed && merged.imposed && kept.imposed !== merged.imposed) return false;
  if (!unify(kept.type, merged.type)) return false;
  // A type that mentions itself has already been merged by the line above.
  if (root(kept) !== kept || root(merged) !== merged) return mergeSlots(kept, merged);
  merged.mergedInto = kept;
  if (kept.type.kind === "null") kept.type = merged.type;
  kept.imposed ??= merged.imposed;
  kept.plain ||= merged.plain;
  if (kept.alias && merged.alias) {
    const wider = narrowestStorage(union(STORAGES[kept.alias], STORAGES[merged.alias]));
    kept.alias = wider ?? "u32";
    kept.plain ||= !wider;
  }
  kept.alias ??= merged.alias;
  return true;
}

/** The struct of higher rank gives its name to both. */
function rank(struct: Struct): number {
  return struct.library ? 3 : struct.class ? 2 : struct.anonymous ? 0 : 1;
}

/** The result has the fields of both. analysis/dispatch.ts sees that no method is mistaken. */
function mergeStructs(first: Struct, second: Struct): boolean {
  const [a, b] = [root(first), root(second)];
  if (a === b) return true;
  const [kept, merged] = rank(b) > rank(a) ? [b, a] : [a, b];
  if (kept.library) {
    if (rank(merged) > 1 || [...merged.fields.keys()].some((name) => !kept.fields.has(name)))
      return false;
  }
  merged.mergedInto = kept;
  kept.methods.push(...merged.methods);
  kept.sharedName ??= rank(merged) === 1 ? merged.name : merged.sharedName;
  if (merged.class) kept.name = kept.sharedName ?? `${kept.name}Or${merged.name}`;
  for (const [name, slot] of merged.fields) {
    const { fields, fieldNodes } = root(kept);
    const existing = fields.get(name);
    if (existing && !mergeSlots(existing, slot)) return false;
    if (existing) continue;
    fields.set(name, slot);
    const node = merged.fieldNodes.get(name);
    if (node) fieldNodes.set(name, node);
  }
  return true;
}

function mergeSignatures(first: Signature, second: Signature): boolean {
  const [a, b] = [root(first), root(second)];
  if (a === b) return true;
  // A function may ignore trailing arguments, so the longer list stands for both.
  const [kept, merged] = b.parameters.length > a.parameters.length ? [b, a] : [a, b];
  merged.mergedInto = kept;
  return (
    mergeSlots(kept.result, merged.result) &&
    merged.parameters.every((slot, index) => mergeSlots(kept.parameters[index], slot))
  );
}
