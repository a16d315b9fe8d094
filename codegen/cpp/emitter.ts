import type { Analysed } from "../analysis/index.ts";
import type { Expr, Fn, Program, Variable } from "../ir/nodes.ts";
import type { Enumeration, Field, Slot, Struct } from "../ir/types.ts";
import type { PoolPlan } from "../pool/index.ts";
import { atom, newName, type CExpr, type CType, type Mention, type Name } from "../print/tree.ts";
import type { Integer } from "./integer.ts";
import type { LineFinder } from "./positions.ts";

/** Data that the sketch defines once, though the source has no name for it. */
export interface Constant {
  readonly name: string;
  readonly type: CType;
  readonly code: CExpr;
}

/** Something that is defined at the top level of the sketch. */
export type Entity = Variable | Fn | Struct | Enumeration | Constant;

export const isVariable = (entity: Entity): entity is Variable => "slot" in entity;
export const isFunction = (entity: Entity): entity is Fn => "role" in entity;
export const isStruct = (entity: Entity): entity is Struct => "fields" in entity;
export const isEnum = (entity: Entity): entity is Enumeration => "storage" in entity;

/** What one definition refers to. */
export class Uses {
  readonly needs = new Set<Entity>();
  /** Structs that it only points to, so that their definition may come later. */
  readonly pointsTo = new Set<Struct>();
  readonly mentions: Mention[] = [];
}

/** The kinds of expression recurse through these, so that their files need not import each other. */
export interface Writers {
  scalar(cx: Emitter, value: Expr): CExpr;
  stored(cx: Emitter, value: Expr, into: Slot, isBraced?: boolean): CExpr;
  fetch(cx: Emitter, value: Expr, isRead?: boolean): CExpr;
  bits(cx: Emitter, value: Expr): Integer;
  exact(cx: Emitter, value: Expr): Integer;
}

/** What writing a sketch's C++ knows so far. Only what is referred to gets written. */
export class Emitter {
  readonly program: Program;
  readonly calls: Analysed["calls"];
  readonly effects: Analysed["effects"];
  readonly memory: Analysed["memory"];
  readonly ranges: Analysed["ranges"];
  readonly signedness: Analysed["signedness"];
  readonly sizes: Analysed["sizes"];
  readonly widths: Analysed["widths"];
  /** Those of the definition being written. */
  uses = new Uses();
  /** The names after `gbts::`. */
  readonly helpers = new Set<string>();
  /** The library's names that the sketch uses, which the game's must not hide. */
  readonly libraryWords = new Set<string>();
  /** Variables that the C++ declares as references, though the IR has them as pointers. */
  readonly aliases = new Set<Variable>();
  /** The structs that need a constructor, since braces alone cannot make them. */
  readonly constructed = new Set<Struct>();
  /**
   * A constructor is a method that runs on zeroed memory. A C++ constructor would not reach a
   * subclass's methods, as JavaScript's does. The support code knows this name.
   */
  readonly constructorName = newName("member", "construct");
  private readonly names = new Map<object, Name>();
  private readonly constants = new Map<string, Constant>();

  constructor(
    analysed: Analysed,
    readonly pool: PoolPlan | undefined,
    private readonly writers: Writers,
    readonly lineOf: LineFinder,
  ) {
    ({
      ordered: this.program,
      calls: this.calls,
      effects: this.effects,
      memory: this.memory,
    } = analysed);
    ({
      ranges: this.ranges,
      signedness: this.signedness,
      sizes: this.sizes,
      widths: this.widths,
    } = analysed);
  }

  /** Any value, in the C++ type that is natural for it. */
  scalar(value: Expr): CExpr {
    return this.writers.scalar(this, value);
  }

  /** A value on its way into a slot. `isBraced`: there C++ narrows nothing unasked. */
  stored(value: Expr, into: Slot, isBraced?: boolean): CExpr {
    return this.writers.stored(this, value, into, isBraced);
  }

  /** A value that is read from somewhere or returned by something, as the C++ holds it. */
  fetch(value: Expr, isRead?: boolean): CExpr {
    return this.writers.fetch(this, value, isRead);
  }

  /** An integer with the right low 32 bits, signed or not. */
  bits(value: Expr): Integer {
    return this.writers.bits(this, value);
  }

  /** An integer with the right value. */
  exact(value: Expr): Integer {
    return this.writers.exact(this, value);
  }

  recording<T>(work: () => T, uses = new Uses()): [T, Uses] {
    this.uses = uses;
    return [work(), uses];
  }

  private nameFor(owner: object, kind: Name["kind"], wanted: string, yields?: boolean): Name {
    if (!this.names.has(owner)) this.names.set(owner, newName(kind, wanted, yields));
    return this.names.get(owner)!;
  }

  /** The versions of a virtual method share one name. */
  nameOf(entity: Entity): Name {
    if (isVariable(entity)) return this.nameFor(entity, "variable", entity.name, entity.synthetic);
    if (isStruct(entity)) return this.nameFor(entity, "type", entity.name, entity.anonymous);
    if (isEnum(entity)) return this.nameFor(entity, "type", entity.name);
    if (!isFunction(entity)) return this.nameFor(entity, "variable", entity.name, true);
    const { dispatch, struct, role, synthetic } = entity;
    if (role === "constructor") return this.constructorName;
    const yields = role !== "function" || synthetic;
    return this.nameFor(
      dispatch ?? entity,
      struct ? "member" : "function",
      (dispatch ?? entity).name,
      yields,
    );
  }

  fieldName(field: Field): Name {
    return this.nameFor(
      field,
      "member",
      /^\d/.test(field.name) ? `item${field.name}` : field.name,
      field.synthetic,
    );
  }

  mention(entity: Variable | Fn | Constant, isRead = true): Mention {
    const name = this.nameOf(entity);
    name.isMentioned = true;
    name.isRead ||= isRead;
    const group = isVariable(entity) ? entity.group : undefined;
    const mention: Mention = { kind: "name", name, within: group && this.nameOf(group) };
    if (isVariable(entity) && entity.owner) return mention;
    this.uses.needs.add(group ?? entity);
    this.uses.mentions.push(mention);
    return mention;
  }

  /** The one definition of a constant, which is known by its `key`. */
  constant(key: string, make: () => Constant): Mention {
    if (!this.constants.has(key)) this.constants.set(key, make());
    return this.mention(this.constants.get(key)!);
  }

  /** The name of something in codegen/support/. */
  support(name: string): string {
    this.helpers.add(name);
    return `gbts::${name}`;
  }

  helper(name: string, values: CExpr[], ...given: CExpr[]): CExpr {
    const typeArguments = given.length > 0 ? given : undefined;
    return { kind: "call", callee: atom(this.support(name)), typeArguments, values };
  }

  /** Notes the names in a piece of C++ that the facade supplies. */
  fromLibrary(code: string): string {
    for (const [, name] of code.matchAll(/\bgbts::(\w+)/g)) this.helpers.add(name);
    for (const [word] of code.matchAll(/(?<![\w.:$])[a-z_]\w*/gi)) this.libraryWords.add(word);
    return code;
  }
}
