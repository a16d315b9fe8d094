import { byId, button, element, icon } from "./dom.ts";

const NOTE_MILLIS = 3000;
const ERROR_MILLIS = 10_000;
const READING_MILLIS_A_LETTER = 40;
const MAX_LENGTH = 600;

let warning: HTMLElement | undefined;

export function showNote(text: string): void {
  removeAfter(NOTE_MILLIS, show(text, "note"));
}

export function showError(text: string): void {
  removeAfter(ERROR_MILLIS, show(text, "error"));
}

/** It stays until it is closed or withdrawn. A note or an error only hides it for a while. */
export function showWarning(text: string, remedy?: { label: string; action(): void }): void {
  withdrawWarning();
  warning = show(
    text,
    "warning",
    remedy && button("plain", remedy.label, () => attempt(remedy.action)),
  );
}

export function withdrawWarning(): void {
  warning?.remove();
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

function show(text: string, kind: string, remedy?: HTMLElement): HTMLElement {
  const short = text.length > MAX_LENGTH ? `${text.slice(0, MAX_LENGTH)}…` : text;
  const close = button("close", icon("close"), () => toast.remove(), "Close the message");
  const toast = element("div", kind, element("span", "", short), remedy ?? "", close);
  const area = byId("toast");
  for (const other of [...area.children]) if (other !== warning) other.remove();
  area.append(toast);
  return toast;
}

function removeAfter(millis: number, toast: HTMLElement): void {
  setTimeout(() => toast.remove(), millis + READING_MILLIS_A_LETTER * toast.textContent.length);
}
