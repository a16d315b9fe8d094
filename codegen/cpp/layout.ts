import type { Fn, Item, Module } from "../ir/nodes.ts";
import { isTrivia } from "../ir/statements.ts";
import type { Trivia } from "../ir/trivia.ts";
import type { Struct } from "../ir/types.ts";
import { BLANK, type CStmt } from "../print/tree.ts";
import { prototypeOf, type Definition } from "./definitions.ts";
import { isFunction, type Emitter, type Entity } from "./emitter.ts";

/** A definition's place in the source, and the comments around it. */
export interface Entry {
  entity?: Entity;
  module: Module;
  before: readonly Trivia[];
  after?: Trivia;
}

export function entriesOf(module: Module): Entry[] {
  const entries = module.items.map((item) => ({
    entity: entityOf(item),
    module,
    before: item.before,
    after: item.after,
  }));
  return [...entries, { entity: module.start, module, before: [] }];
}

function entityOf(item: Item): Entity | undefined {
  switch (item.kind) {
    case "declare":
      return item.variable;
    case "struct":
      return item.struct;
    case "function":
      return item.fn;
    case "enum":
      return item.enumeration;
    case "note":
      return undefined;
  }
}

/** The comments that stand apart from a definition, and so are not about it. */
function apartIn(before: readonly Trivia[]): readonly Trivia[] {
  return before.slice(0, before.findLastIndex(({ kind }) => kind === "blank") + 1);
}

/** Puts definitions in the source's order, but each after what C++ must have seen first. */
export class Layout {
  private readonly out: CStmt[] = [];
  private readonly entryOf = new Map<Entity, Entry>();
  private readonly begun = new Set<Entity>();
  private readonly finished = new Set<Entity>();
  private readonly declared = new Set<Entity>();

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
      else this.out.push(...apartIn(before));
    }
    const written = this.out.splice(0);
    return written.every(isTrivia) ? [] : written;
  }

  /** The definitions that no statement of the source stands for, and that nothing has needed yet. */
  remaining(): CStmt[] {
    for (const entity of this.definitions.keys()) this.place(entity);
    return this.out.splice(0);
  }

  private place(entity: Entity): void {
    if (this.begun.has(entity)) return;
    this.begun.add(entity);
    const { code, uses } = this.definitions.get(entity)!;
    const { before = [], after } = this.entryOf.get(entity) ?? {};
    const apart = apartIn(before);
    this.out.push(...apart);
    for (const needed of uses.needs) if (needed !== entity) this.provide(needed);
    for (const struct of uses.pointsTo) if (struct !== entity) this.announce(struct);
    this.declared.add(entity);
    this.finished.add(entity);
    const written = [...before.slice(apart.length), code, ...(after ? [after] : [])];
    this.out.push(...(code.kind === "variable" ? written : [BLANK, ...written, BLANK]));
  }

  private provide(entity: Entity): void {
    if (!isFunction(entity)) this.place(entity);
    else if (entity.struct) this.place(entity.struct);
    else this.declareFunction(entity);
  }

  private declareFunction(fn: Fn): void {
    if (this.declared.has(fn)) return;
    this.declared.add(fn);
    const [prototype, uses] = this.cx.recording(() => prototypeOf(this.cx, fn));
    uses.needs.forEach((needed) => this.provide(needed));
    uses.pointsTo.forEach((struct) => this.announce(struct));
    this.out.push(prototype);
  }

  private holdsUnfinished(entity: Entity): boolean {
    if (this.begun.has(entity)) return !this.finished.has(entity);
    return [...this.definitions.get(entity)!.uses.needs].some((each) => this.holdsUnfinished(each));
  }

  /** A struct that no statement of the source declares has its place before its first use. */
  private announce(struct: Struct): void {
    if (!this.entryOf.has(struct) && !this.holdsUnfinished(struct)) this.place(struct);
    if (this.declared.has(struct)) return;
    this.declared.add(struct);
    this.out.push({ kind: "struct", name: this.cx.nameOf(struct) });
  }
}
