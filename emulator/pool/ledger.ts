import type { GameVariable } from "../../common/game.ts";
import { Entry, type Account } from "./entry.ts";
import { Trace, valueOf } from "./trace.ts";

/** How full the pool was at some moment. */
export interface Mark {
  readonly used: number;
  readonly entries: number;
}

export const EMPTY: Mark = { used: 0, entries: 0 };

/**
 * Keeps a count of words that is never below the console's. The console may hold less than the
 * count, and then not collect where the count says that it would. So a collection here lowers the
 * count only to the threshold, below which the console is sure to be either way.
 */
export class Ledger {
  used = 0;
  peak = 0;
  /** Oldest first, as the cells lie in the pool. */
  readonly log: Entry[] = [];

  constructor(
    readonly words: number,
    private readonly variables: readonly Pick<GameVariable, "name" | "read">[],
    private readonly overflow: (account: Account, words: number) => void,
  ) {}

  open(account: Account, words: number): Entry {
    const entry = new Entry(account);
    this.charge(entry, words);
    this.log.push(entry);
    return entry;
  }

  charge(entry: Entry, words: number): void {
    if (this.used + words > this.words) this.overflow(entry.account, words);
    entry.words += words;
    entry.account.takenWords += words;
    this.used += words;
    if (this.used > this.peak) this.peak = this.used;
  }

  mark(): Mark {
    return { used: this.used, entries: this.log.length };
  }

  release({ used, entries }: Mark): void {
    this.used = used;
    if (this.log.length > entries) this.log.length = entries;
  }

  /** Collects what is newer than `mark`, and gives the words of that which is alive. */
  collect(mark: Mark, threshold: number, locals: readonly unknown[] = [], spareWords = 0): number {
    const { log } = this;
    const trace = new Trace();
    for (const { read } of this.variables) trace.addVariable(valueOf(read));
    for (const value of locals) trace.addVariable(value);
    for (let at = 0; at < mark.entries; at++) trace.addRoot(log[at]);
    let [kept, live] = [mark.entries, spareWords];
    for (let at = kept; at < log.length; at++) {
      if (!trace.claims(log[at])) continue;
      live += log[at].liveWords;
      log[kept++] = log[at];
    }
    log.length = kept;
    this.used = Math.min(this.used, Math.max(threshold, mark.used + live));
    return live;
  }

  /** The words that each variable is the first to reach, and the entries that none does. */
  attribute(): { holders: { name: string; words: number }[]; rest: Entry[] } {
    const trace = new Trace();
    let rest = this.log;
    const holders = this.variables.map(({ name, read }) => {
      trace.addVariable(valueOf(read));
      let words = 0;
      rest = rest.filter((entry) => !trace.claims(entry) || ((words += entry.liveWords), false));
      return { name, words };
    });
    return {
      holders: holders.filter(({ words }) => words > 0).sort((a, b) => b.words - a.words),
      rest,
    };
  }
}
