import type { Field, Fn, Key, Member } from "../hir/nodes.ts";
import { Cell, UNDEFINED, type Shape, type ShapeField } from "./cells.ts";
import type { Graph } from "./graph.ts";

/** What a name means on the objects of one shape. */
export type Meaning =
  | { readonly kind: "field"; readonly field: ShapeField }
  | { readonly kind: "method"; readonly owner: Shape; readonly fn: Fn }
  | {
      readonly kind: "accessor";
      readonly owner: Shape;
      readonly getter?: Fn;
      readonly setter?: Fn;
    };

/** `from` is the class at which `super` starts to look. */
export function meaningOf(shape: Shape, name: string, from?: Key): Meaning | undefined {
  const { lineage } = shape;
  const start = from ? lineage.findIndex(({ traits }) => traits.class?.key === from) : 0;
  if (start < 0) return undefined;
  const field = !from && lineage.find(({ fields }) => fields.has(name))?.fields.get(name);
  if (field) return { kind: "field", field };
  for (const owner of lineage.slice(start)) {
    const fn = name === "constructor" ? owner.traits.class?.init : owner.methods.get(name);
    if (fn) return { kind: "method", owner, fn };
    const [getter, setter] = [owner.getters.get(name), owner.setters.get(name)];
    if (getter || setter) return { kind: "accessor", owner, getter, setter };
  }
  return undefined;
}

/** The same, but nothing for a member of a union that uses the name for another kind of value. */
export function meaningFor(shape: Shape, member: Member): Meaning | undefined {
  const meaning = meaningOf(shape, member.name, member.from);
  const holds = meaning?.kind === "field" ? meaning.field.declared?.holds : undefined;
  return areOtherKinds(holds, member.holds) ? undefined : meaning;
}

/** `array` may be `array of number`, and an unknown kind may be any. */
function areOtherKinds(a = "", b = ""): boolean {
  return !a.startsWith(b) && !b.startsWith(a);
}

export function addField(graph: Graph, owner: Shape, name: string, declared?: Field): ShapeField {
  const known = owner.fields.get(name);
  if (known) return known;
  const field = { name, cell: new Cell(declared?.node), owner, declared, isOptional: false };
  owner.fields.set(name, field);
  graph.annotate(field.cell, declared?.hint);
  for (const watcher of [...(owner.fieldWatchers ?? [])]) watcher(field);
  return field;
}

export function makeOptional(graph: Graph, field: ShapeField): void {
  field.isOptional = true;
  graph.add(field.cell, UNDEFINED);
}

/** Calls `watcher` for each field that a shape's objects have or come to have. */
export function watchFields(shape: Shape, watcher: (field: ShapeField) => void): void {
  for (const each of shape.lineage.toReversed()) {
    (each.fieldWatchers ??= []).push(watcher);
    for (const field of [...each.fields.values()]) watcher(field);
  }
}

/** The fields that JavaScript lists for an object, in its order: whole numbers first. */
export function enumerableFields(shape: Shape): ShapeField[] {
  const all = shape.lineage.toReversed().flatMap(({ fields }) => [...fields.values()]);
  const [order = all.map(({ name }) => name)] = shape.orders.values();
  const names = Object.keys(Object.fromEntries(order.map((name) => [name, true])));
  return names.filter(isPublic).map((name) => all.find((field) => field.name === name)!);
}

export const isPublic = (name: string): boolean => !name.includes("\0");

/** Tells whether the shapes that one can meet use a name for several kinds of value. */
function contestedNames(shapes: readonly Shape[]): (shape: Shape, name: string) => boolean {
  const families = new Map<object, Map<string, Set<string>>>();
  for (const { family, fields } of shapes) {
    const kinds = families.get(family.root) ?? new Map<string, Set<string>>();
    families.set(family.root, kinds);
    for (const { name, declared } of fields.values())
      if (declared?.holds)
        kinds.set(name, (kinds.get(name) ?? new Set<string>()).add(declared.holds));
  }
  return ({ family }, name) => {
    const kinds = [...(families.get(family.root)?.get(name) ?? [])];
    return kinds.some((a) => kinds.some((b) => areOtherKinds(a, b)));
  };
}

/** Gives the literal shapes that can meet, and have the same fields, one struct. */
export function joinTwins(graph: Graph, shapes: readonly Shape[]): void {
  const families = new Map<object, Map<string, Shape>>();
  const isContested = contestedNames(shapes);
  for (const shape of shapes) {
    if (shape.traits.class || shape.traits.outer) continue;
    const family = families.get(shape.family.root) ?? new Map<string, Shape>();
    families.set(shape.family.root, family);
    const names = [...shape.fields.values()].map(({ name, declared }) =>
      isContested(shape, name) ? `${name}:${declared?.holds}` : name,
    );
    const layout = JSON.stringify([shape.traits.isTuple, names.sort()]);
    const twin = family.get(layout);
    if (!twin) family.set(layout, shape);
    else if (twin.twins.root !== shape.twins.root) {
      twin.twins.absorb(shape.twins);
      // Twins stay alike, whatever fields either comes to have.
      for (const [a, b] of [
        [twin, shape],
        [shape, twin],
      ])
        watchFields(a, ({ name, cell }) => graph.join(cell, addField(graph, b, name).cell));
    }
  }
}
