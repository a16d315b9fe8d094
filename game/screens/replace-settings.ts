// Asks before new settings overwrite ones that this version cannot read.

import { gb, BUTTON_A, BUTTON_B, WHITE } from "gamebuino-ts";
import { buzz } from "../feedback.ts";
import { tr } from "../language.ts";
import { settings } from "../settings.ts";
import { saveSettings } from "../storage/card.ts";
import { printCentred } from "../view/drawing.ts";
import { drawYesOrNo } from "../view/hints.ts";
import { beginPage } from "../view/page.ts";
import { KEY } from "../view/palette.ts";
import { Screen, goTo } from "./navigation.ts";

export function updateReplaceSettings(): void {
  if (gb.buttons.pressed(BUTTON_A)) {
    if (!saveSettings()) buzz();
  } else if (!gb.buttons.pressed(BUTTON_B)) {
    return;
  }
  settings.unsaved = false;
  goTo(Screen.Play);
}

export function drawReplaceSettings(): void {
  beginPage(tr("Settings", "Réglages"));
  printCentred(13, tr("Those on the card", "Ceux de la carte"), WHITE);
  printCentred(20, tr("are damaged or from", "sont endommagés ou"), WHITE);
  printCentred(27, tr("a newer version.", "trop récents."), WHITE);
  printCentred(41, tr("Replace them?", "Les remplacer ?"), KEY);
  drawYesOrNo();
}
