import type { Diagnostic } from "../../../codegen/index.ts";
import { byId, counted, setAttribute, setShown, setText } from "./dom.ts";
import { diagnosticCard } from "./problems.ts";

export function showConnection(isConnected: boolean): void {
  const status = byId("status");
  setShown(status, true);
  setAttribute(status, "data-connected", isConnected);
  setText(status, isConnected ? "Watching for edits" : "gbts play has stopped");
}

/** Warnings do not stop the game: they are counted in the header, and listed above the log. */
export function showWarnings(warnings: Diagnostic[]): void {
  setShown(byId("warning-count"), warnings.length > 0);
  setText(byId("warning-count"), counted(warnings.length, "warning"));
  byId("warnings").replaceChildren(...warnings.map(diagnosticCard));
}
