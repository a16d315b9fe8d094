import type { LogEntry } from "../run/protocol.ts";
import type { Timeline } from "../run/timeline.ts";
import { byId, element, setShown } from "../view/dom.ts";
import type { Panel } from "./tabs.ts";

const MAX_ROWS = 300;

/** What the game has logged up to the playhead. */
export class LogPanel implements Panel {
  private rows = new Map<LogEntry, HTMLElement>();
  private last?: LogEntry;

  constructor(private readonly timeline: Timeline) {}

  update(): void {
    const entries = this.timeline.log.tail(this.timeline.position, MAX_ROWS);
    if (entries.at(-1) === this.last) return;
    this.last = entries.at(-1);
    const [panel, list] = [byId("log-panel"), byId("log")];
    const isFollowing = panel.scrollHeight - panel.scrollTop - panel.clientHeight < 40;

    // Rows that stay are left in place, so that text can be selected while the game logs.
    const rows = new Map(entries.map((entry) => [entry, this.rows.get(entry) ?? rowView(entry)]));
    for (const [entry, row] of this.rows) if (!rows.has(entry)) row.remove();
    let next: HTMLElement | null = null;
    for (const row of [...rows.values()].reverse()) {
      if (!row.isConnected) list.insertBefore(row, next);
      next = row;
    }
    this.rows = rows;
    setShown(byId("log-empty"), entries.length === 0);
    if (isFollowing) panel.scrollTop = panel.scrollHeight;
  }
}

function rowView({ frame, text }: LogEntry): HTMLElement {
  const row = element("div", "", text);
  row.dataset.gutter = String(frame);
  return row;
}
