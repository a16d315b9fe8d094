import type { Module } from "../ir/nodes.ts";
import { lineageOf, type Struct } from "../ir/types.ts";
import { Scope, nameLocals } from "../print/names.ts";
import type { CStmt, Name } from "../print/tree.ts";
import type { Definition } from "./definitions.ts";
import { isFunction, isStruct, type Emitter, type Entity } from "./emitter.ts";
import type { Entry } from "./layout.ts";
import { isSupportName } from "./support.ts";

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
  const scopes = nameMembers(
    definitions,
    new Scope(types).reserve([cx.constructorName.text]),
    cx.constructorName,
  );
  for (const [entity, { code, uses }] of definitions) {
    if (code.kind === "enum") new Scope(library).addAll(namesIn(code.members));
    const around = isFunction(entity) ? entity.struct : isStruct(entity) ? entity : undefined;
    const members = around && scopes.get(around);
    const outermost = uses.mentions.map(({ name, within }) => (within ?? name).text);
    uses.mentions.forEach((mention, at) => {
      // A call also finds the functions in its arguments' namespace, which may be `gbts`.
      const isRivalled = mention.name.kind === "function" && isSupportName(outermost[at]);
      mention.isQualified =
        isRivalled || (!!members && !mention.within && members.has(outermost[at]));
    });
    if (code.kind === "function") nameLocals(code, new Scope(types).reserve(outermost));
  }
}

const namesIn = (members: CStmt[]): Name[] =>
  members.flatMap((each) => ("name" in each ? each.name : []));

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
    const name = cx.nameOf(entity);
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

/**
 * Names what is inside each struct. A member may not hide a type or a base's member, except that a
 * plain method takes the name of the plain method that it replaces.
 */
function nameMembers(
  definitions: Map<Entity, Definition>,
  types: Scope,
  fixed: Name,
): Map<Struct, Scope> {
  const scopes = new Map<Struct, Scope>();
  const plainMethods = new Map<Struct, Name[]>();
  const structs = [...definitions.keys()].filter(isStruct);
  for (const struct of structs.toSorted((a, b) => lineageOf(a).length - lineageOf(b).length)) {
    const all = (definitions.get(struct)!.code as CStmt & { kind: "struct" }).members!;
    const members = all.filter(
      (each) => each.kind !== "function" || !(each.isOverride || each.name === fixed),
    );
    const plain = namesIn(
      members.filter((each) => each.kind === "function" && !each.specifiers.includes("virtual")),
    );
    const inherited = new Map(
      lineageOf(struct)
        .flatMap((each) => plainMethods.get(each) ?? [])
        .map(({ wanted, text }) => [wanted, text]),
    );
    const replaces = (name: Name): boolean => {
      const text = plain.includes(name) && inherited.get(name.wanted);
      return !!text && ((name.text = text), inherited.delete(name.wanted));
    };
    const fresh = namesIn(members).filter((name) => !replaces(name));
    scopes.set(struct, new Scope(struct.base ? scopes.get(struct.base) : types).addAll(fresh));
    plainMethods.set(struct, plain);
  }
  return scopes;
}
