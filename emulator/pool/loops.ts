import { thresholdOf } from "../../common/pool.ts";
import type { Reader } from "./entry.ts";
import type { Ledger, Mark } from "./ledger.ts";
import { valueOf } from "./trace.ts";

type Callback = (...values: unknown[]) => unknown;

/** Mirrors `Region` in codegen/support/: what a loop has made since its first turn began. */
export class Region {
  private start: Mark | undefined;
  /** What an array method has put into the array that it is making. */
  private readonly gathered: unknown[] = [];
  private readers: readonly Reader[] = [];

  /** `boxWords` are those of the boxes of the loop's own variables. */
  constructor(
    private readonly ledger: Ledger,
    private readonly boxWords = 0,
  ) {}

  beforeTurn(...locals: unknown[]): void {
    if (this.start) this.collect("turn", locals);
    else this.start = this.ledger.mark();
  }

  /** Gives back the first of the values, which is an array method's result. */
  afterLoop(...locals: unknown[]): unknown {
    this.collect("exit", locals);
    return locals[0];
  }

  /** Each call of an array method's callback is a turn. */
  turns(keeps: "results" | "items" | "nothing", callback: Callback, readers: Reader[]): Callback {
    this.readers = readers;
    return (...values) => {
      this.beforeTurn(...values);
      const result = callback(...values);
      if (keeps === "results") this.gathered.push(result);
      else if (keeps === "items" && result) this.gathered.push(values[0]);
      return result;
    };
  }

  private collect(when: "turn" | "exit", locals: unknown[]): void {
    const { ledger, start } = this;
    if (!start) return;
    const threshold = thresholdOf(when, ledger.words, start.used);
    if (ledger.used <= threshold) return;
    // `flatMap` keeps the elements of its results, which need not be in the pool themselves.
    const held = [
      ...locals,
      ...this.readers.map(valueOf),
      ...this.gathered,
      ...this.gathered.flat(),
    ];
    ledger.collect(start, threshold, held, this.boxWords);
  }
}

/** A callback whose every call frees all that it made. */
export function releasing(ledger: Ledger, callback: Callback): Callback {
  return (...values) => {
    const mark = ledger.mark();
    const result = callback(...values);
    ledger.release(mark);
    return result;
  };
}
