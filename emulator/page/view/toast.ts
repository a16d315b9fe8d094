import { byId, element } from "./dom.ts";

const NOTE_MILLIS = 4000;
const LONG_MILLIS = 12_000;
const MAX_LENGTH = 600;

let timer: number | undefined;

export function showNote(text: string, undo?: () => void): void {
  show(text, "note", undo ? LONG_MILLIS : NOTE_MILLIS);
  if (!undo) return;
  const button = element("button", "plain", "Undo");
  button.onclick = () => void attempt(undo);
  byId("toast").firstElementChild!.append(button);
}

export function showError(text: string): void {
  show(text, "error", LONG_MILLIS);
}

/** Runs an action, and shows the message of whatever it throws. */
export async function attempt(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    showError(error instanceof Error ? error.message : String(error));
  }
}

export function onClick(id: string, action: () => unknown): void {
  byId(id).addEventListener("click", () => void attempt(action));
}

function show(text: string, kind: string, millis: number): void {
  const short = text.length > MAX_LENGTH ? `${text.slice(0, MAX_LENGTH)}…` : text;
  const toast = element("div", kind, element("span", "", short));
  byId("toast").replaceChildren(toast);
  clearTimeout(timer);
  timer = window.setTimeout(() => toast.remove(), millis);
}
