import { ts } from "ts-morph";
import type { Cell, Shape, ShapeField } from "../infer/cells.ts";
import type { LibraryStruct } from "../ir/library.ts";
import type { Field, Slot, Struct } from "../ir/types.ts";

/** A struct while it is being laid out. */
export interface Draft extends Struct {
  base?: Draft;
  fields: Field[];
  /** It is a base that no declaration of the source stands for. */
  isShared?: boolean;
}

export interface Placed {
  readonly struct: Struct;
  readonly field: Field;
}

const lineage = (draft: Draft): Draft[] => (draft.base ? [draft, ...lineage(draft.base)] : [draft]);

/** The nearest struct that all of these are, or derive from. */
export function commonBase<S extends Struct>(structs: readonly S[]): S {
  const lines = [...new Set(structs)].map((each) => lineage(each as unknown as Draft));
  return lines[0].find((each) => lines.every((line) => line.includes(each))) as unknown as S;
}

/**
 * Gives each shape a struct. Shapes that meet get a common base, which has only the fields that
 * some code reaches on several of them: `near(a: Point, b: Point)`, given a Boss and a Spark, moves
 * `x` and `y` there and leaves the rest where it is.
 */
export class Layouts {
  private readonly drafts = new Map<object, Draft>();
  private readonly all: Draft[] = [];
  private readonly homes = new Map<ShapeField, { struct: Draft; first: ShapeField }>();
  private readonly fields = new Map<ShapeField, Field>();

  constructor(private readonly shapes: readonly Shape[]) {
    const families = new Map<object, Shape[]>();
    for (const shape of shapes) {
      if (!families.has(shape.family.root)) families.set(shape.family.root, []);
      families.get(shape.family.root)!.push(shape);
    }
    for (const family of families.values()) this.layOut(family);
  }

  /** Fields come last, since their types may name any struct. */
  addFields(slotOf: (cell: Cell) => Slot): void {
    for (const field of this.shapes.flatMap(({ fields }) => [...fields.values()])) {
      const { struct, first } = this.homes.get(field)!;
      if (this.fields.has(first)) continue;
      const { name, cell, declared } = first;
      const made = { name, slot: slotOf(cell), before: declared?.before, after: declared?.after };
      this.fields.set(first, made);
      struct.fields.push(made);
    }
  }

  structOf(shape: Shape): Draft {
    return this.drafts.get(shape.twins.root)!;
  }

  placeOf(field: ShapeField): Placed {
    const { struct, first } = this.homes.get(field)!;
    return { struct, field: this.fields.get(first)! };
  }

  private layOut(family: Shape[]): void {
    const library = family.find((each) => each.library)?.library;
    const shared = library && this.draft(library.name, { library });
    // A declared name is better than a guess, and bases come before their subclasses anyway.
    const named = family.toSorted((a, b) => Number(isGuessed(a)) - Number(isGuessed(b)));
    for (const shape of named) {
      if (this.drafts.has(shape.twins.root)) continue;
      const { class: declared, base } = shape.traits;
      const traits = {
        anonymous: isGuessed(shape),
        base: base && this.structOf(base),
        isClass: !!declared,
      };
      this.drafts.set(shape.twins.root, shared ?? this.draft(shape.name, traits));
    }
    const tops = [...new Set(family.map((each) => this.structOf(each)))].filter(
      ({ base }) => !base,
    );
    if (tops.length > 1) this.insertBase(tops, undefined, sharedName(family));
    const groups = groupFields(family, library);
    const owners = (group: ShapeField[]): Set<Draft> =>
      new Set(group.map(({ owner }) => this.structOf(owner)));
    for (const group of groups.toSorted((a, b) => owners(b).size - owners(a).size)) {
      const home = { struct: this.homeFor([...owners(group)]), first: group[0] };
      for (const field of group) this.homes.set(field, home);
    }
  }

  private draft(name: string, traits: Partial<Draft>): Draft {
    const draft = { name, anonymous: false, fields: [], ...traits };
    this.all.push(draft);
    return draft;
  }

  private insertBase(children: Draft[], base: Draft | undefined, name?: string): Draft {
    const names = [...new Set(children.map((each) => each.name))];
    const guess = names.length === 2 ? names.join("Or") : `${names[0]}Base`;
    const isTaken = name === undefined || names.includes(name);
    const draft = this.draft(isTaken ? guess : name, { anonymous: true, base, isShared: true });
    for (const child of children) child.base = draft;
    return draft;
  }

  /** A base for just these structs if one can be had, so that no other pays for their field. */
  private homeFor(owners: Draft[]): Draft {
    const base = commonBase(owners);
    if (!base.isShared) return base;
    const children = this.all.filter((each) => each.base === base);
    const involved = children.filter((child) =>
      owners.some((each) => lineage(each).includes(child)),
    );
    return involved.length < children.length ? this.insertBase(involved, base) : base;
  }
}

function isGuessed({ traits }: Shape): boolean {
  return !traits.class && !traits.record?.isNamed;
}

/** The fields that are one: inference has joined their cells. */
function groupFields(family: Shape[], library: LibraryStruct | undefined): ShapeField[][] {
  const groups = new Map<object, Map<string, ShapeField[]>>();
  for (const field of family.flatMap(({ fields }) => [...fields.values()])) {
    const key = library ?? field.cell.root;
    const byName = groups.get(key) ?? new Map<string, ShapeField[]>();
    if (!byName.has(field.name)) groups.set(key, byName.set(field.name, []));
    byName.get(field.name)!.push(field);
  }
  return [...groups.values()].flatMap((byName) => [...byName.values()]);
}

/** The union that the shapes are members of, or an interface that one implements. */
function sharedName(family: Shape[]): string | undefined {
  const names = family.flatMap(({ traits }) => {
    const clause = traits.class?.node.heritageClauses?.find(
      ({ token }) => token === ts.SyntaxKind.ImplementsKeyword,
    );
    return traits.record?.union ?? clause?.types[0].expression.getText() ?? [];
  });
  return names[0];
}
