import { gb, BUTTON_A, type u8 } from "gamebuino-ts";
import { tr } from "../language.ts";
import { Key, drawFooter } from "../view/hints.ts";
import { beginPage, drawRow } from "../view/page.ts";
import { world } from "../world/world.ts";
import { Screen, chooseRow, goTo, leavesFor, navigation } from "./navigation.ts";
import { rewindBy } from "./rewinding.ts";

enum Row {
  Edit,
  Patterns,
  Restart,
  World,
  Options,
  Slots,
  Help,
}

const DESTINATIONS: readonly Screen[] = [
  Screen.Editor,
  Screen.Library,
  Screen.Play,
  Screen.World,
  Screen.Options,
  Screen.Slots,
  Screen.Help,
];

let lastRow: u8 = Row.Edit;

export function enterMenu(): void {
  navigation.row = lastRow;
}

export function updateMenu(): void {
  if (leavesFor(Screen.Play)) return;
  chooseRow(DESTINATIONS.length);
  lastRow = navigation.row;
  if (!gb.buttons.pressed(BUTTON_A)) return;
  if (lastRow === Row.Restart) {
    world.paused = true;
    rewindBy(world.generation);
  }
  goTo(DESTINATIONS[lastRow]);
}

export function drawMenu(): void {
  beginPage(tr("Game of Life", "Jeu de la vie"));
  const chosen = navigation.row;
  drawRow(Row.Edit, chosen, tr("Edit cells", "Dessiner"));
  drawRow(Row.Patterns, chosen, tr("Patterns", "Motifs"));
  drawRow(Row.Restart, chosen, tr("Back to the start", "Revenir au début"));
  drawRow(Row.World, chosen, tr("Rule and world", "Règle et monde"));
  drawRow(Row.Options, chosen, "Options");
  drawRow(Row.Slots, chosen, tr("Load and save", "Charger, sauver"));
  drawRow(Row.Help, chosen, tr("Help", "Aide"));
  drawFooter(Key.A, tr("Choose", "Choisir"));
}
