import type { LogEntry } from "./protocol.ts";

const MAX_ENTRIES = 20_000;
const MAX_ENTRY_LENGTH = 4000;

/** What the game logged, by frame. Frames that are run again add nothing. */
export class RunLog {
  private entries: LogEntry[] = [];
  private lastFrame = -1;

  add(entries: LogEntry[], upToFrame: number): void {
    for (const { frame, text } of entries.filter(({ frame }) => frame > this.lastFrame)) {
      const isLong = text.length > MAX_ENTRY_LENGTH;
      this.entries.push({ frame, text: isLong ? `${text.slice(0, MAX_ENTRY_LENGTH)}…` : text });
    }
    this.lastFrame = Math.max(this.lastFrame, upToFrame);
    if (this.entries.length > MAX_ENTRIES) this.entries = this.entries.slice(-MAX_ENTRIES / 2);
  }

  dropAfter(last: number): void {
    this.entries = this.entries.filter(({ frame }) => frame <= last);
    this.lastFrame = Math.min(this.lastFrame, last);
  }

  /** The last `count` entries up to a frame. */
  tail(upToFrame: number, count: number): LogEntry[] {
    const end = this.entries.findLastIndex(({ frame }) => frame <= upToFrame) + 1;
    return this.entries.slice(Math.max(0, end - count), end);
  }
}
