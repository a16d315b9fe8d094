import type { SourceLocation } from "../../common/game.ts";
import { WORD_BYTES, type PoolView } from "../../common/pool.ts";
import type { Account } from "./entry.ts";
import type { Ledger } from "./ledger.ts";

const NAMED = 3;

const bytesIn = (words: number): string => `${(words * WORD_BYTES).toLocaleString("en")} bytes`;

export function byLine(
  sites: readonly SourceLocation[],
  amounts: readonly Pick<Account, "at" | "count" | "takenWords">[],
): ReturnType<PoolView["lines"]> {
  const lines = new Map<string, ReturnType<PoolView["lines"]>[number]>();
  for (const { at, count, takenWords } of amounts.filter((each) => each.takenWords > 0)) {
    const { file, line } = sites[at];
    const sum = lines.get(`${line} ${file}`) ?? { file, line, count: 0, bytes: 0 };
    sum.count += count;
    sum.bytes += takenWords * WORD_BYTES;
    lines.set(`${line} ${file}`, sum);
  }
  return [...lines.values()].sort((a, b) => b.bytes - a.bytes);
}

/** Why there is no room for `needed` more words. */
export function poolIsFull(
  ledger: Ledger,
  sites: readonly SourceLocation[],
  needed: number,
): string {
  const { holders, rest } = ledger.attribute();
  const named = holders.slice(0, NAMED).map(({ name, words }) => `\`${name}\` (${bytesIn(words)})`);
  const amounts = rest.map(({ account, words }) => ({
    at: account.at,
    count: 1,
    takenWords: words,
  }));
  const lines = byLine(sites, amounts)
    .slice(0, NAMED)
    .map(({ file, line, bytes }) => `${file}:${line} (${bytesIn(bytes / WORD_BYTES)})`);
  return [
    `The pool is full: this takes ${bytesIn(needed)}, and only ${bytesIn(ledger.words - ledger.used)} of its ${bytesIn(ledger.words)} are sure to be free.`,
    named.length > 0 && `The largest holders are ${named.join(", ")}.`,
    lines.length > 0 &&
      `Of what this frame has made and no module-level variable holds, most is from ${lines.join(", ")}.`,
    "Keep fewer or smaller things, or spread the work over several frames.",
  ]
    .filter(Boolean)
    .join(" ");
}
