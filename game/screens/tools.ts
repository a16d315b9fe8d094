// The small list that MENU opens in the editor and while stamping. It stays open, so that a tool
// can be used again and again with the grid in sight.

import { gb, BUTTON_A, BUTTON_B, BUTTON_MENU } from "gamebuino-ts";
import { buzz, tick } from "../feedback.ts";
import { tr } from "../language.ts";
import { FOOTER, Key, leftHint, rightHint } from "../view/hints.ts";
import { drawPopupRow } from "../view/page.ts";
import { undoEdit } from "../world/edits.ts";
import { canUndoReplacement } from "../world/replacing.ts";
import { previous } from "../world/starts.ts";
import { world } from "../world/world.ts";
import { Screen, chooseRow, goTo, navigation } from "./navigation.ts";
import { bringBack } from "./replacing.ts";

const NO_TOOL = -1;
const WIDTH_OF_LIST = 29;

/** Opens, closes and moves through the list, or leaves the screen. Returns the tool to use. */
export function chooseTool(count: number): number {
  if (gb.buttons.pressed(BUTTON_MENU)) {
    navigation.popup = !navigation.popup;
    navigation.row = 0;
  } else if (gb.buttons.pressed(BUTTON_B)) {
    if (navigation.popup) navigation.popup = false;
    else goTo(Screen.Play);
  } else if (navigation.popup) {
    chooseRow(count);
    if (gb.buttons.pressed(BUTTON_A)) return navigation.row;
  }
  return NO_TOOL;
}

/** Once the edits are all taken back, it brings back the run that this one replaced. */
export function undoOrBuzz(): void {
  const size = world.size;
  if (undoEdit()) {
    tick();
  } else if (canUndoReplacement()) {
    tick();
    if (bringBack(previous) || world.size.words !== size.words) goTo(Screen.Play);
  } else {
    buzz();
  }
}

export function drawTool(tool: number, count: number, name: string): void {
  if (navigation.popup) drawPopupRow(tool, count, navigation.row, name, WIDTH_OF_LIST);
}

/** `action` is what A does while the list is closed. */
export function drawToolHints(action: string): void {
  if (navigation.popup) {
    leftHint(FOOTER, Key.A, tr("Use", "Utiliser"));
    rightHint(FOOTER, Key.B, tr("Close", "Fermer"));
  } else {
    rightHint(0, Key.B, tr("Done", "Fini"));
    leftHint(FOOTER, Key.A, action);
    rightHint(FOOTER, Key.Menu, tr("Tools", "Outils"));
  }
}
