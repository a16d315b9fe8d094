import type { PoolView } from "../../common/pool.ts";

/** The bytes of one frame: see `PoolView`. */
export interface PoolFrame {
  peak: number;
  live: number;
}

/** A game's pool over a run, by the emulator's count. Frame 0 is the game's start. */
export interface PoolSummary {
  bytes: number;
  fullest: { frame: number; bytes: number };
  /** The frame after which most was alive, and the variables that held it. */
  mostAlive: { frame: number; bytes: number; holders: ReturnType<PoolView["holders"]> };
  lines: ReturnType<PoolView["lines"]>;
}

export class PoolHistory {
  readonly frames: PoolFrame[] = [];
  private fullest = { frame: 0, bytes: 0 };
  private mostAlive: PoolSummary["mostAlive"] = { frame: 0, bytes: 0, holders: [] };

  constructor(private readonly pool: PoolView) {}

  /** Call it after the start and after each frame. */
  note(): void {
    const { peak, live } = this.pool;
    const frame = this.frames.push({ peak, live }) - 1;
    if (peak > this.fullest.bytes) this.fullest = { frame, bytes: peak };
    if (live > this.mostAlive.bytes)
      this.mostAlive = { frame, bytes: live, holders: this.pool.holders() };
  }

  /** Call it in place of `note` for a frame that did not end. */
  noteFault(): void {
    this.pool.collect();
    this.note();
  }

  get summary(): PoolSummary {
    const { pool, fullest, mostAlive } = this;
    return { bytes: pool.bytes, fullest, mostAlive, lines: pool.lines() };
  }
}

/** The largest figures of each of so many stretches of a run, so that a plot loses no spike. */
export function inColumns(
  frames: readonly PoolFrame[],
  columns: number,
  length = frames.length,
): PoolFrame[] {
  return Array.from({ length: columns }, (_, column) => {
    const first = Math.floor((column * length) / columns);
    const stretch = frames.slice(
      first,
      Math.max(first + 1, Math.floor(((column + 1) * length) / columns)),
    );
    const most = (key: keyof PoolFrame): number =>
      stretch.reduce((sum, each) => Math.max(sum, each[key]), 0);
    return { peak: most("peak"), live: most("live") };
  });
}
