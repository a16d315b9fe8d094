import { elementSlot } from "../ir/build.ts";
import type { Expr, Fn, Place, Program, Stmt, Variable } from "../ir/nodes.ts";
import { root, type Slot } from "../ir/types.ts";
import { bodiesOf, expressionsOf, isPlace, slotOf, settle, walk } from "../ir/walk.ts";
import type { CallGraph } from "./calls.ts";

/** Sets of locations, one bit each. */
export interface Effect {
  reads: bigint;
  writes: bigint;
  /** The writes made by an operator rather than inside a call. C++11 does not sequence these. */
  stores: bigint;
}

export const NO_EFFECT: Effect = { reads: 0n, writes: 0n, stores: 0n };
const CONSOLE = 1n;

export function both(a: Effect, b: Effect): Effect {
  if (a === NO_EFFECT || b === NO_EFFECT) return a === NO_EFFECT ? b : a;
  return { reads: a.reads | b.reads, writes: a.writes | b.writes, stores: a.stores | b.stores };
}

/** Whether the order of two evaluations could show. */
export function conflict(a: Effect, b: Effect): boolean {
  return ((a.writes & (b.reads | b.writes)) | (a.reads & b.writes)) !== 0n;
}

/** What each expression may read and write. */
export class Effects {
  private readonly bits = new Map<Variable | Slot, bigint>();
  private readonly summaries = new Map<Fn, Effect>();
  private known = new Map<Expr, Effect>();
  private locals = 0n;
  /** The arrays that the library may look at in any call, and those that it may draw into. */
  private keptByLibrary = 0n;
  private ownedByLibrary = 0n;

  constructor(
    program: Program,
    private readonly calls: CallGraph,
  ) {
    for (const { body } of program.functions)
      walk(body, { expression: (each) => this.noteSharing(each) });
    const own = program.functions.map((fn) => this.ofStatements(fn.body));
    program.functions.forEach((fn, index) => {
      const { reads, writes } = own[index];
      this.summaries.set(fn, {
        reads: reads & ~this.locals,
        writes: writes & ~this.locals,
        stores: 0n,
      });
    });
    settle(program.functions, (fn) => this.absorbCallees(fn));
    this.known = new Map();
  }

  private noteSharing(expression: Expr): void {
    if (!("binding" in expression)) return;
    if (expression.type.kind === "array") this.ownedByLibrary |= this.elementsOf(expression);
    for (const { isKept, operands } of expression.arguments) {
      if (isKept) this.keptByLibrary |= this.elementsOf(expression.operands[operands[0]]);
    }
  }

  private absorbCallees(fn: Fn): boolean {
    const before = this.ofCall(fn);
    const after = [...this.calls.calleesOf(fn)]
      .map((each) => this.ofCall(each))
      .reduce(both, before);
    this.summaries.set(fn, after);
    return after.reads !== before.reads || after.writes !== before.writes;
  }

  private ofCall(fn: Fn): Effect {
    return this.summaries.get(fn) ?? NO_EFFECT;
  }

  private bitOf(location: Variable | Slot): bigint {
    let bit = this.bits.get(location);
    if (bit === undefined) {
      bit = 2n << BigInt(this.bits.size);
      this.bits.set(location, bit);
      if ("slot" in location && location.owner) this.locals |= bit;
    }
    return bit;
  }

  private elementsOf(array: Expr): bigint {
    return array.type.kind === "array" ? this.bitOf(root(elementSlot(array))) : 0n;
  }

  /** Nothing for a place that never changes. */
  locationOf(place: Place): bigint {
    if (slotOf(place).owns) return 0n;
    if (place.kind !== "variable") return this.bitOf(slotOf(place));
    return place.variable.isConst ? 0n : this.bitOf(place.variable);
  }

  of(expression: Expr): Effect {
    let effect = this.known.get(expression);
    if (!effect) {
      effect = expression.operands
        .map((each) => this.of(each))
        .reduce(both, this.ownEffect(expression));
      this.known.set(expression, effect);
    }
    return effect;
  }

  private ofStatements(statements: Stmt[]): Effect {
    const parts = statements.flatMap((statement) => [
      ...expressionsOf(statement).map((each) => this.of(each)),
      ...bodiesOf(statement).map((body) => this.ofStatements(body)),
    ]);
    return parts.reduce(both, NO_EFFECT);
  }

  private ownEffect(expression: Expr): Effect {
    const [first, second] = expression.operands;
    if (isPlace(expression)) return reading(this.locationOf(expression));
    if ("binding" in expression) return this.ofLibraryCall(expression);
    switch (expression.kind) {
      case "current":
        return reading(this.locationOf(expression.place));
      case "assign": {
        const writes = this.locationOf(first as Place);
        return { reads: 0n, writes, stores: writes };
      }
      case "fill":
      case "copy":
        return { reads: this.elementsOf(second), writes: this.elementsOf(first), stores: 0n };
      case "sequence":
        return this.ofStatements(expression.statements);
      case "call":
        return this.ofCall(expression.fn);
      case "callValue":
        return this.calls
          .targetsOf(expression.signature)
          .map((fn) => this.ofCall(fn))
          .reduce(both, NO_EFFECT);
      case "allocate":
        if (expression.form === "instance") return this.ofCall(expression.init);
        return expression.form === "copied" ? reading(this.elementsOf(first)) : NO_EFFECT;
      default:
        return NO_EFFECT;
    }
  }

  private ofLibraryCall(call: Extract<Expr, { binding: unknown }>): Effect {
    const given = call.operands.reduce((bits, each) => bits | this.elementsOf(each), 0n);
    if (call.binding.effect === "pure") return reading(given);
    const reads = CONSOLE | given | this.keptByLibrary | this.ownedByLibrary;
    if (call.binding.effect === "reads") return reading(reads);
    return { reads, writes: CONSOLE | given | this.ownedByLibrary, stores: 0n };
  }
}

function reading(reads: bigint): Effect {
  return reads === 0n ? NO_EFFECT : { reads, writes: 0n, stores: 0n };
}
