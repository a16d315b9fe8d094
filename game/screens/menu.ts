import { gb, BUTTON_A, type u8 } from "gamebuino-ts";
import { buzz } from "../feedback.ts";
import { clamp } from "../input.ts";
import { tr } from "../language.ts";
import { MARGIN, printAt } from "../view/drawing.ts";
import { Key, drawFooter } from "../view/hints.ts";
import { beginPage, drawRow, drawScrollBar, rowTop } from "../view/page.ts";
import { DIM } from "../view/palette.ts";
import { canReturnToOwn } from "../world/replacing.ts";
import { own } from "../world/starts.ts";
import { world } from "../world/world.ts";
import { Screen, chooseRow, goTo, leavesFor, navigation } from "./navigation.ts";
import { bringBack } from "./replacing.ts";
import { rewindBy } from "./rewinding.ts";

enum Row {
  Edit,
  Patterns,
  Restart,
  World,
  Options,
  Slots,
  Look,
  Census,
  Soups,
  OwnBoard,
  Help,
}

const DESTINATIONS: readonly Screen[] = [
  Screen.Editor,
  Screen.Library,
  Screen.Play,
  Screen.World,
  Screen.Options,
  Screen.Slots,
  Screen.Look,
  Screen.Census,
  Screen.Soups,
  Screen.Play,
  Screen.Help,
];

/** In the order of `Row`. */
const LABELS: readonly (readonly string[])[] = [
  ["Edit cells", "Dessiner"],
  ["Patterns", "Motifs"],
  ["Back to the start", "Revenir au début"],
  ["Rule and world", "Règle et monde"],
  ["Options", "Options"],
  ["Load and save", "Charger, sauver"],
  ["Zoom and follow", "Zoomer, suivre"],
  ["Census", "Recensement"],
  ["Soup search", "Chasse aux soupes"],
  ["Back to my board", "Revenir à ma grille"],
  ["Help", "Aide"],
];

const ROWS_IN_SIGHT = 7;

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
  if (lastRow === Row.OwnBoard && !canReturnToOwn()) {
    buzz();
    return;
  }
  if (lastRow === Row.OwnBoard) bringBack(own);
  goTo(DESTINATIONS[lastRow]);
}

export function drawMenu(): void {
  beginPage(tr("Game of Life", "Jeu de la vie"));
  const first = clamp(navigation.row - (ROWS_IN_SIGHT >> 1), 0, LABELS.length - ROWS_IN_SIGHT);
  for (let line = 0; line < ROWS_IN_SIGHT; line++) {
    const label = tr(LABELS[first + line][0], LABELS[first + line][1]);
    const isIdle = first + line === Row.OwnBoard && !canReturnToOwn();
    drawRow(line, navigation.row - first, isIdle ? "" : label);
    if (isIdle) printAt(MARGIN, rowTop(line) + 1, label, DIM);
  }
  drawScrollBar(first, ROWS_IN_SIGHT, LABELS.length);
  drawFooter(Key.A, tr("Choose", "Choisir"));
}
