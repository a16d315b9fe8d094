import { Fault } from "../../common/fault.ts";
import type { SourceLocation } from "../../common/game.ts";

/** An index into the script's `sites`. */
export type Site = number;

/** What all the checks of one game share. */
export class Run {
  /** Set while a constant that the compiler worked out is made. The console never runs that code. */
  isUnchecked = false;
  /** What is left of the current ration of steps. A check that does much work takes some. */
  stepsLeft = 0;

  constructor(readonly sites: readonly SourceLocation[]) {}

  /** Stops the game, unless the checks are off. */
  fail(site: Site, reason: string): void {
    if (!this.isUnchecked) throw new Fault(reason).at(this.sites[site]);
  }

  /** The text that a fault at this site underlines. */
  sourceAt(site: Site): string {
    const { sourceLine, column, length } = this.sites[site];
    return sourceLine.slice(column - 1, column - 1 + length);
  }
}
