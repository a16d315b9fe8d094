import type { Allocation, Fn } from "../../ir/nodes.ts";
import { lineageOf, type Slot, type Struct } from "../../ir/types.ts";

/**
 * What the rounds of planning have found so far. Each decision only moves something to a dearer
 * home, so the rounds come to an end.
 */
export class Decisions {
  private readonly moves = new Map<object, { to: "static" | "object" | "pool"; fn: Fn }>();
  /** The slots that must be pointers, whatever reaches them. */
  private readonly pointers = new Set<Slot>();
  /** The functions, and the structs' constructors, that keep nothing in their keeper. */
  private readonly barred = new Set<Fn | Struct>();
  /** Grows with every decision. */
  count = 0;

  movedTo({ site }: Allocation): "static" | "object" | "pool" | undefined {
    const move = this.moves.get(site);
    return move?.to === "object" && !this.canKeep(move.fn) ? undefined : move?.to;
  }

  move(allocation: Allocation, to: "static" | "object" | "pool", fn: Fn): void {
    // The pool has no pointers into a cell, so the callee must make each thing by itself.
    if (to === "pool" && allocation.lentTo) return this.bar(allocation.lentTo);
    const before = this.movedTo(allocation);
    if (before === to || before === "pool") return;
    this.moves.set(allocation.site, { to, fn });
    this.count++;
  }

  /** The functions that keep something in their keeper. */
  keepers(): Set<Fn> {
    const kept = [...this.moves.values()].filter(
      ({ to, fn }) => to === "object" && this.canKeep(fn),
    );
    return new Set(kept.map(({ fn }) => fn));
  }

  canKeep(fn: Fn): boolean {
    return !this.barred.has(fn.role === "constructor" ? fn.struct! : fn);
  }

  bar(keeper: Fn | Struct): void {
    this.add(this.barred, keeper);
  }

  canOwn(slot: Slot): boolean {
    return !this.pointers.has(slot);
  }

  makePointer(slot: Slot): void {
    const { kind } = slot.type;
    if (kind === "array" || kind === "object") this.add(this.pointers, slot);
  }

  /** Nothing may lie inside a struct of this kind. */
  keepFlat(struct: Struct): void {
    for (const each of lineageOf(struct)) {
      this.bar(each);
      for (const { slot } of each.fields) this.makePointer(slot);
    }
  }

  private add<T>(set: Set<T>, item: T): void {
    if (!set.has(item)) this.count++;
    set.add(item);
  }
}
