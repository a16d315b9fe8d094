import type { Effects } from "../analysis/effects.ts";
import { canWrite, knowsLength, lengthNamesOf, lengthsOf } from "../analysis/references.ts";
import { capitalised, declare, read } from "../ir/build.ts";
import type { Expr, Fn, Item, Place, Stmt, Variable } from "../ir/nodes.ts";
import { isReference, type Slot } from "../ir/types.ts";

/** The state of rewriting one function so that C++ evaluates it in JavaScript's order. */
export class Sequencer {
  /** Where statements that must run before the current expression go. */
  out: Stmt[] = [];
  /** Declarations for the top of the current function body or loop body. */
  regionTop: Stmt[] = [];
  /** Whether what is declared in `out` ends before the value being computed does. */
  inBranch = false;
  /** The variables that several clauses of a `switch` share, and where their constants go. */
  readonly shared = new Map<Variable, Stmt[]>();
  /** The counters of the `Array.from` loops around the current expression. */
  dimensions: { index: Variable; length: number }[] = [];
  /** While a top-level variable is initialised: takes the storage that it needs. */
  addGlobal?: (item: Item) => void;
  /** The targets of compound assignments, after their parts were put in order. */
  readonly settled = new Map<Place, Place>();

  constructor(
    readonly fn: Fn,
    readonly effects: Effects,
  ) {}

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
    const outer = [this.regionTop, this.inBranch] as const;
    const top: Stmt[] = [];
    [this.regionTop, this.inBranch] = [top, false];
    const [statements, result] = this.capture(work);
    [this.regionTop, this.inBranch] = outer;
    return [[...top, ...statements], result];
  }

  /** A variable that can hold this value. */
  variableFor(value: Expr, name = nameFor(value)): Variable {
    const slot: Slot = { type: value.type, unchecked: true };
    if (isReference(value.type)) {
      slot.lengths = lengthsOf(value);
      slot.lengthNames = lengthNamesOf(value);
      slot.span = slot.lengths.size > 1 && knowsLength(value);
      slot.writable = canWrite(value);
    }
    return { name, slot, isConst: true, owner: this.fn, synthetic: true };
  }

  /** Evaluates a value now. */
  spill(value: Expr): Expr {
    const variable = this.variableFor(value);
    this.out.push(declare(variable, value));
    return read(variable);
  }

  changesState(value: Expr): boolean {
    return this.effects.of(value).writes !== 0n;
  }
}

function nameFor(value: Expr): string {
  switch (value.kind) {
    case "variable":
      return `old${capitalised(value.variable.name)}`;
    case "current":
      return nameFor(value.place);
    case "assign":
      return value.step === "postfix" ? nameFor(value.operands[0]) : "assigned";
    case "field":
      return `old${capitalised(value.name)}`;
    case "element":
      return "element";
    case "call":
      return `${value.fn.name}Result`;
    case "facade":
      return `${value.binding.name}Result`;
    default:
      return "value";
  }
}
