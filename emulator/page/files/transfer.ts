import { MAX_FILE_BYTES } from "../../recording/format.ts";
import type { OpenedFile } from "../desktop-hook.ts";
import { isTypingIn } from "../input/focus.ts";
import { byId } from "../view/dom.ts";
import { attempt } from "../view/toast.ts";

export type FileHandler = (file: OpenedFile) => void;

export function download(name: string, content: string | Uint8Array, type: string): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function chooseFile(handle: FileHandler): void {
  const chooser = byId<HTMLInputElement>("chooser");
  chooser.value = "";
  chooser.onchange = () => void attempt(() => takeFiles([...chooser.files!], handle));
  chooser.click();
}

export function pastedFile(text: string): OpenedFile {
  return { name: "", bytes: new TextEncoder().encode(text) };
}

/** Hands over each file or text that is dropped or pasted anywhere on the page. */
export function listenToDropsAndPastes(handle: FileHandler): void {
  const take = (event: Event, data: DataTransfer | null): void => {
    if (!data || (event.type === "paste" && isTypingIn(event.target))) return;
    event.preventDefault();
    const [files, text] = [[...data.files], data.getData("text/plain")];
    if (files.length > 0) void attempt(() => takeFiles(files, handle));
    else if (text) void attempt(() => handle(pastedFile(text)));
  };
  const showTarget = (isShown: boolean): void => void (byId("drop").hidden = !isShown);
  addEventListener("paste", (event) => take(event, event.clipboardData));
  addEventListener("dragover", (event) => {
    event.preventDefault();
    showTarget(true);
  });
  addEventListener("dragleave", ({ relatedTarget }) => showTarget(relatedTarget !== null));
  addEventListener("drop", (event) => {
    showTarget(false);
    take(event, event.dataTransfer);
  });
}

async function takeFiles([file, ...others]: File[], handle: FileHandler): Promise<void> {
  if (!file) return;
  if (others.length > 0) throw new Error("Open one file at a time.");
  if (file.size > MAX_FILE_BYTES) {
    throw new Error(`${file.name} is too large. The limit is ${MAX_FILE_BYTES >> 20} MB.`);
  }
  const content = await file.arrayBuffer().catch(() => {
    throw new Error(`${file.name} cannot be read. If it is a folder, choose a file in it.`);
  });
  handle({ name: file.name, bytes: new Uint8Array(content) });
}

/** Returns whether the browser let the text onto the clipboard. */
export async function copyToClipboard(text: Promise<string>): Promise<boolean> {
  try {
    // Handing over a promise keeps the click's permission while the game works out its answer.
    const blob = text.then((content) => new Blob([content], { type: "text/plain" }));
    blob.catch(() => undefined);
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    return true;
  } catch {
    return false;
  }
}
