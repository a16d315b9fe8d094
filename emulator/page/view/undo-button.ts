import type { Keeper } from "../keeping/keeper.ts";
import { byId, setAttribute, setShown, setText } from "./dom.ts";
import { onClick, showNote, withdrawWarning } from "./toast.ts";

/** It has a place of its own, where no message can push it away. */
export class UndoButton {
  private readonly button = byId("undo");

  constructor(private readonly keeper: Keeper) {
    onClick("undo", () => {
      const note = keeper.undo();
      withdrawWarning();
      if (note) showNote(note);
    });
  }

  update(): void {
    const { undoable } = this.keeper;
    setShown(this.button, undoable !== undefined);
    if (undoable === undefined) return;
    setText(byId("undo-label"), `Undo ${undoable}`);
    setAttribute(this.button, "title", `Undo the ${undoable}`);
  }
}
