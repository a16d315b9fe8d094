import type { Fn, Item, Module, Trivia } from "../ir/nodes.ts";
import { root, type Struct } from "../ir/types.ts";
import { isTrivia } from "../ir/walk.ts";
import { BLANK, type CStmt, type Name } from "../print/tree.ts";
import { prototypeOf, type Definition } from "./definitions.ts";
import type { Emitter, Entity } from "./emitter.ts";

/** A definition's place in the source, and the comments around it. */
export interface Entry {
  entity?: Entity;
  module: Module;
  before: Trivia[];
  after?: Trivia;
  /** The comments on its enum. */
  heading?: Trivia[];
}

export function entriesOf(module: Module): Entry[] {
  const start = { entity: module.start, module, before: [] };
  return [...module.items.flatMap((item) => entriesOfItem(item, module)), start];
}

function entriesOfItem(item: Item, module: Module): Entry[] {
  const entry = { module, before: item.before, after: item.after };
  switch (item.kind) {
    case "declare":
      return [{ ...entry, entity: item.variable }];
    case "struct":
      return [{ ...entry, entity: root(item.struct) }];
    case "function": {
      const helpers = [...item.fn.defaults.values()].filter((each) => "body" in each);
      return [
        { ...entry, entity: item.fn },
        ...helpers.map((entity) => ({ entity, module, before: [] })),
      ];
    }
    case "enum":
      return item.members.flatMap((member, at, all) => {
        if (member.kind !== "declare") return [];
        const previous = all.slice(0, at).findLastIndex((each) => !isTrivia(each));
        const before = (all.slice(previous + 1, at) as Trivia[]).filter(
          (each) => !isTrailing(each),
        );
        const after = all.slice(at + 1, at + 2).find(isTrailing);
        return [{ entity: member.variable, module, before, after, heading: item.before }];
      });
    default:
      return [entry];
  }
}

function isTrailing(statement: { kind: string; trailing?: boolean }): statement is Trivia {
  return !!statement.trailing;
}

/** Puts definitions in the source's order, but each after what C++ must have seen first. */
export class Layout {
  private readonly out: CStmt[] = [];
  private readonly entryOf = new Map<Entity, Entry>();
  private readonly begun = new Set<Entity>();
  private readonly finished = new Set<Entity>();
  private readonly declared = new Set<Entity>();
  private readonly openedEnums = new Set<Name>();

  constructor(
    private readonly cx: Emitter,
    private readonly definitions: Map<Entity, Definition>,
    entries: Entry[],
  ) {
    for (const entry of entries.toReversed())
      if (entry.entity) this.entryOf.set(entry.entity, entry);
  }

  /** The C++ for one module's entries; nothing, if the game uses none of them. */
  arrange(entries: Entry[]): CStmt[] {
    for (const { entity, before } of entries) {
      if (!entity) this.out.push(...before);
      else if (this.definitions.has(entity)) this.place(entity);
      // A comment that stands apart is not about what was left out.
      else
        this.out.push(...before.slice(0, before.findLastIndex(({ kind }) => kind === "blank") + 1));
    }
    const written = this.out.splice(0);
    return written.every(({ kind }) => kind === "blank" || kind === "comment") ? [] : written;
  }

  private place(entity: Entity): void {
    if (this.begun.has(entity)) return;
    this.begun.add(entity);
    const { code, uses } = this.definitions.get(entity)!;
    const { before = [], after, heading = [] } = this.entryOf.get(entity) ?? {};
    const ownFrom = before.findLastIndex(({ kind }) => kind === "blank") + 1;
    const group = "slot" in entity && entity.group;
    if (!group) this.out.push(...before.slice(0, ownFrom));
    for (const needed of uses.needs) if (needed !== entity) this.provide(needed);
    for (const struct of uses.pointsTo) if (struct !== entity) this.announce(struct);
    this.declared.add(entity);
    this.finished.add(entity);

    const written = [...(group ? before : before.slice(ownFrom)), code, ...(after ? [after] : [])];
    if (group) this.addToEnum(this.cx.enumName(group), heading, written);
    else this.out.push(...(code.kind === "variable" ? written : [BLANK, ...written, BLANK]));
  }

  private addToEnum(name: Name, heading: Trivia[], member: CStmt[]): void {
    const last = this.out.findLast(({ kind }) => kind !== "blank");
    if (last?.kind === "namespace" && last.name === name) return void last.body.push(...member);
    const comments = this.openedEnums.has(name) ? [] : heading;
    this.openedEnums.add(name);
    this.out.push(BLANK, ...comments, { kind: "namespace", name, body: member }, BLANK);
  }

  private provide(entity: Entity): void {
    if (!("body" in entity)) this.place(entity);
    else if (entity.struct) this.place(root(entity.struct));
    else this.declareFunction(entity);
  }

  private declareFunction(fn: Fn): void {
    if (this.declared.has(fn)) return;
    this.declared.add(fn);
    const [prototype, uses] = this.cx.recording(() => prototypeOf(this.cx, fn));
    uses.pointsTo.forEach((struct) => this.announce(struct));
    this.out.push(prototype);
  }

  private holdsUnfinished(struct: Entity): boolean {
    if (this.begun.has(struct)) return !this.finished.has(struct);
    return [...this.definitions.get(struct)!.uses.needs].some((each) => this.holdsUnfinished(each));
  }

  /** A struct that no statement of the source declares has its place before its first use. */
  private announce(struct: Struct): void {
    if (!this.entryOf.has(struct) && !this.holdsUnfinished(struct)) this.place(struct);
    if (this.declared.has(struct)) return;
    this.declared.add(struct);
    this.out.push({ kind: "struct", name: this.cx.nameOf(struct) });
  }
}
