import type { Path, Row, View } from "./protocol.ts";
import { Snapshot } from "./snapshot.ts";
import { describe, indexOfKey, isReference, type Parts, type Scope } from "./values.ts";

/** More parts than this are folded into ranges. */
const PAGE = 100;

/** A value with parts, now and before the frame. */
interface Holder {
  path: Path;
  parts: Parts;
  earlier?: Parts;
  /** The values on the way to it, with itself. */
  chain: unknown[];
}

/** The lines of the Variables panel. Nothing is marked without a snapshot from `before` the frame. */
export function rowsOf(
  modules: Map<string, Scope>,
  before: Snapshot | undefined,
  view: View,
): Row[] {
  const now = new Snapshot([...modules.values()]);
  const changed = before ? now.changedSince(before) : new Set();
  const toggled = new Set(view.toggled);
  const rows: Row[] = [];

  function compare(
    { parts, earlier }: Holder,
    index: number,
  ): { old: unknown; isNew: boolean; isChanged: boolean } {
    const [value, key] = [parts.values[index], parts.keys?.[index]];
    const isInPlace = key !== undefined && earlier?.keys?.[index] === key;
    const at = !earlier ? -1 : isInPlace ? index : indexOfKey(earlier, key ?? String(index));
    const old = earlier?.values[at];
    return {
      old,
      isNew: at < 0,
      isChanged: !!before && (at < 0 || !Object.is(old, value) || changed.has(value)),
    };
  }

  function addPart(holder: Holder, index: number, depth: number): void {
    const [value, label] = [
      holder.parts.values[index],
      holder.parts.keys?.[index] ?? String(index),
    ];
    const { old, isNew, isChanged } = compare(holder, index);
    const path = [...holder.path, label];
    const row: Row = { id: JSON.stringify(path), depth, label, text: describe(value), isChanged };
    rows.push(row);
    if (isChanged && !isNew && !isReference(value) && !isReference(old)) row.was = describe(old);
    if (typeof value === "number" || typeof value === "boolean") row.path = path;

    const [parts, cycleAt] = [now.partsOf(value), holder.chain.indexOf(value)];
    if (cycleAt >= 0) row.text = `the same as ${pathText(path.slice(0, cycleAt + 1))}`;
    else if (parts && parts.values.length > 0) row.isOpen = toggled.has(row.id);
    if (!row.isOpen) return;
    const inner = {
      path,
      parts: parts!,
      earlier: before?.partsOf(old),
      chain: [...holder.chain, value],
    };
    addRange(inner, 0, parts!.values.length, depth + 1);
  }

  function addRange(holder: Holder, start: number, end: number, depth: number): void {
    let span = 1;
    while (end - start > span * PAGE) span *= PAGE;
    for (let from = start; from < end; from += span) {
      if (span === 1) {
        addPart(holder, from, depth);
        continue;
      }
      const to = Math.min(end, from + span);
      const id = `${JSON.stringify(holder.path)}${from}/${span}`;
      let isChanged = false;
      for (let index = from; index < to; index++) isChanged ||= compare(holder, index).isChanged;
      rows.push({
        id,
        depth,
        label: `${from} to ${to - 1}`,
        text: "",
        isChanged,
        isOpen: toggled.has(id),
      });
      if (toggled.has(id)) addRange(holder, from, to, depth + 1);
    }
  }

  const matches = (name: string): boolean => name.toLowerCase().includes(view.filter.toLowerCase());
  for (const [module, scope] of modules) {
    const parts = now.partsOf(scope)!;
    const shown = scope.variables.flatMap(({ name, isConstant }, index) => {
      const canChange = !isConstant || isReference(parts.values[index]);
      return (canChange || view.showsConstants) && (matches(name) || matches(module)) ? index : [];
    });
    if (shown.length === 0) continue;
    const isOpen = !toggled.has(module);
    rows.push({
      id: module,
      depth: 0,
      label: module,
      text: "",
      isChanged: changed.has(scope),
      isOpen,
    });
    const holder = { path: [module], parts, earlier: before?.partsOf(scope), chain: [scope] };
    if (isOpen) for (const index of shown) addPart(holder, index, 1);
  }
  return rows;
}

/** Such as `bugs[2].x`. */
export function pathText([, variable, ...keys]: Path): string {
  return (
    variable +
    keys.map((key) => (/^#?[\p{L}_$][\p{L}\d_$]*$/u.test(key) ? `.${key}` : `[${key}]`)).join("")
  );
}
