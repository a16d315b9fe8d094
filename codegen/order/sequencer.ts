import type { Effects } from "../analysis/effects.ts";
import type { Holding, MemoryDraft } from "../analysis/memory/table.ts";
import type { Signedness } from "../analysis/signedness.ts";
import { capitalised } from "../hir/build.ts";
import { read } from "../ir/build.ts";
import type {
  Allocation,
  Declaration,
  Expr,
  ExprOf,
  Fn,
  Place,
  Program,
  Stmt,
  Variable,
} from "../ir/nodes.ts";
import { declare } from "../ir/statements.ts";
import type { Field, Slot, Struct, Type } from "../ir/types.ts";
import { alternativesOf, isPiece } from "../ir/walk.ts";

/** The parts of the pass recurse through these, so that their files need not import each other. */
export interface Visitors {
  order(s: Sequencer, expression: Expr): Expr;
  discard(s: Sequencer, expression: Expr): void;
  statements(s: Sequencer, statements: readonly Stmt[], result?: Expr): void;
}

/** What the whole pass works with. */
export interface Ordering {
  readonly program: Program;
  readonly effects: Effects;
  readonly memory: MemoryDraft;
  readonly signedness: Signedness;
  readonly assigned: ReadonlySet<Variable>;
  readonly keptFields: Map<Struct, Field[]>;
  readonly visitors: Visitors;
}

/** The state of rewriting one function so that C++ evaluates it in JavaScript's order. */
export class Sequencer {
  readonly effects: Effects;
  readonly memory: MemoryDraft;
  /** Where statements that must run before the current expression go. */
  out: Stmt[] = [];
  /** Declarations for the top of the current function body or loop body. */
  regionTop: Stmt[] = [];
  /** Whether what is declared in `out` ends before the value being computed does. */
  inBranch = false;
  /** The variables that several clauses of a `switch` share, and where their constants go. */
  readonly shared = new Map<Variable, Stmt[]>();
  /** The counters of the `Array.from` loops around the current expression. */
  dimensions: readonly { index: Variable; length: number }[] = [];
  /** The declarations of the top-level variables, each after the storage that its value needs. */
  readonly globals = new Map<Variable, Declaration[]>();
  /** While a top-level variable is initialised: its entry in `globals`. */
  storage?: Declaration[];
  /** The targets of the compound assignments around the current expression, innermost last. */
  readonly targets: Place[] = [];
  /** The variables that were left out, each with the one that it was a copy of. */
  readonly originals = new Map<Variable, Variable>();

  constructor(
    readonly whole: Ordering,
    readonly fn: Fn,
  ) {
    ({ effects: this.effects, memory: this.memory } = whole);
  }

  /**
   * An expression whose operands C++ may evaluate in any order. Whatever has to run earlier goes to
   * `out`, and nothing does unless the order could show.
   */
  order(expression: Expr): Expr {
    return this.whole.visitors.order(this, expression);
  }

  /** Emits an expression for its effects alone. */
  discard(expression: Expr): void {
    this.whole.visitors.discard(this, expression);
  }

  /** Emits a scope's statements. `result` is the value that a sequence yields after them. */
  statements(statements: readonly Stmt[], result?: Expr): void {
    this.whole.visitors.statements(this, statements, result);
  }

  originalOf(use: ExprOf<"variable">): ExprOf<"variable"> {
    const variable = this.originals.get(use.variable);
    return variable ? { ...use, variable } : { ...use };
  }

  /** The statements that `work` emits, and its result. */
  capture<T>(work: () => T): [Stmt[], T] {
    const outer = this.out;
    const inner: Stmt[] = (this.out = []);
    const result = work();
    this.out = outer;
    return [inner, result];
  }

  branch<T>(work: () => T): [Stmt[], T] {
    const outer = this.inBranch;
    this.inBranch = true;
    const captured = this.capture(work);
    this.inBranch = outer;
    return captured;
  }

  /** Code whose stack memory is new each time that it runs. */
  region<T>(work: () => T): [Stmt[], T] {
    const outer = [this.regionTop, this.inBranch, this.dimensions] as const;
    const top: Stmt[] = [];
    [this.regionTop, this.inBranch, this.dimensions] = [top, false, []];
    const [statements, result] = this.capture(work);
    [this.regionTop, this.inBranch, this.dimensions] = outer;
    return [[...top, ...statements], result];
  }

  slot(type: Type, holding: Holding): Slot {
    const slot = { type, unchecked: true };
    this.memory.hold(slot, holding);
    return slot;
  }

  /** A variable that can hold this value. */
  variableFor(value: Expr, name = nameFor(value), isConst = true): Variable {
    const { memory } = this;
    const lengths = value.type.kind === "array" ? memory.lengthsOf(value) : undefined;
    const slot = this.slot(value.type, {
      lengths,
      lengthNames: lengths && memory.lengthNamesOf(value),
      span: lengths && lengths.size > 1 && memory.knowsLength(value),
      writable: memory.canWrite(value),
      traced: memory.mayBeInPool(value),
    });
    return { name, slot, isConst, owner: this.fn, synthetic: true };
  }

  /** Evaluates a value now. A text on the stack cannot be kept, so what it spells is. */
  spill(value: Expr, name?: string): Expr {
    if (value.kind === "literal") return value;
    if (alternativesOf(value).some(isPiece))
      return { ...value, operands: value.operands.map((each) => this.spill(each)) };
    const variable = this.variableFor(value, name);
    this.out.push(declare(variable, value));
    return read(variable);
  }

  changesState(value: Expr): boolean {
    return this.effects.of(value).writes !== 0n;
  }

  /** A copy of an allocation that has another home. */
  rehomed(allocation: Allocation, home: "flash" | "pool"): Allocation {
    const copy = { ...allocation, site: {} };
    this.memory.place(copy, { home });
    return copy;
  }
}

function nameFor(value: Expr): string {
  if (value.kind === "variable") return `old${capitalised(value.variable.name)}`;
  if (value.kind === "field") return `old${capitalised(value.field.name.replace(/^#/, ""))}`;
  if (value.kind === "current") return nameFor(value.place);
  if (value.kind === "assign")
    return value.step === "postfix" ? nameFor(value.operands[0]) : "assigned";
  if (value.kind === "call") return `${value.fn.name}Result`;
  if (value.kind === "callVirtual") return `${value.dispatch.name}Result`;
  if (value.kind === "facade") return `${value.binding.name}Result`;
  return value.kind === "element" ? "element" : value.type.kind === "string" ? "text" : "value";
}
