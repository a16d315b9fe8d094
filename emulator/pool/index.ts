import type { GameVariable } from "../../common/game.ts";
import { thresholdOf, WORD_BYTES, type PoolSite, type PoolView } from "../../common/pool.ts";
import type { Run } from "../checks/run.ts";
import { machine } from "../facade/machine.ts";
import { allocations } from "./allocations.ts";
import type { Account } from "./entry.ts";
import { EMPTY, Ledger, type Mark } from "./ledger.ts";
import { Region, releasing } from "./loops.ts";
import { byLine, poolIsFull } from "./report.ts";

type Callback = (...values: unknown[]) => unknown;

/** Counts what the console's pool holds, for one start of a game: see docs/memory.md. */
export function newPool(run: Run, bytes: number, sites: PoolSite[], variables: GameVariable[]) {
  const accounts = sites.map((site): Account => ({ ...site, count: 0, takenWords: 0 }));
  const roots = [
    ...variables,
    { name: "gb.gui.popup", read: () => machine.popupFrames > 0 && machine.popupText },
  ];
  const ledger: Ledger = new Ledger(bytes / WORD_BYTES, roots, ({ at }, words) =>
    run.fail(at, poolIsFull(ledger, run.sites, words)),
  );
  const view = {
    bytes,
    peak: 0,
    live: 0,
    collect: (): void => collect("start"),
    holders: () =>
      ledger.attribute().holders.map(({ name, words }) => ({ name, bytes: words * WORD_BYTES })),
    lines: () => byLine(run.sites, accounts),
  } satisfies PoolView;

  /** The console always collects after the module-level statements and after `setup`. */
  function collect(when: "start" | "frame"): void {
    const live = ledger.collect(EMPTY, when === "frame" ? thresholdOf(when, ledger.words) : 0);
    view.live = Math.min(live, ledger.used) * WORD_BYTES;
    view.peak = ledger.peak * WORD_BYTES;
    ledger.peak = ledger.used;
  }

  return {
    ...allocations(ledger, accounts, run),
    view,
    collect,
    mark: (): Mark => ledger.mark(),
    release: (mark: Mark): void => ledger.release(mark),
    releasing: (callback: Callback): Callback => releasing(ledger, callback),
    region: (boxWords?: number): Region => new Region(ledger, boxWords),

    /** An exported function, after which nothing but the module-level variables holds anything. */
    collecting:
      (when: "start" | "frame", code: Callback): Callback =>
      (...values) => {
        const [result, startPeak] = [code(...values), view.peak];
        collect(when);
        // `setup` belongs to the same frame as the module-level statements.
        if (when === "start") view.peak = Math.max(view.peak, startPeak);
        return result;
      },
  };
}

export type Pool = ReturnType<typeof newPool>;
