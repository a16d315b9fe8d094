// A value that can be both negative and above 2^31 fits no 32-bit type. Most such values are only
// used for their bits, and `uint32_t` serves; the others take `int64_t`.
import {
  INT32,
  STORAGES,
  UINT32,
  fits,
  narrowestStorage,
  only,
  type Range,
  type Storage,
} from "../ir/integers.ts";
import type { Expr, Operator, Program } from "../ir/nodes.ts";
import type { Enumeration, Slot } from "../ir/types.ts";
import { sourceSlot, walkProgram } from "../ir/walk.ts";
import { anyElement, bySlot, roleOf, type Flow } from "./flows.ts";
import type { Memory } from "./memory/table.ts";
import type { Ranges } from "./ranges.ts";
import type { Signedness } from "./signedness.ts";

export function fits32(range: Range): boolean {
  return fits(range, INT32) || fits(range, UINT32);
}

/** Whether two values are equal exactly when their low 32 bits are. */
export function differInBits(a: Range, b: Range): boolean {
  return Math.max(a.max - b.min, b.max - a.min) < 2 ** 32;
}

const NEEDS_WHOLE_OPERANDS: ReadonlySet<Operator> = new Set([
  ...(["%", "trunc/", "floor/", "min", "max", "abs", "sign", "<", "<=", ">", ">="] as const),
  ...(["toDouble", "toText"] as const),
]);

interface Tables {
  readonly ranges: Ranges;
  readonly signedness: Signedness;
  readonly memory: Memory;
}

/** The C++ type of each integer slot. */
export class Widths {
  /** The slots whose whole value is looked at. cpp/integers.ts asks for exactly these. */
  private readonly wide = new Set<Slot>();

  constructor(
    program: Program,
    flows: readonly Flow[],
    private readonly tables: Tables,
  ) {
    const { ranges } = tables;
    const pending: Expr[] = [];
    const flowsInto = bySlot(flows.filter(({ slot }) => slot.type.kind === "int"));
    const widen = (slot: Slot): void => {
      if (this.wide.has(slot) || fits32(ranges.ofSlot(slot))) return;
      this.wide.add(slot);
      for (const { value } of flowsInto.get(slot) ?? []) pending.push(value);
    };
    walkProgram(program, {
      expression: (each) => pending.push(...this.wholeOperandsOf(each)),
      statement: (each) => void (each.kind === "switch" && pending.push(each.value)),
    });
    // The support code compares optional numbers and keys as they are stored.
    for (const { slot, how, holder } of flows)
      if (slot.type.kind === "int" && (how === "wrap" || holder?.type.kind === "map")) widen(slot);
    for (const each of pending) {
      if (each.type.kind !== "int" || fits32(ranges.of(each))) continue;
      const slot = sourceSlot(each.kind === "assign" ? each.operands[0] : each);
      if (slot) widen(slot);
      else pending.push(...each.operands);
    }
  }

  private wholeOperandsOf(use: Expr): readonly Expr[] {
    const { operands } = use;
    if (use.kind === "facade") {
      const texts = use.arguments.filter(({ type }) => type?.kind === "text");
      return texts.flatMap((each) => each.operands.map((index) => operands[index]));
    }
    if (use.kind === "builtin") {
      // Elements that are only moved about need no more than their slot has.
      const looked = operands.filter((_, at) => roleOf(use, at) !== "element");
      const readsElements = use.name === "join" || use.type.kind === "array" || operands.length > 1;
      const arrays = readsElements && use.name !== "fill" && use.name !== "push" ? looked : [];
      return [...looked, ...arrays.filter(({ type }) => "element" in type).map(anyElement)];
    }
    if (use.kind === "allocate" && use.form === "copied") return [anyElement(operands[0])];
    if (use.kind !== "operation") return [];
    if (!["===", "!==", "truthy"].includes(use.operator))
      return NEEDS_WHOLE_OPERANDS.has(use.operator) ? operands : [];
    const [a, b = only(0)] = operands.map((each) => this.tables.ranges.of(each));
    return differInBits(a, b) ? [] : operands;
  }

  /** The enum that is a slot's C++ type. Other numbers may reach it, if they fit. */
  enumerationOf(slot: Slot): Enumeration | undefined {
    const { type } = slot;
    if (type.kind !== "int" || !type.enumeration) return undefined;
    const holdsAll =
      !type.hasOthers || fits(this.tables.ranges.ofSlot(slot), STORAGES[type.enumeration.storage]);
    return holdsAll ? type.enumeration : undefined;
  }

  /** A table in flash takes the narrowest that fits. */
  storageOf(slot: Slot): Storage | "i64" {
    const { ranges, signedness, memory } = this.tables;
    const enumeration = this.enumerationOf(slot);
    if (enumeration) return enumeration.storage;
    const range = ranges.ofSlot(slot);
    const chosen =
      slot.declared ?? (memory.holdingOf(slot).inFlash ? narrowestStorage(range) : undefined);
    if (chosen) return chosen;
    if (this.wide.has(slot)) return "i64";
    return fits(range, INT32) && !(signedness.holdsUnsigned(slot) && range.min >= 0)
      ? "i32"
      : "u32";
  }
}
