import { byId, element } from "./dom.ts";

const NOTE_MILLIS = 3000;
const ERROR_MILLIS = 10_000;
const READING_MILLIS_A_LETTER = 40;
const MAX_LENGTH = 600;

export function showNote(text: string): void {
  removeAfter(NOTE_MILLIS, show(text, "note"));
}

export function showError(text: string): void {
  removeAfter(ERROR_MILLIS, show(text, "error"));
}

/** It stays until it is answered, or until another message takes its place. */
export function offerUndo(text: string, undo: () => void): void {
  const toast = show(text, "note");
  const [back, keep] = ["Undo", "OK"].map((label) => element("button", "plain", label));
  back.onclick = () => void attempt(undo);
  keep.onclick = () => toast.remove();
  toast.append(back, keep);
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

function show(text: string, kind: string): HTMLElement {
  const short = text.length > MAX_LENGTH ? `${text.slice(0, MAX_LENGTH)}…` : text;
  const toast = element("div", kind, element("span", "", short));
  byId("toast").replaceChildren(toast);
  return toast;
}

function removeAfter(millis: number, toast: HTMLElement): void {
  setTimeout(() => toast.remove(), millis + READING_MILLIS_A_LETTER * toast.textContent.length);
}
