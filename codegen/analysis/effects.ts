import { elementSlot } from "../ir/build.ts";
import type {
  Allocation,
  BuiltinCall,
  Expr,
  ExprOf,
  FacadeUse,
  Fn,
  Place,
  Program,
  Stmt,
  Variable,
} from "../ir/nodes.ts";
import { bodiesOf, expressionsOf } from "../ir/statements.ts";
import type { Slot } from "../ir/types.ts";
import { builtinOf, settle, slotOf, walkProgram } from "../ir/walk.ts";
import type { CallGraph } from "./calls.ts";
import { anyElement } from "./flows.ts";
import type { Memory } from "./memory/table.ts";

/** Sets of locations, one bit each. */
export interface Effect {
  readonly reads: bigint;
  readonly writes: bigint;
  /** The writes made by an operator rather than inside a call. C++11 does not sequence these. */
  readonly stores: bigint;
}

export const NO_EFFECT: Effect = { reads: 0n, writes: 0n, stores: 0n };

const CONSOLE = 1n;
/** The arrays that the console owns, which overlap. */
const CONSOLE_ARRAYS = 2n;
/**
 * Taking from the pool counts as a read, and a call that does so as a write. Two allocations can
 * then swap places, but none moves across a call, inside which the pool may be at its fullest.
 */
const POOL = 4n;
const FIRST_FREE_BIT = 8n;

export function both(a: Effect, b: Effect): Effect {
  if (a === NO_EFFECT || b === NO_EFFECT) return a === NO_EFFECT ? b : a;
  return { reads: a.reads | b.reads, writes: a.writes | b.writes, stores: a.stores | b.stores };
}

/** Whether the order of two evaluations could show. */
export function conflict(a: Effect, b: Effect): boolean {
  return ((a.writes & (b.reads | b.writes)) | (a.reads & b.writes)) !== 0n;
}

export function usesPool({ reads, writes }: Effect): boolean {
  return ((reads | writes) & POOL) !== 0n;
}

function reading(reads: bigint): Effect {
  return reads === 0n ? NO_EFFECT : { reads, writes: 0n, stores: 0n };
}

type EffectTable = { [Kind in Expr["kind"]]: (expression: ExprOf<Kind>) => Effect };

/** What each expression may read and write. */
export class Effects {
  private readonly bits = new Map<Variable | Slot, bigint>();
  private readonly lengthBits = new Map<Slot, bigint>();
  private readonly summaries = new Map<Fn, Effect>();
  private known = new Map<Expr, Effect>();
  private nextBit = FIRST_FREE_BIT;
  private locals = 0n;
  /** The arrays that the library may look at in any call. */
  private keptByLibrary = 0n;

  /** What each kind of expression does itself, apart from its operands. */
  private readonly table: EffectTable = {
    literal: () => NO_EFFECT,
    function: () => NO_EFFECT,
    operation: () => NO_EFFECT,
    conditional: () => NO_EFFECT,
    cast: () => NO_EFFECT,
    view: () => NO_EFFECT,
    variable: (place) => reading(this.locationOf(place)),
    field: (place) => reading(this.locationOf(place)),
    element: (place) => reading(this.locationOf(place)),
    current: ({ place }) => reading(this.locationOf(place)),
    length: ({ operands }) => reading(this.lengthOf(operands[0])),
    assign: ({ operands }) => {
      const writes = this.locationOf(operands[0] as Place);
      return { reads: 0n, writes, stores: writes };
    },
    sequence: ({ statements }) => this.ofStatements(statements),
    call: (call) => this.ofCallees(call),
    callValue: (call) => this.ofCallees(call),
    callVirtual: (call) => this.ofCallees(call),
    facade: (call) => this.ofLibraryCall(call),
    builtin: (call) => this.ofBuiltin(call),
    allocate: (allocation) => this.ofAllocation(allocation),
  };

  constructor(
    program: Program,
    private readonly calls: CallGraph,
    private readonly memory: Memory,
  ) {
    const uses: Extract<Expr, { binding: unknown }>[] = [];
    walkProgram(program, { expression: (each) => void ("binding" in each && uses.push(each)) });
    for (const { type } of uses)
      if (type.kind === "array") this.bits.set(type.element, CONSOLE_ARRAYS);
    for (const use of uses) {
      for (const { isKept, operands } of use.arguments)
        if (isKept && operands.length > 0)
          this.keptByLibrary |= this.contentsOf(use.operands[operands[0]]);
    }
    const own = [...program.bodies].map(([fn, body]) => [fn, this.ofStatements(body)] as const);
    for (const [fn, { reads, writes }] of own) {
      const outside = ~this.locals;
      this.summaries.set(fn, {
        reads: reads & outside,
        writes: (writes & outside) | (reads & POOL),
        stores: 0n,
      });
    }
    settle([...program.bodies.keys()], (fn) => this.absorbCallees(fn));
    this.known = new Map();
  }

  private absorbCallees(fn: Fn): boolean {
    const before = this.ofCall(fn);
    const after = [...this.calls.calleesOf(fn)]
      .map((each) => this.ofCall(each))
      .reduce(both, before);
    this.summaries.set(fn, after);
    return after.reads !== before.reads || after.writes !== before.writes;
  }

  ofCall(fn: Fn): Effect {
    return this.summaries.get(fn) ?? NO_EFFECT;
  }

  private bitIn<Key>(bits: Map<Key, bigint>, location: Key): bigint {
    if (!bits.has(location)) {
      bits.set(location, this.nextBit);
      this.nextBit <<= 1n;
    }
    return bits.get(location)!;
  }

  private bitOf(variable: Variable): bigint {
    const isNew = !this.bits.has(variable);
    const bit = this.bitIn(this.bits, variable);
    if (isNew && variable.owner) this.locals |= bit;
    return bit;
  }

  private slotsIn({ type }: Expr): Slot[] {
    if (type.kind === "map") return type.value ? [type.key, type.value] : [type.key];
    return type.kind === "array" || type.kind === "list" ? [type.element] : [];
  }

  /** The elements of an array, a list or a map, or the state of a cursor. */
  contentsOf(holder: Expr): bigint {
    if (holder.type.kind === "cursor" && holder.kind === "variable")
      return this.bitOf(holder.variable);
    return this.slotsIn(holder).reduce((bits, slot) => bits | this.bitIn(this.bits, slot), 0n);
  }

  /** The length of a list or a map, and with it the address of its elements. */
  lengthOf(holder: Expr): bigint {
    if (holder.type.kind === "array") return 0n;
    return this.slotsIn(holder).reduce(
      (bits, slot) => bits | this.bitIn(this.lengthBits, slot),
      0n,
    );
  }

  /** Nothing for a place that never changes. */
  locationOf(place: Place): bigint {
    if (this.memory.holdingOf(slotOf(place)).owns) return 0n;
    if (place.kind !== "variable") return this.bitIn(this.bits, slotOf(place));
    return place.variable.isConst ? 0n : this.bitOf(place.variable);
  }

  of(expression: Expr): Effect {
    let effect = this.known.get(expression);
    if (!effect) {
      const own = (this.table[expression.kind] as (expression: Expr) => Effect)(expression);
      effect = expression.operands.reduce((sum, each) => both(sum, this.of(each)), own);
      this.known.set(expression, effect);
    }
    return effect;
  }

  ofStatements(statements: readonly Stmt[]): Effect {
    let sum = NO_EFFECT;
    for (const statement of statements) {
      for (const each of expressionsOf(statement)) sum = both(sum, this.of(each));
      for (const body of bodiesOf(statement)) sum = both(sum, this.ofStatements(body));
    }
    return sum;
  }

  private ofCallees(call: Expr): Effect {
    return this.calls.calledBy(call).reduce((sum, fn) => both(sum, this.ofCall(fn)), NO_EFFECT);
  }

  private ofAllocation(allocation: Allocation): Effect {
    const pool = reading(this.memory.homeOf(allocation) === "pool" ? POOL : 0n);
    switch (allocation.form) {
      case "instance":
        return both(pool, this.ofCall(allocation.init));
      case "libraryObject":
        return both(pool, this.ofLibraryCall(allocation));
      case "copied":
        return both(pool, reading(this.contentsOf(allocation.operands[0])));
      case "zeros":
      case "elements":
      case "table":
      case "filled":
      case "generated":
      case "record":
        return pool;
    }
  }

  private ofBuiltin(call: BuiltinCall): Effect {
    const { effect, makes, grows } = builtinOf(call);
    const { name, operands } = call;
    const whole = (holder: Expr): bigint => this.contentsOf(holder) | this.lengthOf(holder);
    const inner = name === "flat" ? [anyElement(operands[0])] : [];
    const given = [...operands, ...inner].reduce((bits, each) => bits | whole(each), 0n);
    const reads = given | (makes || grows ? POOL : 0n);
    switch (effect) {
      case "pure":
      case "reads":
        return reading(reads);
      case "writes": {
        const sorted = name === "nextPair" ? this.bitIn(this.bits, elementSlot(operands[1])) : 0n;
        return { reads, writes: this.contentsOf(operands[0]) | sorted, stores: 0n };
      }
      case "resizes":
        return { reads, writes: whole(operands[0]), stores: 0n };
      case "random":
        return { reads: CONSOLE, writes: CONSOLE, stores: 0n };
    }
  }

  private ofLibraryCall(call: Pick<FacadeUse, "binding" | "operands">): Effect {
    const given = call.operands.reduce((bits, each) => bits | this.contentsOf(each), 0n);
    if (call.binding.effect === "pure") return reading(given);
    const reads = CONSOLE | given | this.keptByLibrary | CONSOLE_ARRAYS;
    if (call.binding.effect === "reads") return reading(reads);
    return { reads, writes: CONSOLE | given | CONSOLE_ARRAYS, stores: 0n };
  }
}
