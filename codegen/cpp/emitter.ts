import type { CallGraph } from "../analysis/calls.ts";
import type { Ranges } from "../analysis/ranges.ts";
import type { Enumeration, Fn, Variable } from "../ir/nodes.ts";
import { root, type Slot, type Struct } from "../ir/types.ts";
import { atom, invoke, newName, type CExpr, type Mention, type Name } from "../print/tree.ts";
import type { LineFinder } from "./positions.ts";

/** Something that is defined at the top level of the sketch. */
export type Entity = Variable | Fn | Struct;

/** What one definition refers to. */
export class Uses {
  readonly needs = new Set<Entity>();
  /** Structs that it only points to, so that their definition may come later. */
  readonly pointsTo = new Set<Struct>();
  readonly mentions: Mention[] = [];
}

/** What writing a sketch's C++ knows so far. Only what is referred to gets written. */
export class Emitter {
  /** Those of the definition being written. */
  uses = new Uses();
  /** The names after `gbts::`. */
  readonly helpers = new Set<string>();
  /** The library's names that the sketch uses, which the game's must not hide. */
  readonly libraryWords = new Set<string>();
  /** Variables that the C++ declares as references, though the IR has them as pointers. */
  readonly aliases = new Set<Variable>();
  private readonly names = new Map<object, Name>();

  constructor(
    readonly ranges: Ranges,
    readonly calls: CallGraph,
    readonly lineOf: LineFinder,
  ) {}

  recording<T>(work: () => T): [T, Uses] {
    const uses = (this.uses = new Uses());
    return [work(), uses];
  }

  private nameFor(owner: object, kind: Name["kind"], wanted: string, yields?: boolean): Name {
    if (!this.names.has(owner)) this.names.set(owner, newName(kind, wanted, yields));
    return this.names.get(owner)!;
  }

  nameOf(entity: Entity): Name {
    if ("slot" in entity) return this.nameFor(entity, "variable", entity.name, entity.synthetic);
    if ("fields" in entity)
      return this.nameFor(root(entity), "type", entity.name, entity.anonymous);
    const kind = entity.struct ? "member" : "function";
    return this.nameFor(entity, kind, entity.name, entity.role !== "function");
  }

  fieldName(slot: Slot, wanted: string): Name {
    return this.nameFor(root(slot), "member", wanted);
  }

  enumName(enumeration: Enumeration): Name {
    return this.nameFor(enumeration, "type", enumeration.name);
  }

  mention(entity: Variable | Fn, isRead = true): Mention {
    const name = this.nameOf(entity);
    name.isMentioned = true;
    name.isRead ||= isRead;
    const group = "slot" in entity ? entity.group : undefined;
    const mention: Mention = { kind: "name", name, within: group && this.enumName(group) };
    if ("owner" in entity && entity.owner) return mention;
    this.uses.needs.add(entity);
    this.uses.mentions.push(mention);
    return mention;
  }

  /** A call of a function in codegen/support/. */
  helper(name: string, values: CExpr[], typeArgument?: CExpr): CExpr {
    this.helpers.add(name);
    return { ...invoke(atom(`gbts::${name}`), ...values), ...(typeArgument && { typeArgument }) };
  }

  /** Notes the names in a piece of C++ that the facade supplies. */
  fromLibrary(code: string): string {
    for (const [, name] of code.matchAll(/\bgbts::(\w+)/g)) this.helpers.add(name);
    for (const [word] of code.matchAll(/(?<![\w.:$])[a-z_]\w*/gi)) this.libraryWords.add(word);
    return code;
  }
}
