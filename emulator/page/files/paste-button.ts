import { byId } from "../view/dom.ts";
import { onClick } from "../view/toast.ts";
import { pastedFile, type FileHandler } from "./transfer.ts";

/** A phone has no Ctrl+V. Where the browser keeps its clipboard to itself, a box takes the paste. */
export function listenToPasteButton(handle: FileHandler): void {
  const dialog = byId<HTMLDialogElement>("paste-dialog");
  const box = byId<HTMLTextAreaElement>("pasted");
  onClick("paste", async () => {
    const text = await navigator.clipboard?.readText().catch(() => "");
    if (text) return handle(pastedFile(text));
    box.value = "";
    dialog.showModal();
  });
  onClick("cancel-paste", () => dialog.close());
  onClick("take-paste", () => {
    dialog.close();
    if (box.value) handle(pastedFile(box.value));
  });
}
