import type { Probe } from "../inside/probe.ts";
import type { Row } from "../inside/protocol.ts";
import type { Player } from "../run/player.ts";
import { byId, element, formatNumber, setAttribute, setText } from "../view/dom.ts";
import { Plot } from "./plot.ts";
import type { Panel } from "./tabs.ts";

/** In play, figures that changed more often could not be read. */
const PLAYING_MILLIS = 120;

/** Each module's variables at the playhead. */
export class VariablesPanel implements Panel {
  private readonly probe: Probe;
  private readonly plot: Plot;
  private readonly toggled = new Set<string>();
  private readonly filter = byId<HTMLInputElement>("variable-filter");
  private readonly constants = byId<HTMLInputElement>("show-constants");
  private views = new Map<string, HTMLElement>();
  private shown?: Row[];
  private frame = 0;
  private movedAt = 0;

  constructor(
    private readonly player: Player,
    newProbe: () => Probe,
  ) {
    this.probe = newProbe();
    this.plot = new Plot(player, newProbe());
  }

  update(): void {
    const { timeline, isPaused } = this.player;
    const now = performance.now();
    if (isPaused || now - this.movedAt > PLAYING_MILLIS || this.frame > timeline.position) {
      [this.frame, this.movedAt] = [timeline.position, now];
    }
    const [filter, showsConstants] = [this.filter.value.trim(), this.constants.checked];
    const view = { toggled: [...this.toggled], filter, showsConstants };
    void this.probe.follow({ frame: this.frame, view });
    this.plot.update();

    const { shown } = this.probe;
    const isLate = !shown || (isPaused && shown.frame !== timeline.position);
    setAttribute(byId("variables"), "aria-busy", isLate);
    setText(
      byId("variables-status"),
      isLate ? "Replaying…" : statusOf(shown.frame, shown.rows, filter),
    );
    if (shown && shown.rows !== this.shown) this.show(shown.rows);
  }

  /** Rows that stay are left in place, so that a click or the focus is not lost in play. */
  private show(rows: Row[]): void {
    this.shown = rows;
    const list = byId("variables");
    const views = new Map(rows.map(({ id }) => [id, this.views.get(id) ?? rowView()]));
    for (const [id, view] of this.views) if (!views.has(id)) view.remove();
    let next = list.firstElementChild;
    for (const row of rows) {
      const view = views.get(row.id)!;
      if (view === next) next = next.nextElementSibling;
      else list.insertBefore(view, next);
      this.fill(view, row);
    }
    this.views = views;
  }

  private fill(
    view: HTMLElement,
    { id, depth, label, text, was, isChanged, isOpen, path }: Row,
  ): void {
    const [name, value, earlier] = view.children as Iterable<HTMLElement>;
    setText(name, label);
    setText(value, text);
    setText(earlier, was !== undefined ? `was ${was}` : isChanged ? "changed" : "");
    setAttribute(view, "class", `${depth === 0 ? "module" : ""} ${isChanged ? "changed" : ""}`);
    setAttribute(view, "style", `--depth: ${depth}`);
    setAttribute(view, "title", path ? "Plot it over the run" : text);
    setAttribute(view, "aria-disabled", !path && isOpen === undefined);
    view.ariaExpanded = isOpen === undefined ? null : String(isOpen);
    view.onclick = () => {
      if (path) this.plot.show(path);
      else if (isOpen !== undefined && !this.toggled.delete(id)) this.toggled.add(id);
    };
  }
}

function statusOf(frame: number, rows: Row[], filter: string): string {
  if (rows.length === 0)
    return filter ? "No variable has such a name." : "There is no variable to show.";
  return frame === 0
    ? "After setup."
    : `After frame ${formatNumber(frame)}. What it changed is marked.`;
}

function rowView(): HTMLElement {
  return element("button", "", ...["name", "value", "was"].map((part) => element("span", part)));
}
