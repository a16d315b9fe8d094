import { capitalised } from "../ir/build.ts";
import type { Expr, Fn, Program } from "../ir/nodes.ts";
import { newStruct, type Slot } from "../ir/types.ts";
import { walk } from "../ir/walk.ts";
import type { CallGraph } from "./calls.ts";
import type { Escape } from "./lifetimes.ts";

/**
 * Moves arrays and objects that outlive their call to memory that lasts longer. `setup` runs once,
 * so it uses static memory. A constructor uses its object. Any other function gets a parameter
 * for which each call lends new memory, which may in turn have to be moved.
 */
export class Lending {
  private readonly callsOf = new Map<Fn, Expr[]>();
  private readonly usedAsValue = new Set<Fn>();

  constructor(
    private readonly program: Program,
    private readonly calls: CallGraph,
  ) {
    for (const fn of program.functions) this.callsOf.set(fn, []);
    const expression = (each: Expr): void => {
      if (each.kind === "call") this.callsOf.get(each.fn)!.push(each);
      if (each.kind === "function") this.usedAsValue.add(each.fn);
    };
    for (const { body } of program.functions) walk(body, { expression });
  }

  /** Returns false if there is no room that is known to be enough. */
  move({ made, region: { fn, outer } }: Escape): boolean {
    if (outer || this.usedAsValue.has(fn) || this.calls.isRecursive(fn)) return false;
    const { entry } = this.program;
    if (Object.values(entry).includes(fn)) {
      const runsOnce = fn !== entry.loop && fn !== entry.receive && !this.callsOf.get(fn)!.length;
      if (runsOnce) made.movedTo = "static";
      return runsOnce;
    }
    if (!fn.keeper) this.lendTo(fn);
    fn.keeper!.slot.writable = true;
    made.movedTo = "object";
    return true;
  }

  private lendTo(fn: Fn): void {
    const struct = newStruct(`${capitalised(fn.name)}Memory`, { anonymous: true });
    const slot: Slot = { type: { kind: "object", struct } };
    fn.keeper = { name: "memory", slot, isConst: true, owner: fn, synthetic: true };
    fn.parameters.push(fn.keeper);
    fn.signature.parameters.push(slot);
    for (const { operands } of this.callsOf.get(fn)!) {
      operands.push({ kind: "allocate", form: "zeros", length: 0, type: slot.type, operands: [] });
    }
  }
}
