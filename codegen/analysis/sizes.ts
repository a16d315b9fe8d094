import { STORAGES } from "../ir/integers.ts";
import type { Fn, Program, Variable } from "../ir/nodes.ts";
import { walk } from "../ir/statements.ts";
import { rootOf, type Slot, type Struct } from "../ir/types.ts";
import { virtualRoots, fieldsOf } from "../ir/walk.ts";
import { isCompileTime } from "./memory/constancy.ts";
import type { Memory } from "./memory/table.ts";
import type { Widths } from "./widths.ts";

const POINTER = 4;
/** No class of the support code that a loop keeps its place in is larger. */
const CURSOR_BYTES = 32;

export interface Layout {
  readonly bytes: number;
  readonly alignment: number;
}

const roundUp = (bytes: number, alignment: number): number =>
  Math.ceil(bytes / alignment) * alignment;
const scalar = (bytes: number): Layout => ({ bytes, alignment: bytes });
const words = (bytes: number): Layout => ({ bytes, alignment: POINTER });

/** What things take on the console. No figure is too small. */
export class Sizes {
  private readonly structs = new Map<Struct, Layout>();
  private readonly withVirtuals: ReadonlySet<Struct>;

  constructor(
    private readonly program: Program,
    private readonly memory: Memory,
    private readonly widths: Widths,
  ) {
    this.withVirtuals = virtualRoots(program);
  }

  hasVirtuals(struct: Struct): boolean {
    return this.withVirtuals.has(rootOf(struct));
  }

  layoutOf(slot: Slot): Layout {
    const { type } = slot;
    const { owns, span } = this.memory.holdingOf(slot);
    switch (type.kind) {
      case "void":
      case "console":
      case "never":
      case "bool":
        return scalar(1);
      case "libraryEnum":
        return scalar(STORAGES[type.storage].bytes);
      case "int": {
        const storage = this.widths.storageOf(slot);
        return scalar(storage === "i64" ? 8 : STORAGES[storage].bytes);
      }
      case "double":
        return words(slot.isFloat ? 4 : 8);
      case "optional": {
        const { bytes, alignment } = this.layoutOf(type.value);
        return { bytes: bytes + alignment, alignment };
      }
      case "object":
        return owns ? this.layoutOfStruct(type.struct) : words(POINTER);
      case "array": {
        if (!owns) return words(span ? 2 * POINTER : POINTER);
        const element = this.layoutOf(type.element);
        return { ...element, bytes: element.bytes * this.memory.capacityOf(slot) };
      }
      case "string":
      case "list":
      case "map":
      case "function":
        return words(POINTER);
      case "cursor":
        return words(CURSOR_BYTES);
    }
  }

  layoutOfStruct(struct: Struct): Layout {
    if (!this.structs.has(struct)) this.structs.set(struct, this.layOut(struct));
    return this.structs.get(struct)!;
  }

  private layOut(struct: Struct): Layout {
    const { library, base } = struct;
    if (library) return words(library.bytes);
    const start = this.hasVirtuals(struct) ? words(POINTER) : { bytes: 0, alignment: 1 };
    let { bytes, alignment } = base ? this.layoutOfStruct(base) : start;
    for (const { slot } of fieldsOf(this.program, struct)) {
      const field = this.layoutOf(slot);
      bytes = roundUp(bytes, field.alignment) + field.bytes;
      alignment = Math.max(alignment, field.alignment);
    }
    return { bytes: roundUp(Math.max(1, bytes), alignment), alignment };
  }

  /** The variables of a function that take memory. */
  localsOf(fn: Fn): Variable[] {
    const locals: Variable[] = [];
    walk(this.program.bodies.get(fn) ?? [], {
      statement: (each) => void (each.kind === "declare" && locals.push(each.variable)),
    });
    return locals.filter((each) => each.owner && !isCompileTime(this.memory, each));
  }

  private sumOf(variables: readonly Variable[], alignment: number): number {
    return variables.reduce(
      (sum, { slot }) => sum + roundUp(this.layoutOf(slot).bytes, alignment),
      0,
    );
  }

  /** The arrays and objects on a function's stack. */
  stackDataOf(fn: Fn): number {
    const { memory } = this;
    const isData = (each: Variable): boolean =>
      !memory.sectionOf(each) && !!memory.holdingOf(each.slot).owns;
    return this.sumOf(this.localsOf(fn).filter(isData), 8);
  }

  /** A cautious size for one call: every register saved, and every variable on the stack. */
  frameOf(fn: Fn): number {
    const savedRegisters = 36;
    const lent = this.program.lent.get(fn);
    const all = [...fn.parameters, ...(lent ? [lent] : []), ...this.localsOf(fn)];
    const scalars = all.filter(({ slot }) => !this.memory.holdingOf(slot).owns);
    return roundUp(savedRegisters + this.sumOf(scalars, 4), 8) + this.stackDataOf(fn);
  }
}
