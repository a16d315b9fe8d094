import type { Tabs } from "../panels/tabs.ts";
import { byId, setAttribute } from "./dom.ts";
import { onClick } from "./toast.ts";

/** A bundle opens as a game. The developer's tools are one click away. */
export function offerTools(tabs: Tabs): void {
  const page = document.documentElement;
  onClick("show-tools", () => {
    const showsTools = page.dataset.audience === "player";
    page.dataset.audience = showsTools ? "developer" : "player";
    setAttribute(byId("show-tools"), "aria-pressed", showsTools);
    if (!showsTools) tabs.open(undefined);
  });
}

/** Whether a control is put away with the developer's tools, so that its shortcut must rest too. */
export function isPutAway(control: HTMLElement): boolean {
  return control.matches("[data-audience=player] :is(.developer, .developer *):not(#pause)");
}
