import { all, byId, setAttribute } from "../view/dom.ts";

export interface Panel {
  /** Called at each refresh of the monitor while the panel is open. */
  update(): void;
}

/** Opens one panel at a time, or none. A closed panel does no work. */
export class Tabs {
  private current?: string;

  constructor(private readonly panels: Record<string, Panel>) {
    for (const tab of all("[data-panel]")) {
      const name = tab.dataset.panel;
      tab.onclick = () => this.open(name === this.current ? undefined : name);
    }
    byId("close-panel").onclick = () => this.open(undefined);
  }

  open(name: string | undefined): void {
    // The focus would be lost with the panel that holds it.
    if (byId("drawer").contains(document.activeElement))
      all(`[data-panel="${name ?? this.current}"]`)
        .find((tab) => tab.offsetParent)
        ?.focus();
    this.current = name;
    byId("drawer").hidden = name === undefined;
    for (const tab of all("[data-panel]")) {
      const isOpen = tab.dataset.panel === name;
      setAttribute(tab, "aria-expanded", isOpen);
      byId(`${tab.dataset.panel}-panel`).hidden = !isOpen;
      if (isOpen) byId("panel-title").textContent = tab.ariaLabel ?? tab.textContent;
    }
    this.update();
  }

  update(): void {
    if (this.current) this.panels[this.current]?.update();
  }
}
