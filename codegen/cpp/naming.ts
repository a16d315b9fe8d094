import type { Enumeration, Module } from "../ir/nodes.ts";
import { root } from "../ir/types.ts";
import { nameLocals, Scope } from "../print/names.ts";
import type { Name } from "../print/tree.ts";
import type { Definition } from "./definitions.ts";
import type { Emitter, Entity } from "./emitter.ts";
import type { Entry } from "./layout.ts";

/** Chooses every identifier. `fixed` are the entry points, which keep the names that they have. */
export function chooseNames(
  cx: Emitter,
  definitions: Map<Entity, Definition>,
  entries: Entry[],
  fixed: Name[],
): void {
  const library = new Scope().reserve(cx.libraryWords);
  const homes = topLevelNames(cx, definitions, entries);
  prefixClashes(homes, fixed);
  const free = [...homes.keys()].filter((name) => !fixed.includes(name));
  new Scope(library).reserve(fixed.map(({ text }) => text)).addAll(free);

  const types = new Scope(library).reserve(
    free.filter(({ kind }) => kind === "type").map(({ text }) => text),
  );
  const scopes = nameMembers(cx, definitions, types, library);
  for (const [entity, { code, uses }] of definitions) {
    const around =
      "body" in entity
        ? entity.struct && root(entity.struct)
        : "slot" in entity
          ? entity.group
          : entity;
    const members = around && scopes.get(around);
    const outermost = uses.mentions.map(({ name, within }) => (within ?? name).text);
    uses.mentions.forEach((mention, at) => {
      mention.isQualified = !!members && !mention.within && members.has(outermost[at]);
    });
    if (code.kind === "function") nameLocals(code, new Scope(types).reserve(outermost));
  }
}

/** In the source's order, each with its module if it has one. */
function topLevelNames(
  cx: Emitter,
  definitions: Map<Entity, Definition>,
  entries: Entry[],
): Map<Name, Module | undefined> {
  const homes = new Map<Name, Module | undefined>();
  const unplaced = [...definitions.keys()].map((entity) => ({ entity, module: undefined }));
  for (const { entity, module } of [...entries, ...unplaced]) {
    if (!entity || !definitions.has(entity)) continue;
    const name = "slot" in entity && entity.group ? cx.enumName(entity.group) : cx.nameOf(entity);
    if (name.kind !== "member" && !homes.has(name)) homes.set(name, module);
  }
  return homes;
}

/** A name that several files declare takes each file's name, which an edit elsewhere leaves alone. */
function prefixClashes(homes: Map<Name, Module | undefined>, fixed: Name[]): void {
  const users = new Map<string, Set<Module | undefined>>();
  for (const [{ wanted }, module] of homes)
    users.set(wanted, (users.get(wanted) ?? new Set()).add(module));
  const stemOf = ({ path }: Module): string => path.replace(/^.*\/|\.m?ts$/g, "");
  for (const [name, module] of homes) {
    const isShared = [...users.get(name.wanted)!].some((other) => other && other !== module);
    if (module && isShared && !fixed.includes(name))
      name.wanted = `${stemOf(module)}_${name.wanted}`;
  }
}

/** Names what is inside each struct and enum. A struct's member may not hide a type. */
function nameMembers(
  cx: Emitter,
  definitions: Map<Entity, Definition>,
  types: Scope,
  library: Scope,
): Map<object, Scope> {
  const scopes = new Map<object, Scope>();
  const enums = new Map<Enumeration, Name[]>();
  for (const [entity, { code }] of definitions) {
    if ("slot" in entity && entity.group) {
      if (!enums.has(entity.group)) enums.set(entity.group, []);
      enums.get(entity.group)!.push(cx.nameOf(entity));
    } else if (code.kind === "struct") {
      const names = code.members!.flatMap((each) => ("name" in each ? each.name : []));
      scopes.set(entity, new Scope(types).addAll(names));
    }
  }
  for (const [group, names] of enums) scopes.set(group, new Scope(library).addAll(names));
  return scopes;
}
